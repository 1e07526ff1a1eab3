package scoreboard

import (
	"slices"

	"skald/events"
	"skald/internal/rules/names"
)

// Trait is the currency of a trait, with its name after it.
const Trait = "trait:"

// The currencies that say what has become of a unit.
const (
	Dead      = "dead"
	Resting   = "resting" // the games that it has yet to sit out
	Recruited = "recruited"
	Dismissed = "dismissed"
)

// Ready is the status of a unit that is neither dead nor resting.
const Ready = "ready"

// Service is what only a unit of a roster has.
type Service struct {
	Sheet   events.RosterUnit
	Listed  bool // it is on the roster now
	Battles []Battle
	Had     []string // the currencies that it has ever had, in the order in which they came
}

// Battle is a unit's part in one game.
type Battle struct {
	Game   events.GameID
	Round  int
	Status string // that it had before. An army stays, even if a ruling has since made that Dead.

	Destroyed bool
	FelledBy  HolderID   // if that is known
	Felled    []HolderID // the enemy units whose last wound it took
}

// UnitID names a player's unit, whatever the letter case of its id.
func UnitID(player events.PlayerID, id string) HolderID {
	return HolderID{Player: player, Unit: names.Key(id)}
}

// UnitsOf lists every unit that a player has had.
func (s *Season) UnitsOf(player events.PlayerID) []*Holder { return slices.Clip(s.units[player]) }

// Status is Dead, Resting or Ready.
func (h *Holder) Status() string {
	for _, status := range [...]string{Dead, Resting} {
		if h.Accounts[status].Balance > 0 {
			return status
		}
	}
	return Ready
}

// Serves reports whether a unit is alive, and on its roster.
func (h *Holder) Serves() bool { return h.Listed && h.Status() != Dead }

// InARow counts the rounds in a row, up to the one before this, in which a unit has fought.
func (h *Holder) InARow(round int) (count int) {
	fought := func(b Battle) bool { return b.Round == round-count-1 }
	for count < round-1 && slices.ContainsFunc(h.Battles, fought) {
		count++
	}
	return count
}
