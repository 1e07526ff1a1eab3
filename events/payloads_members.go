package events

import "strings"

var memberPayloads = []Payload{FactionSet{}, GuestCame{}}

// FactionSet says what a player plays in the games that are opened after it.
type FactionSet struct {
	Player  PlayerID `json:"player"`
	Faction string   `json:"faction,omitempty"`
}

// GuestCame gives an id to someone from outside: "guest1", "guest2" and so on. They have seats in games, and nothing else.
type GuestCame struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

// IsGuest reports whether the id is a guest's.
func (id PlayerID) IsGuest() bool { return strings.HasPrefix(string(id), "guest") }

func (FactionSet) payloadType() string { return "faction-set" }
func (GuestCame) payloadType() string  { return "guest-came" }
