package campaign

import (
	"skald/events"
	"skald/internal/rules/game"
)

// KnockOn is all that a ruling changes.
type KnockOn struct {
	Verdict         events.Verdict `json:"verdict"`
	Before          GameView       `json:"before"`
	After           GameView       `json:"after"`
	Lines           []LineChange   `json:"lines,omitempty"` // of a correction: the whole log
	Entries         []Entry        `json:"entries"`         // that the ruling posts
	StandingsBefore []Standing     `json:"standings_before"`
	StandingsAfter  []Standing     `json:"standings_after"`
	Debts           []Debt         `json:"debts,omitempty"`
	// Spent is what has been spent, since the game paid, by those from whom the
	// ruling takes something back. What it bought stays.
	Spent []Entry `json:"spent,omitempty"`
	// Relied tells of the pairings and teams that were made from the old result. They stay too.
	Relied []string `json:"relied,omitempty"`
}

// Debt is how far below zero a ruling takes a balance, before any waiver.
type Debt struct {
	Player   string `json:"player"`
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Waived   bool   `json:"waived"`
}

// foresee works out all that the ruling in this decision changes.
func (d *decider) foresee() error {
	a, state, after := d.archive, d.state, d.game
	before, err := recalledGame(a, d.Game)
	if err != nil {
		return err
	}
	k := &KnockOn{Entries: []Entry{}}
	var posted []events.LedgerPosted
	for _, payload := range d.Events {
		switch e := payload.(type) {
		case events.RulingMade:
			k.Verdict = e.Verdict
		case events.LedgerPosted:
			posted, k.Entries = append(posted, e), append(k.Entries, state.Entry(e))
		}
	}
	before.Dispute = nil
	k.Before, k.After = newPresenter(a, before).show(&before.history.Board), newPresenter(a, after).show(&after.history.Board)
	if k.Verdict == events.Corrected {
		k.Lines = compareLines(&state, &before.history, linesOf(after.history.Actions()))
	}
	for _, player := range before.history.Board.Players() {
		if err := k.addSpending(a, player, posted); err != nil {
			return err
		}
	}
	d.KnockOn = k
	return nil
}

func (k *KnockOn) addSpending(a Archive, player events.PlayerID, ruling []events.LedgerPosted) error {
	state := a.State()
	entries, err := a.Posted(player)
	if err != nil {
		return err
	}
	for _, currency := range state.currencies() {
		sum := func(entries []events.LedgerPosted, waivers bool) (total int) {
			for _, e := range entries {
				if e.Player == player && e.Currency == currency && (waivers || e.Kind != events.WaiverEntry) {
					total += e.Amount
				}
			}
			return total
		}
		balance, change := sum(entries, true), sum(ruling, false)
		if change >= 0 || currency == game.Glory {
			continue
		}
		paid := false
		for _, e := range entries {
			if paid = paid || e.Game == k.Before.ID && e.Currency == currency; paid && e.Kind == events.SpendEntry && e.Currency == currency {
				k.Spent = append(k.Spent, state.Entry(e))
			}
		}
		if debt := min(balance, 0) - (balance + change); debt > 0 {
			k.Debts = append(k.Debts, Debt{state.PlayerName(player), currency, debt, sum(ruling, true) != change})
		}
	}
	return nil
}
