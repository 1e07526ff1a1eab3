package board

import (
	"slices"

	"skald/events"
)

// Sketch is what only a game's picture has. No rule asks about it.
type Sketch struct {
	Terrain []events.TerrainLaid `json:",omitempty"`
	Figures []events.FigureAdded `json:",omitempty"`
}

// With returns the sketch after a stroke, and leaves s as it is.
func (s Sketch) With(stroke events.Stroke) Sketch {
	switch e := stroke.(type) {
	case events.TerrainLaid:
		s.Terrain = placed(s.Terrain, s.TerrainIndex(e.ID), e)
	case events.FigureAdded:
		s.Figures = placed(s.Figures, s.figureIndex(e.ID), e)
	case events.Erased:
		if !e.Arrows {
			s.Terrain, s.Figures = lacking(s.Terrain, s.TerrainIndex(e.ID)), lacking(s.Figures, s.figureIndex(e.ID))
		}
	}
	return s
}

// TerrainIndex finds terrain, or gives -1.
func (s Sketch) TerrainIndex(id events.Ref) int {
	return slices.IndexFunc(s.Terrain, func(t events.TerrainLaid) bool { return t.ID == id })
}

// figureIndex finds a figure, or gives -1.
func (s Sketch) figureIndex(id events.Ref) int {
	return slices.IndexFunc(s.Figures, func(f events.FigureAdded) bool { return f.ID == id })
}

// placed returns a copy of a list with an item at i, or at its end for -1.
func placed[T any](list []T, i int, item T) []T {
	if i < 0 {
		return append(slices.Clip(list), item)
	}
	return slices.Concat(list[:i], []T{item}, list[i+1:])
}

func lacking[T any](list []T, i int) []T {
	if i < 0 {
		return list
	}
	return slices.Concat(list[:i], list[i+1:])
}
