package campaign

import (
	"slices"

	"skald/events"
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

// foresee works out all that the ruling in this decision changes.
func (d *decider) foresee() error {
	before, err := recalledGame(d.archive, d.Game)
	if err != nil {
		return err
	}
	before.Dispute = nil
	show := func(g *Game) GameView { return newPresenter(d.archive, g).show(&g.history.Board) }
	k := &KnockOn{Before: show(before), After: show(d.game), Entries: []Entry{}}
	for _, payload := range d.Events {
		switch e := payload.(type) {
		case events.RulingMade:
			k.Verdict = e.Verdict
		case events.LedgerPosted:
			k.Entries = append(k.Entries, d.state.Entry(e))
		}
	}
	if k.Verdict == events.Corrected {
		k.Lines = compareLines(&d.state, &before.history, linesOf(d.game.history.Actions()))
	}
	if k.StandingsBefore, err = Standings(d.archive); err != nil {
		return err
	}
	after, err := d.season()
	if err != nil {
		return err
	}
	k.StandingsAfter = after.rows(after.records(everyRound), listedAmong(&d.state, k.StandingsBefore)...)
	if before.counts() && (len(k.Entries) > 0 || k.Before.Outcome().String() != k.After.Outcome().String()) {
		if k.Relied, err = reliedOn(d.archive, before); err != nil {
			return err
		}
	}
	d.KnockOn = k
	return d.foreseeDebts()
}

func (d *decider) foreseeDebts() error {
	k := d.KnockOn
	waived := slices.ContainsFunc(k.Entries, func(e Entry) bool { return e.Kind == events.WaiverEntry })
	losses, err := d.losses()
	for _, l := range losses {
		spent, err := d.spentSince(l)
		if err != nil {
			return err
		}
		if k.Spent = append(k.Spent, spent...); l.debt > 0 {
			k.Debts = append(k.Debts, Debt{d.Name(l.player), l.currency, l.debt, waived})
		}
	}
	return err
}

// listedAmong keeps a row for a drop-out who loses their only result, so that the loss shows.
func listedAmong(s *State, rows []Standing) (ids []events.PlayerID) {
	for _, row := range rows {
		if row.Dropped {
			ids = append(ids, s.playerCalled(row.Player).ID)
		}
	}
	return ids
}
