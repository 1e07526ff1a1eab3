package datafile

import (
	"slices"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"skald/internal/fault"
)

// The limits on a file.
const (
	// MaxSize is in bytes.
	MaxSize    = 256 << 10
	maxDepth   = 12
	maxEntries = 500
	maxText    = 10_000
	maxFaults  = 100
)

// checkShape stops at the first thing that could make reading the file costly.
func (s Site) checkShape(depth int) bool {
	switch {
	case s.node.Kind == yaml.AliasNode || s.node.Anchor != "":
		s.Fault(fault.New(fault.Malformed, "anchors and aliases (& and *) are not allowed").Try("Write the value out."))
	case depth > maxDepth:
		s.Fault(fault.New(fault.TooLarge, "the file nests deeper than %d levels", maxDepth).Try("No setting needs that many."))
	default:
		return !slices.ContainsFunc(s.node.Content, func(child *yaml.Node) bool { return !s.at(child).checkShape(depth + 1) })
	}
	return false
}

// Bound refuses a file with a list, a mapping or a text far beyond real use. It is for a file that is being
// handed in: one that is stored already has to open, whatever the limits were then.
func (s Site) Bound() error {
	entries := len(s.node.Content)
	if s.IsMapping() {
		entries /= 2
	}
	var refusal *fault.Error
	switch {
	case entries > maxEntries:
		refusal = fault.New(fault.TooLarge, "there are %d entries here, and the most is %d", entries, maxEntries).
			Try("Leave some out.")
	case utf8.RuneCountInString(s.node.Value) > maxText:
		refusal = fault.New(fault.TooLarge, "this text has over %d characters", maxText).Try("Shorten it.")
	default:
		for _, child := range s.node.Content {
			if err := s.at(child).Bound(); err != nil {
				return err
			}
		}
		return nil
	}
	return fault.At(refusal, s.report.file, s.line)
}

// Hopeless reports whether the file has so many faults that no more are recorded, or worth looking for.
func (s Site) Hopeless() bool { return len(s.report.faults) >= maxFaults }

// Within records a fault unless a number is left out, or is in a range.
func (s Site) Within(n, least, most int) {
	if s.Given() && (n < least || n > most) {
		s.Fault(fault.New(fault.Malformed, "%d is out of range", n).Try("Write a number from %d to %d.", least, most))
	}
}
