// Package yamledit changes settings in a file that somebody wrote. Whatever is
// not changed keeps its very lines: their order, spacing and comments.
package yamledit

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"skald/internal/rules/datafile"
)

// File is a text that is being changed.
type File struct {
	text     string
	lines    []string
	document yaml.Node
	spans    map[*yaml.Node]span // of the entries that have lines of their own, by their key or item
	indents  map[*yaml.Node]int  // of the mappings and lists that hold those
	changed  map[*yaml.Node]bool
}

// Place is where a file has a value, or could be given one.
type Place struct {
	file   *File
	parent *Place
	key    string     // in a mapping
	item   *yaml.Node // in a list, or the whole file
}

// Open reads a file.
func Open(name, text string) (*File, error) {
	if _, err := datafile.Parse(name, text); err != nil {
		return nil, err
	}
	f := &File{text: text, spans: map[*yaml.Node]span{}, indents: map[*yaml.Node]int{}, changed: map[*yaml.Node]bool{}}
	text = strings.TrimPrefix(strings.ReplaceAll(datafile.Unpaste(text), "\r\n", "\n"), "\ufeff")
	if err := yaml.Unmarshal([]byte(text), &f.document); err != nil {
		return nil, err
	}
	f.lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	f.measure(f.Root().item, 0, len(f.lines))
	return f, nil
}

// Root is the place of the whole file.
func (f *File) Root() *Place { return &Place{file: f, item: f.document.Content[0]} }

// Key returns the place of a mapping's value.
func (p *Place) Key(name string) *Place { return &Place{file: p.file, parent: p, key: name} }

func (p *Place) node() *yaml.Node {
	if p.item != nil {
		return p.item
	}
	if i := slices.Index(p.parent.Keys(), p.key); i >= 0 {
		return p.parent.node().Content[2*i+1]
	}
	return nil
}

func (p *Place) content(kind yaml.Kind) []*yaml.Node {
	if node := p.node(); node != nil && node.Kind == kind {
		return node.Content
	}
	return nil
}

// Keys lists those of a mapping.
func (p *Place) Keys() (keys []string) {
	for pair := range slices.Chunk(p.content(yaml.MappingNode), 2) {
		keys = append(keys, pair[0].Value)
	}
	return keys
}

// Items lists those of a list.
func (p *Place) Items() (items []*Place) {
	for _, item := range p.content(yaml.SequenceNode) {
		items = append(items, &Place{file: p.file, parent: p, item: item})
	}
	return items
}

// Given reports whether the file has anything here.
func (p *Place) Given() bool { return p.node() != nil && p.node().ShortTag() != "!!null" }

// Text returns a single value, or "".
func (p *Place) Text() string {
	if !p.Given() {
		return ""
	}
	return strings.TrimSpace(p.node().Value)
}

// Texts returns a list of those.
func (p *Place) Texts() (texts []string) {
	for _, item := range p.Items() {
		texts = append(texts, item.Text())
	}
	return texts
}

// bare is what is written with no quotes, though YAML does not take it for text.
var bare = regexp.MustCompile(`^(-?[0-9]+|true|false|[0-9]{4}-[0-9]{2}-[0-9]{2})$`)

// Set gives the place a value. With "" it is [Place.Remove].
func (p *Place) Set(text string) {
	switch {
	case text == "":
		p.Remove()
	case text != p.Text():
		node := p.become(yaml.ScalarNode)
		node.Value, node.Style, node.Tag = text, 0, "!!str"
		if bare.MatchString(text) {
			node.Tag = ""
		}
	}
}

// SetTexts gives the place a list. Items that it had already stay as they were written.
func (p *Place) SetTexts(texts []string) {
	had := map[string]*Place{}
	for _, item := range p.Items() {
		had[item.Text()] = item
	}
	var items []*Place
	for _, text := range texts {
		item := had[text]
		delete(had, text)
		if item == nil {
			item = p.Add()
			item.Set(text)
		}
		items = append(items, item)
	}
	p.Arrange(items)
}

// Add returns the place of a further item of a list. It is added once it is given something.
func (p *Place) Add() *Place { return &Place{file: p.file, parent: p, item: &yaml.Node{}} }

// Arrange leaves a list with some of its items, in their order. With none it is [Place.Remove].
func (p *Place) Arrange(items []*Place) {
	if len(items) == 0 {
		p.Remove()
		return
	}
	list := p.become(yaml.SequenceNode)
	list.Content = nil
	for _, item := range items {
		list.Content = append(list.Content, item.item)
	}
}

// Remove takes the value out, and with it any key that is left with nothing.
func (p *Place) Remove() {
	node := p.node()
	if node == nil || p.parent.node() == nil {
		return
	}
	holder := p.parent.node()
	i := slices.Index(holder.Content, node)
	if i < 0 {
		return
	}
	first := i
	if p.item == nil {
		first-- // its key
	}
	p.parent.become(holder.Kind)
	holder.Content = slices.Delete(holder.Content, first, i+1)
	if len(holder.Content) == 0 && p.parent.item == nil {
		p.parent.Remove()
	}
}

// become returns the place's node as one of some kind, and notes that it is about to change.
func (p *Place) become(kind yaml.Kind) *yaml.Node {
	if p.item == nil {
		if mapping := p.parent.become(yaml.MappingNode); p.node() == nil {
			mapping.Content = append(mapping.Content, &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: p.key}, &yaml.Node{})
		}
	} else if p.parent != nil {
		if list := p.parent.become(yaml.SequenceNode); !slices.Contains(list.Content, p.item) {
			list.Content = append(list.Content, p.item)
		}
	}
	node := p.node()
	if node.Kind != kind {
		*node = yaml.Node{Kind: kind, LineComment: node.LineComment}
		delete(p.file.indents, node)
		if kind != yaml.ScalarNode && p.parent.parent != nil {
			node.Style = yaml.FlowStyle
		}
	}
	p.file.changed[node] = true
	return node
}
