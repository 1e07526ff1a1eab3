package events

// Point is a spot on the table, measured from the top left corner of the map.
type Point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Placed brings a marker into the game.
type Placed struct {
	Marker Ref    `json:"marker"`
	Kind   string `json:"kind"`
	Place  Ref    `json:"place"`
	At     *Point `json:"at,omitempty"`
	Wounds int    `json:"wounds,omitempty"`
}

// Described says what a marker is, or has become.
type Described struct {
	Piece Ref    `json:"piece"`
	Name  string `json:"name"`
	Says  string `json:"says,omitempty"`
}

// Moved puts a piece in a place, with any markers that it holds.
type Moved struct {
	Piece  Ref    `json:"piece"`
	Place  Ref    `json:"place"`
	Models int    `json:"models,omitempty"` // if only so many are in the zone
	At     *Point `json:"at,omitempty"`
}

// Wounded takes wounds from a piece. At most one model is ever hurt, so the
// models left follow from the wounds left.
type Wounded struct {
	Piece  Ref      `json:"piece"`
	Wounds int      `json:"wounds"`
	By     PlayerID `json:"by,omitempty"`
	ByUnit Ref      `json:"by_unit,omitempty"`
}

// Healed gives wounds back, or whole models.
type Healed struct {
	Piece  Ref `json:"piece"`
	Wounds int `json:"wounds"`
}

// Status says whether a piece is in the game, or how it left.
type Status string

// The statuses of a piece.
const (
	Active    Status = "active"
	Destroyed Status = "destroyed"
	Exited    Status = "exited"
	Replaced  Status = "replaced"
)

// Left takes a piece out of the game for good.
type Left struct {
	Piece  Ref      `json:"piece"`
	As     Status   `json:"as"`
	Edge   string   `json:"edge,omitempty"` // of an exit: far, own or side
	By     PlayerID `json:"by,omitempty"`
	ByUnit Ref      `json:"by_unit,omitempty"` // that took its last wound
}

// Marked puts a piece in a state, or takes it out of one.
type Marked struct {
	Piece Ref    `json:"piece"`
	State string `json:"state"`
	Off   bool   `json:"off,omitempty"`
}

// Taken makes a unit the holder of a marker.
type Taken struct {
	Marker Ref `json:"marker"`
	Unit   Ref `json:"unit"`
}

// Dropped leaves a marker where its holder stands.
type Dropped struct {
	Marker Ref `json:"marker"`
}
