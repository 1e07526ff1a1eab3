package datafile

import (
	"strings"

	"skald/internal/fault"
)

// Unpaste undoes what copying from a chat or a web page does to a file: its code
// fence, and no-break spaces, which YAML takes for letters. Lines keep their numbers.
func Unpaste(text string) string {
	var out strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(text, "\u00a0", " ")) {
		if strings.HasPrefix(line, "```") {
			out.WriteByte('#')
		}
		out.WriteString(line)
	}
	return out.String()
}

// faultTab names the usual cause of a syntax error, if the file has it. YAML's own message does not.
func (s Site) faultTab(text string) bool {
	s.line = 0
	for line := range strings.Lines(text) {
		s.line++
		if strings.HasPrefix(strings.TrimLeft(line, " "), "\t") && strings.TrimSpace(line) != "" {
			s.Fault(fault.New(fault.Malformed, "this is not YAML: the line is indented with a tab").Try("Indent with spaces."))
			return true
		}
	}
	return false
}
