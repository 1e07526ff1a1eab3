package events

// ByeGiven adds a bye to a round that is paired already, or even closed.
type ByeGiven struct {
	Round  int      `json:"round"`
	Player PlayerID `json:"player"`
}

// Walkover is a bye or a forfeit that belongs to no paired round, as a sheet of results may have.
type Walkover struct {
	Winner    PlayerID   `json:"winner,omitempty"`    // none if both forfeit
	Forfeited []PlayerID `json:"forfeited,omitempty"` // none for a bye
	// The rest are labels, as a game's are.
	Round      int    `json:"round,omitempty"`
	RoundLabel string `json:"round_label,omitempty"`
	Event      string `json:"event,omitempty"`
	Day        string `json:"day,omitempty"`
}

// ListedUnit is a unit as an army list gave it, before any change by hand.
type ListedUnit struct {
	RosterUnit
	Key string `json:"key,omitempty"` // what the list builder knows it by
}

func (ByeGiven) payloadType() string { return "bye-given" }
func (Walkover) payloadType() string { return "walkover" }
