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
	// Bought is set on a reward that came of spending, as an item does of a roll or a trade.
	Bought bool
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
	entry := &Entry{LedgerPosted: e, Seq: event.Seq, At: event.At, Command: event.Command}
	if len(s.Ledger) > 0 && e.Kind == events.RewardEntry && e.Rule == "" && e.Game == "" {
		last := s.Ledger[len(s.Ledger)-1]
		entry.Bought = last.SameCommand(entry) && (last.Kind == events.SpendEntry || last.Bought)
	}
	s.Ledger = append(s.Ledger, entry)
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
