package view

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/scoreboard"
	"skald/internal/settle"
	"skald/internal/state"
)

// Entry is a line of the ledger.
type Entry struct {
	ID       uint64           `json:"id,omitempty"` // by which it is explained
	Player   string           `json:"player"`       // empty for a team's
	Team     string           `json:"team,omitempty"`
	Unit     string           `json:"unit,omitempty"` // of the player's roster
	Kind     events.EntryKind `json:"kind"`
	Currency string           `json:"currency"`
	Amount   int              `json:"amount"`
	Reason   string           `json:"reason"`
	Game     *events.GameID   `json:"game"`
}

// Holder says whose the entry is.
func (e Entry) Holder() string {
	if e.Unit != "" {
		return e.Player + "'s " + e.Unit
	}
	return cmp.Or(e.Player, e.Team)
}

// IsBad reports whether its holder would rather not have had the entry.
func (e Entry) IsBad() bool {
	unwelcome := e.Unit != "" && slices.Contains([]string{scoreboard.Dead, scoreboard.Resting, scoreboard.Dismissed}, e.Currency)
	return (e.Amount < 0) != unwelcome
}

// EntryOf shows a line of the ledger.
func EntryOf(s *state.Campaign, posted events.LedgerPosted) Entry {
	entry := Entry{
		Player: s.PlayerName(posted.Player), Team: posted.Team, Unit: posted.Unit, Kind: posted.Kind,
		Currency: posted.Currency, Amount: posted.Amount, Reason: posted.Reason.Spell(s.PlayerName),
	}
	if posted.Kind == events.ReversalEntry {
		entry.Reason = "Reversed by " + cmp.Or(posted.After, "a ruling") + ": " + entry.Reason
	}
	if posted.Game != "" {
		entry.Game = &posted.Game
	}
	return entry
}

func storedEntry(s *state.Campaign, stored *state.Entry) Entry {
	entry := EntryOf(s, stored.LedgerPosted)
	entry.ID = stored.Seq
	return entry
}

// payOf returns what a finished game has paid or, until it counts, what it would.
func payOf(l *state.Loaded, g *state.Game, b *board.Board) (pay []events.LedgerPosted) {
	switch {
	case b.Outcome == nil || g.Opened.Friendly || g.Void:
		return nil
	case g.Confirmed && b.Digest == g.History.Board.Digest:
		return g.Paid
	case l.File == "" || b.Digest != g.History.Board.Digest:
		// Only the scenario pays here, or the ending was undone, so the season need not be read.
		for _, player := range b.Players() {
			for _, reward := range b.Outcome.Rewards[player] {
				pay = append(pay, events.LedgerPosted{Player: player, Reward: reward})
			}
		}
		return pay
	}
	s, err := l.Season()
	if err != nil {
		return nil // the loader notes what was wanted, and asks again
	}
	return settle.Pay(s, g.Result())
}
