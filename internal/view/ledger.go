package view

import (
	"skald/events"
	"skald/internal/state"
)

// Entry is a line of the ledger.
type Entry struct {
	Player   string           `json:"player"`
	Kind     events.EntryKind `json:"kind"`
	Currency string           `json:"currency"`
	Amount   int              `json:"amount"`
	Reason   string           `json:"reason"`
	Game     *events.GameID   `json:"game"`
}

// EntryOf shows a line of the ledger.
func EntryOf(s *state.Campaign, posted events.LedgerPosted) Entry {
	entry := Entry{
		Player: s.PlayerName(posted.Player), Kind: posted.Kind,
		Currency: posted.Currency, Amount: posted.Amount, Reason: posted.Reason.Spell(s.PlayerName),
	}
	if posted.Kind == events.ReversalEntry {
		entry.Reason = "Reversed by a ruling: " + entry.Reason
	}
	if posted.Game != "" {
		entry.Game = &posted.Game
	}
	return entry
}
