package events

import "slices"

// Stroke is an effect on a game's picture. It scores nothing.
type Stroke interface {
	Effect
	stroke()
}

// ChangeRecord reports whether any of the effects is more than a [Stroke].
func (list Effects) ChangeRecord() bool {
	return slices.ContainsFunc(list, func(effect Effect) bool {
		_, isStroke := effect.(Stroke)
		return !isStroke
	})
}

// TerrainLaid puts terrain on the table, in the place of any with its id.
type TerrainLaid struct {
	ID     Ref     `json:"id"`
	Kind   string  `json:"kind"`
	Name   string  `json:"name,omitempty"`
	At     Point   `json:"at"` // its centre
	Width  float64 `json:"width"`
	Depth  float64 `json:"depth"`
	Facing int     `json:"facing,omitempty"` // degrees clockwise from the top of the map
}

// FigureAdded brings a unit that only the picture has.
type FigureAdded struct {
	ID     Ref      `json:"id"`
	Owner  PlayerID `json:"owner"`
	Name   string   `json:"name,omitempty"`
	Models int      `json:"models"`
}

// Posed changes how a piece is shown. What it leaves out stays as it was.
type Posed struct {
	Piece  Ref    `json:"piece"`
	At     *Point `json:"at,omitempty"`
	Facing *int   `json:"facing,omitempty"`
	Models *int   `json:"models,omitempty"`
}

// Aimed draws an arrow, for one turn.
type Aimed struct {
	Kind string `json:"kind"` // charge or shoot
	From Ref    `json:"from"`
	To   Ref    `json:"to"`
}

// Captioned gives a turn its caption, in the place of any earlier one.
type Captioned struct {
	Text string `json:"text"`
}

// Erased takes terrain or a figure out of the picture or, with Arrows, that turn's arrows from a unit.
type Erased struct {
	ID     Ref  `json:"id"`
	Arrows bool `json:"arrows,omitempty"`
}

func (TerrainLaid) effectType() string { return "terrain-laid" }
func (FigureAdded) effectType() string { return "figure-added" }
func (Posed) effectType() string       { return "posed" }
func (Aimed) effectType() string       { return "aimed" }
func (Captioned) effectType() string   { return "captioned" }
func (Erased) effectType() string      { return "erased" }

func (TerrainLaid) stroke() {}
func (FigureAdded) stroke() {}
func (Posed) stroke()       {}
func (Aimed) stroke()       {}
func (Captioned) stroke()   {}
func (Erased) stroke()      {}
