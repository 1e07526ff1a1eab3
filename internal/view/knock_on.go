package view

import (
	"slices"

	"skald/events"
	"skald/internal/season"
	"skald/internal/state"
)

// KnockOn is all that a ruling changes.
type KnockOn struct {
	Verdict         events.Verdict `json:"verdict"`
	Before          Game           `json:"before"`
	After           Game           `json:"after"`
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

// Debt is how much further below zero a ruling takes a balance, before any waiver.
type Debt struct {
	Player   string `json:"player"`
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Waived   bool   `json:"waived"`
}

// Change is the events of one command, with the campaign before and after them.
type Change struct {
	Before, After *state.Loaded
	Events        []events.Payload
}

// KnockOnOf works out all that the ruling among some events changes. It returns nil if there is none.
func KnockOnOf(c Change) (*KnockOn, error) {
	k := &KnockOn{Entries: []Entry{}}
	var id events.GameID
	for _, payload := range c.Events {
		switch e := payload.(type) {
		case events.RulingMade:
			id, k.Verdict = e.Game, e.Verdict
		case events.LedgerPosted:
			k.Entries = append(k.Entries, EntryOf(&c.After.Campaign, e))
		}
	}
	if id == "" {
		return nil, nil
	}
	if err := k.compareGames(c, id); err != nil {
		return nil, err
	}
	if err := k.compareStandings(c); err != nil {
		return nil, err
	}
	return k, k.listDebts(c, id)
}

func (k *KnockOn) compareGames(c Change, id events.GameID) error {
	before, err := c.Before.Fork().WholeGame(id)
	if err != nil {
		return err
	}
	after, err := c.After.WholeGame(id)
	if err != nil {
		return err
	}
	before.Dispute = nil
	k.Before = newPresenter(c.Before, before).show(&before.History.Board)
	k.After = newPresenter(c.After, after).show(&after.History.Board)
	if k.Verdict == events.Corrected {
		k.Lines = compareLines(&c.After.Campaign, &before.History, state.LinesOf(after.History.Actions()))
	}
	if before.Counts() && (len(k.Entries) > 0 || k.Before.Outcome().String() != k.After.Outcome().String()) {
		k.Relied, err = reliedOn(c.Before, before)
	}
	return err
}

func (k *KnockOn) compareStandings(c Change) (err error) {
	if k.StandingsBefore, err = Standings(c.Before); err != nil {
		return err
	}
	after, err := season.Of(c.After)
	if err != nil {
		return err
	}
	k.StandingsAfter = standingRows(after, after.RecordsUpTo(season.EveryRound), listedAmong(after.Campaign, k.StandingsBefore)...)
	return nil
}

// listedAmong keeps a row for a drop-out who loses their only result, so that the loss shows.
func listedAmong(s *state.Campaign, rows []Standing) (ids []events.PlayerID) {
	for _, row := range rows {
		if row.Dropped {
			ids = append(ids, s.PlayerCalled(row.Player).ID)
		}
	}
	return ids
}

func (k *KnockOn) listDebts(c Change, id events.GameID) error {
	before, err := season.Of(c.Before)
	if err != nil {
		return err
	}
	waived := slices.ContainsFunc(k.Entries, func(e Entry) bool { return e.Kind == events.WaiverEntry })
	losses, err := season.Losses(c.Before, c.Events)
	for _, loss := range losses {
		k.Spent = append(k.Spent, spentSince(before, id, loss)...)
		if loss.Debt > 0 {
			k.Debts = append(k.Debts, Debt{before.PlayerName(loss.Player), loss.Currency, loss.Debt, waived})
		}
	}
	return err
}

// spentSince lists what a player has parted with, of what they now lose, since a game paid it.
func spentSince(s *season.Season, id events.GameID, loss season.Loss) (spent []Entry) {
	paid := false
	for _, e := range s.Ledger {
		if e.Player != loss.Player || e.Currency != loss.Currency {
			continue
		}
		paid = paid || e.Game == id
		if paid && e.Amount < 0 && e.Game == "" && e.Kind != events.AwardEntry {
			spent = append(spent, EntryOf(s.Campaign, *e))
		}
	}
	return spent
}
