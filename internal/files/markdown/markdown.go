// Package markdown writes users' text so that a forum shows it as text.
package markdown

import "strings"

// Escape keeps text from being read as markup or a link.
func Escape(text string) string {
	var out strings.Builder
	for i, r := range text {
		switch {
		case r == '<':
			out.WriteString("&lt;")
		case r == '\n' || r == '\r':
			out.WriteByte(' ')
		case strings.ContainsRune("\\`*_[]>|~&", r), strings.ContainsRune("#+-=", r) && i == 0,
			strings.ContainsRune(".)", r) && i > 0 && strings.Trim(text[:i], "0123456789") == "":
			out.WriteString(`\` + string(r))
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}
