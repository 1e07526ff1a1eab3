package yamledit

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// span is an entry's lines, counted from 0: blank lines and comments from lead, then its own from first up to end.
type span struct{ lead, first, end int }

func isBlock(node *yaml.Node) bool { return len(node.Content) > 0 && node.Style&yaml.FlowStyle == 0 }

// entries gives a mapping's keys with their values, or a list's items.
func entries(node *yaml.Node) [][]*yaml.Node {
	if node.Kind == yaml.MappingNode {
		return slices.Collect(slices.Chunk(node.Content, 2))
	}
	return slices.Collect(slices.Chunk(node.Content, 1))
}

func isFiller(line string) bool {
	line = strings.TrimSpace(line)
	return line == "" || line[0] == '#'
}

// measure shares some lines out among the entries of a mapping or a list.
func (f *File) measure(node *yaml.Node, lead, end int) {
	if !isBlock(node) {
		return
	}
	all := entries(node)
	f.indents[node] = node.Column - 1
	for i, entry := range all {
		s := span{lead, entry[0].Line - 1, end}
		if i+1 < len(all) {
			s.end = all[i+1][0].Line - 1
		}
		if s.first < lead || s.end <= s.first || s.end > len(f.lines) {
			delete(f.indents, node)
			return
		}
		for s.end > s.first+1 && isFiller(f.lines[s.end-1]) {
			s.end--
		}
		f.spans[entry[0]], lead = s, s.end
		if len(entry) == 2 {
			f.measure(entry[1], s.first+1, s.end)
		} else {
			f.measure(entry[0], s.first, s.end)
		}
	}
}

// Text returns the file as it is now.
func (f *File) Text() (string, error) {
	root := f.Root().item
	if !f.changed[root] {
		return f.text, nil
	}
	whole, err := encode(&f.document)
	if _, inLines := f.indents[root]; err != nil || !inLines {
		return whole, err
	}
	lines, err := f.write(root)
	last := 0
	for _, s := range f.spans {
		last = max(last, s.end)
	}
	text := strings.Join(append(lines, f.lines[last:]...), "\n") + "\n"
	// YAML allows layouts, such as a dash alone on its line, in which entries have no lines of their own.
	if err != nil || !sayTheSame(text, whole) {
		return whole, err
	}
	return text, nil
}

func sayTheSame(a, b string) bool {
	var first, second any
	return yaml.Unmarshal([]byte(a), &first) == nil && yaml.Unmarshal([]byte(b), &second) == nil && reflect.DeepEqual(first, second)
}

// write gives the lines of a mapping or a list that has been measured.
func (f *File) write(node *yaml.Node) (lines []string, err error) {
	for _, entry := range entries(node) {
		s, old := f.spans[entry[0]]
		if !old && node == f.Root().item {
			lines = append(lines, "")
		}
		own, err := f.writeEntry(node, entry)
		if err != nil {
			return nil, err
		}
		lines = append(append(lines, f.lines[s.lead:s.first]...), own...)
	}
	return lines, nil
}

func (f *File) writeEntry(holder *yaml.Node, entry []*yaml.Node) ([]string, error) {
	s, old := f.spans[entry[0]]
	value, indent := entry[len(entry)-1], f.indents[holder]
	_, inLines := f.indents[value]
	switch {
	case !old || f.changed[value] && (!inLines || len(value.Content) == 0):
		return afresh(holder.Kind, entry, indent)
	case !f.changed[value]:
		return f.own(s.first, s.end, indent), nil
	}
	inner, err := f.write(value)
	if holder.Kind == yaml.MappingNode {
		return append(f.own(s.first, s.first+1, indent), inner...), err
	}
	if i := slices.IndexFunc(inner, func(line string) bool { return !isFiller(line) }); i >= 0 && len(inner[i]) > indent {
		inner[i] = inner[i][:indent] + "-" + inner[i][indent+1:]
	}
	return inner, err
}

// own returns an entry's lines, without the dash of an item that it happens to begin.
func (f *File) own(first, end, indent int) []string {
	lines := slices.Clone(f.lines[first:end])
	lines[0] = strings.Repeat(" ", indent) + lines[0][min(indent, len(lines[0])):]
	return lines
}

// afresh writes an entry from its nodes. The comments above and below it are among the lines that are kept.
func afresh(kind yaml.Kind, entry []*yaml.Node, indent int) (lines []string, err error) {
	alone := &yaml.Node{Kind: kind}
	for _, node := range entry {
		bare := *node
		bare.HeadComment, bare.FootComment = "", ""
		if bare.Kind == yaml.SequenceNode && bare.Line == 0 && !slices.ContainsFunc(bare.Content, isLong) {
			bare.Style = yaml.FlowStyle
		}
		alone.Content = append(alone.Content, &bare)
	}
	text, err := encode(alone)
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimRight(strings.Repeat(" ", indent)+line, " \n"))
	}
	return lines, err
}

// isLong tells an item that wants a line of its own from a word.
func isLong(item *yaml.Node) bool {
	return item.Kind != yaml.ScalarNode || strings.Contains(item.Value, " ")
}

func encode(node *yaml.Node) (string, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	if err := encoder.Encode(node); err != nil {
		return "", err
	}
	err := encoder.Close()
	return text.String(), err
}
