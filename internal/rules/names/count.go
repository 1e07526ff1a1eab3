package names

import "strconv"

// Counted writes a number with its noun: "1 round", "2 rounds".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
