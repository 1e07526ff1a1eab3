package state

import (
	"time"

	"skald/events"
	"skald/internal/rules/scoreboard"
)

// Entry is a line of the ledger, and when it was posted.
type Entry struct {
	events.LedgerPosted
	Seq     uint64
	At      time.Time
	Command string
}

// HolderOf returns whose an entry is.
func HolderOf(e *events.LedgerPosted) scoreboard.HolderID {
	return scoreboard.HolderID{Player: e.Player, Team: e.Team, Unit: e.Unit}
}

// HolderName returns what a player, a team or a unit is called.
func (s *Campaign) HolderName(id scoreboard.HolderID) string {
	if id.Unit != "" {
		return s.PlayerName(id.Player) + "'s " + id.Unit
	}
	return id.Label().Spell(s.PlayerName)
}

// SameCommand reports whether two entries were posted together.
func (e *Entry) SameCommand(other *Entry) bool {
	return e.Command == other.Command && e.At.Equal(other.At)
}

// Reverses reports whether an entry takes back another.
func (e *Entry) Reverses(earlier *Entry) bool { return reverses(e.LedgerPosted, earlier.LedgerPosted) }

func reverses(reversal, paid events.LedgerPosted) bool {
	paid.Kind, paid.Amount, paid.After = events.ReversalEntry, -paid.Amount, reversal.After
	return paid == reversal
}

type account struct {
	holder   scoreboard.HolderID
	currency string
}

func (s *Season) post(event events.Event, e events.LedgerPosted) {
	s.Ledger = append(s.Ledger, &Entry{e, event.Seq, event.At, event.Command})
	put(&s.balances, account{HolderOf(&e), e.Currency}, s.BalanceOf(HolderOf(&e), e.Currency)+e.Amount)
}

// BalanceOf adds up a holder's entries in a currency.
func (s *Season) BalanceOf(holder scoreboard.HolderID, currency string) int {
	return s.balances[account{holder, currency}]
}

// Balance is [Season.BalanceOf] for a player.
func (s *Season) Balance(player events.PlayerID, currency string) int {
	return s.BalanceOf(scoreboard.HolderID{Player: player}, currency)
}
