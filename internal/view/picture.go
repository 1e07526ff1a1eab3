package view

import "skald/events"

// Scene is a turn of a game with all that shows it. In a game of totals it may be a turn that only the picture has.
type Scene struct {
	Frame
	At       string    `json:"at"`
	Caption  string    `json:"caption,omitempty"`
	Terrain  []Terrain `json:"terrain,omitempty"`
	Pieces   []Piece   `json:"pieces,omitempty"`
	Arrows   []Arrow   `json:"arrows,omitempty"`
	Photos   []Photo   `json:"photos,omitempty"`
	Drawn    bool      `json:"drawn" doc:"Whether the game has any drawing."`
	Unscored bool      `json:"unscored,omitempty" doc:"The score at this turn is not on record."`
}

// Terrain is part of the table's landscape.
type Terrain struct {
	ID     string       `json:"id"`
	Kind   string       `json:"kind"`
	Name   string       `json:"name,omitempty"`
	At     events.Point `json:"at"`
	Width  float64      `json:"width"`
	Depth  float64      `json:"depth"`
	Facing int          `json:"facing"`
	Since  string       `json:"since,omitempty" doc:"The moment at which it was laid."`
}

// Piece is a unit, a figure or a marker as the picture shows it.
type Piece struct {
	ID     string        `json:"id" doc:"As a line names it."`
	Name   string        `json:"name"`
	Seat   int           `json:"seat" doc:"Its owner's place among the players, from 0; -1 for a marker."`
	Size   int           `json:"size"`
	Models int           `json:"models"`
	Health float64       `json:"health" doc:"The share of its wounds that it has left."`
	Status events.Status `json:"status"`
	Place  string        `json:"place"`
	Moved  int           `json:"moved,omitempty" doc:"The action that brought it to its place."`
	At     *events.Point `json:"at,omitempty"`
	Facing *int          `json:"facing,omitempty"`
	Leader bool          `json:"leader,omitempty"`
	Holds  bool          `json:"holds,omitempty"`
	Held   bool          `json:"held,omitempty"`
	Since  string        `json:"since,omitempty" doc:"For a figure, the moment at which it was added."`
}

// Arrow is a charge or a shot.
type Arrow struct {
	Kind string `json:"kind"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Picture is one scene, with the way to the others.
type Picture struct {
	Scene  Scene      `json:"scene"`
	Before *Scene     `json:"before,omitempty"`
	Turns  []TurnName `json:"turns" doc:"Every turn that can be drawn."`
}

// TurnName is a moment of a picture.
type TurnName struct {
	At     string   `json:"at"`
	Round  int      `json:"round"`
	Acting []string `json:"acting,omitempty"`
	Shows  bool     `json:"shows" doc:"Whether a replay stops at it."`
	Action int      `json:"action,omitempty" doc:"Its last action, if it has any."`
}
