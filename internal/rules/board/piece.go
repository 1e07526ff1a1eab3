package board

import (
	"cmp"
	"maps"
	"slices"

	"skald/events"
)

// Piece is a unit or a marker.
type Piece struct {
	ID      events.Ref
	Marker  bool              `json:",omitempty"`
	Owner   events.PlayerID   `json:",omitempty"`
	Name    string            `json:",omitempty"`
	Says    string            `json:",omitempty"`
	Kind    string            `json:",omitempty"` // a unit's type, or a marker's kind
	Size    int               `json:",omitempty"` // the models that it began with
	Profile int               `json:",omitempty"` // wounds for each model
	Cost    int               `json:",omitempty"` // in hundredths
	Flags   []string          `json:",omitempty"`
	Keys    map[string]string `json:",omitempty"`
	Arrived bool              `json:",omitempty"` // after the start

	Wounds Fact                    // what it has left in all
	Dealt  map[events.PlayerID]int `json:",omitempty"` // wounds that it lost to each player, healed since or not
	States map[string]Fact         `json:",omitempty"` // 1 while it is in the state

	Place   events.Ref    `json:",omitempty"`
	InZone  int           `json:",omitempty"` // if only so many models are there
	At      *events.Point `json:",omitempty"`
	Visited []events.Ref  `json:",omitempty"`
	Holder  events.Ref    `json:",omitempty"`
	MovedAt int           `json:",omitempty"` // the action that set its place or holder

	Status    events.Status
	Edge      string          `json:",omitempty"`
	KilledBy  events.PlayerID `json:",omitempty"`
	FelledBy  events.Ref      `json:",omitempty"` // the unit that took its last wound, if the line named one
	LeftRound int             `json:",omitempty"`
	LeftTurn  int             `json:",omitempty"`
	LeftAt    int             `json:",omitempty"`
}

// Active reports whether the piece is still in the game.
func (p *Piece) Active() bool { return p.Status == events.Active }

// IsMarker reports whether the piece is a marker of a kind.
func (p *Piece) IsMarker(kind string) bool { return p.Marker && p.Kind == kind }

// Models returns how many models it has left.
func (p *Piece) Models() int {
	if p.Profile == 0 {
		return 0
	}
	return (p.Wounds.Value + p.Profile - 1) / p.Profile
}

// ModelsThere returns how many of its models are in its place.
func (p *Piece) ModelsThere() int { return min(cmp.Or(p.InZone, p.Size), p.Models()) }

// In reports whether the piece is in a state.
func (p *Piece) In(state string) bool { return p.States[state].Value != 0 }

// StateNames lists the states that it is in, sorted.
func (p *Piece) StateNames() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(p.States)), func(state string) bool { return !p.In(state) })
}

// Label names the piece in prose.
func (p *Piece) Label() events.Text {
	if p.Marker {
		return Label(p.ID)
	}
	return events.Literal(cmp.Or(p.Name, string(p.ID)))
}
