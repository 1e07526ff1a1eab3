package datafile

import (
	"slices"

	"go.yaml.in/yaml/v3"
)

// Merge lays one mapping over another, and changes neither. Mappings merge key
// by key; a list at the top level is added to; anything else is replaced.
// Faults go to the report of the one on top.
func Merge(under, over Site) Site {
	over.node = merged(under.node, over.node, 0)
	return over
}

func merged(under, over *yaml.Node, depth int) *yaml.Node {
	if under.Kind != over.Kind {
		return over
	}
	both := *over
	switch {
	case over.Kind == yaml.SequenceNode && depth == 1:
		both.Content = slices.Concat(under.Content, over.Content)
	case over.Kind == yaml.MappingNode:
		both.Content = slices.Clone(under.Content)
		for i := 0; i < len(over.Content); i += 2 {
			key, value := over.Content[i], over.Content[i+1]
			// A repeated key is added, for Decode to refuse.
			if j := keyIndex(under, key.Value); j >= 0 && both.Content[j] == under.Content[j] {
				both.Content[j], both.Content[j+1] = key, merged(under.Content[j+1], value, depth+1)
			} else {
				both.Content = append(both.Content, key, value)
			}
		}
	}
	return &both
}

// Inherited returns a mapping as another file inherits it: without some of its
// keys, and without line numbers, which would point into the wrong file.
func (s Site) Inherited(without ...string) Site {
	s.node = unnumbered(s.node)
	for _, key := range without {
		if i := keyIndex(s.node, key); i >= 0 {
			s.node.Content = slices.Delete(s.node.Content, i, i+2)
		}
	}
	return s
}

func unnumbered(node *yaml.Node) *yaml.Node {
	bare := *node
	bare.Line, bare.Content = 0, make([]*yaml.Node, len(node.Content))
	for i, child := range node.Content {
		bare.Content[i] = unnumbered(child)
	}
	return &bare
}
