// Package events is Skald's stored format: the envelope, the payloads and the
// hash chain that links them. docs/events.md describes the same bytes for
// other languages. What is written here must stay readable for good, so names
// are added and never changed.
package events

import "time"

// Format is the version of the envelope and payloads that this Skald writes.
const Format = 1

// CampaignID is the short name that an organiser gives a campaign. It is
// lower-case letters, digits, "-" and "_", so it is safe in subjects and paths.
type CampaignID string

// GameID names a game within its campaign: "g1", "g2" and so on.
type GameID string

// PlayerID names a player within a campaign: "p1", "p2" and so on. Events
// never hold a player's name in its place, so a rename is one event.
type PlayerID string

// Actor is who recorded an event. An organiser who also plays has both fields.
type Actor struct {
	Player    PlayerID `json:"player,omitempty"`
	Organiser bool     `json:"organiser,omitempty"`
	// Name is that of a further organiser who does not play.
	Name string `json:"name,omitempty"`
}

// Stamp is what all the events of one command share.
type Stamp struct {
	Campaign CampaignID `json:"campaign"`
	At       time.Time  `json:"at"`
	By       Actor      `json:"by"`
	// Command is unique in the campaign, so that a retry can be recognised.
	Command string `json:"command"`
}

// Event is one link of a campaign's chain. Only [Seal] and [Decode] make one.
type Event struct {
	Stamp
	Seq     uint64 // from 1, within the campaign
	Prev    Hash   // of the event before; empty for the first
	Hash    Hash
	Payload Payload

	stored []byte
}

// Bytes returns the event exactly as it is stored: one line of JSON, without
// the line end. The caller must not change it.
func (e Event) Bytes() []byte { return e.stored }

// Head returns the head of the chain that ends with this event.
func (e Event) Head() Head { return Head{Seq: e.Seq, Hash: e.Hash} }

// Game returns the game that the event is part of, or "" if it is of none.
func (e Event) Game() GameID {
	if payload, ok := e.Payload.(interface{ game() GameID }); ok {
		return payload.game()
	}
	return ""
}
