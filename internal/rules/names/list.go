package names

import "strings"

// And writes names as "Amber, Jade and Onyx".
func And(names []string) string { return series(names, " and ") }

// Or writes names as "Amber, Jade or Onyx".
func Or(names []string) string { return series(names, " or ") }

func series(names []string, beforeLast string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + beforeLast + names[last]
	}
	return strings.Join(names, "")
}
