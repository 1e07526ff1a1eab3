package mechanism

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
)

const faceKey = "face"

// FaceDown hides what markers are until a take turns one over, with face=.
// Each face comes up once in a game, and becomes a state of its marker.
type FaceDown struct {
	Marker   string             `yaml:"marker" doc:"The kind of marker."`
	Faces    datafile.Map[Face] `yaml:"faces" doc:"What can be on the other side."`
	Optional bool               `yaml:"optional" doc:"A take may leave the face out."`
}

// Face is the hidden side of a marker.
type Face struct {
	Name  string `yaml:"name" doc:"What the marker turns out to be."`
	Says  string `yaml:"says" doc:"What it does."`
	Blank bool   `yaml:"blank" doc:"The marker leaves the game."`
}

func (m *FaceDown) names() (formula.Noun, []string) { return formula.Trait, m.Faces.Names() }

func (m *FaceDown) key() Key {
	return Key{Name: faceKey, Marker: m.Marker, Verbs: []string{"take"}, Values: m.Faces.Names()}
}

func (m *FaceDown) check(c Checker) {
	c.Need("marker", "faces")
	c.name("marker", m.Marker, formula.MarkerKind)
}

func (m *FaceDown) allow(p *Play, effect events.Effect) error {
	marker, _, ok := p.taking(m.Marker, effect)
	if !ok {
		return nil
	}
	face, turned := p.Given[faceKey], slices.ContainsFunc(m.Faces.Names(), marker.In)
	switch {
	case face == "" && !turned && !m.Optional:
		return p.Refuse("%s is still face down", marker).
			TryCommand("Turn it over, and add face=%s.", strings.Join(m.Faces.Names(), "|")).
			TryOnPage("Turn it over, and choose its “Face”.")
	case face == "", m.Optional && marker.In(face):
		return nil
	case turned:
		return p.Refuse("%s has been turned over already", marker).Try("Leave face= out.")
	}
	showsIt := func(other *board.Piece) bool { return other.IsMarker(m.Marker) && other.In(face) }
	if others := p.Board.Select(showsIt); others != nil {
		return p.Refuse("%s showed %s, and each face comes up once", others[0], face).Try("Look at the marker again.")
	}
	return nil
}

func (m *FaceDown) after(p *Play, effect events.Effect) {
	marker, _, ok := p.taking(m.Marker, effect)
	name := p.Given[faceKey]
	face := m.Faces.Get(name)
	if !ok || face == nil || marker.In(name) {
		return
	}
	p.Emit(events.Marked{Piece: marker.ID, State: name}, events.Described{Piece: marker.ID, Name: face.Name, Says: face.Says})
	if face.Blank {
		p.Emit(events.Left{Piece: marker.ID, As: events.Destroyed})
	}
}
