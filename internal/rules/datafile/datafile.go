// Package datafile reads the YAML files that organisers write. It is stricter
// than YAML, and reports every fault with its line instead of only the first.
package datafile

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Site is a place in a parsed file. Faults found there are collected for the whole file.
type Site struct {
	node   *yaml.Node // nil where the file has nothing
	line   int
	report *report
}

type report struct {
	file   string
	faults []*fault.Error
}

var syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)

// Parse reads a file that holds one mapping.
func Parse(file, text string) (Site, error) {
	site := Site{line: 1, report: &report{file: file}}
	if len(text) > MaxSize {
		site.Fault(fault.New(fault.TooLarge, "the file is larger than %d KB", MaxSize>>10).Try("Is it the right file?"))
		return site, site.Err()
	}
	var first, second yaml.Node
	decoder := yaml.NewDecoder(strings.NewReader(Unpaste(text)))
	switch err := decoder.Decode(&first); {
	case err != nil && !errors.Is(err, io.EOF):
		if !site.faultTab(text) {
			site.syntaxFault(err)
		}
	case len(first.Content) == 0 || first.Content[0].Kind != yaml.MappingNode:
		site.Fault(fault.New(fault.Malformed, "the file holds no settings").Try("It should be lines of the form key: value."))
	case !errors.Is(decoder.Decode(&second), io.EOF):
		site.line = max(second.Line, 1)
		site.Fault(fault.New(fault.Malformed, "the file holds a second document").Try("Keep one to a file."))
	default:
		site.node = first.Content[0]
		site.checkShape(0)
	}
	return site, site.Err()
}

func (s Site) syntaxFault(err error) {
	why := err.Error()
	if parts := syntaxError.FindStringSubmatch(why); parts != nil {
		line, _ := strconv.Atoi(parts[1])
		s.line, why = max(line, 1), parts[2]
	}
	s.Fault(fault.New(fault.Malformed, "this is not YAML: %s", why).
		Try(`The slip may be further down. Indent with spaces, line up what belongs together, and put text that holds ": " or begins with "{" in straight quotes.`))
}

func (s Site) at(node *yaml.Node) Site {
	return Site{node: node, line: cmp.Or(node.Line, s.line), report: s.report}
}

// Key returns the site of a mapping's value. Faults there are put on the key's line.
func (s Site) Key(name string) Site {
	if i := keyIndex(s.node, name); i >= 0 {
		child := s.at(s.node.Content[i])
		child.node = s.node.Content[i+1]
		return child
	}
	return Site{line: s.line, report: s.report}
}

func keyIndex(mapping *yaml.Node, name string) int {
	if mapping != nil && mapping.Kind == yaml.MappingNode {
		for i := 0; i < len(mapping.Content); i += 2 {
			if mapping.Content[i].Value == name {
				return i
			}
		}
	}
	return -1
}

// Index returns the site of a list's item.
func (s Site) Index(i int) Site {
	if s.node != nil && s.node.Kind == yaml.SequenceNode && i < len(s.node.Content) {
		return s.at(s.node.Content[i])
	}
	return Site{line: s.line, report: s.report}
}

// Given reports whether the file has anything here.
func (s Site) Given() bool { return s.node != nil && s.node.ShortTag() != "!!null" }

// IsMapping reports whether the file has keys and values here.
func (s Site) IsMapping() bool { return s.node != nil && s.node.Kind == yaml.MappingNode }

// Afresh returns the same site with no faults, and a report of its own.
func (s Site) Afresh() Site {
	s.report = &report{file: s.report.file}
	return s
}

// Fault records a refusal at this site. Nil records nothing.
func (s Site) Fault(err error) {
	if refusal, ok := errors.AsType[*fault.Error](fault.At(err, s.report.file, s.line)); ok && !s.Hopeless() {
		s.report.faults = append(s.report.faults, refusal)
	}
}

// Faultf records a cause and its cure at this site.
func (s Site) Faultf(cure, cause string, args ...any) {
	s.Fault(fault.New(fault.Malformed, cause, args...).Try("%s", cure))
}

// Need records a fault for each of the keys that this mapping lacks.
func (s Site) Need(keys ...string) {
	for _, key := range keys {
		if !s.Key(key).Given() {
			s.Faultf("Add it.", "%s is missing", fault.Quote(key))
		}
	}
}

// OneOf records a fault unless the value is left out, or is one of the choices.
func (s Site) OneOf(noun, value string, choices []string) {
	if value != "" && !s.Hopeless() && !slices.Contains(choices, value) {
		s.Fault(names.Unknown(noun, value, choices))
	}
}

// Err returns the file's faults in the order of their lines, each once.
func (s Site) Err() error {
	faults := slices.Clone(s.report.faults)
	slices.SortStableFunc(faults, func(a, b *fault.Error) int { return a.Line - b.Line })
	var distinct []error
	said := map[string]bool{}
	for _, f := range faults {
		if !said[f.Error()] {
			said[f.Error()] = true
			distinct = append(distinct, f)
		}
	}
	return errors.Join(distinct...)
}
