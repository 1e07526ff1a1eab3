package view

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// Settled is what settling the season again has changed.
type Settled struct {
	Entries         []Entry    `json:"entries"` // that it posts
	StandingsBefore []Standing `json:"standings_before"`
	StandingsAfter  []Standing `json:"standings_after"`
	// Changes tells of the lands, the titles and the winners that are no longer the same, and of tables that are open again.
	Changes []string `json:"changes,omitempty"`
	Debts   []Debt   `json:"debts,omitempty"`
	// Spent is what has been spent, since it was paid, by those who now lose something. What it bought stays.
	Spent []Entry `json:"spent,omitempty"`
	// Relied tells of what people chose while the old result stood. That stays too.
	Relied []string `json:"relied,omitempty"`
}

// Debt is how much further below zero settling takes a balance, before any waiver.
type Debt struct {
	Player   string `json:"player"`
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Waived   bool   `json:"waived"`
	Owed     int    `json:"owed" doc:"In all, with any older debt."`
}

// Change is the events of one command, with the campaign before and after them.
type Change struct {
	Before, After *state.Loaded
	Events        []events.Payload
}

// onlyUpholds reports whether every result stays as it was, which spares playing the season again.
func (c Change) onlyUpholds() bool {
	if len(c.Events) != 1 {
		return false
	}
	ruling, _ := c.Events[0].(events.RulingMade)
	return ruling.Verdict == events.Upheld
}

// SettledBy works out what a command does to the season.
func SettledBy(c Change) (settled Settled, err error) {
	before, err := season.Of(c.Before)
	if err != nil {
		return settled, err
	}
	after, err := season.Of(c.After)
	if err != nil {
		return settled, err
	}
	settled.Entries = []Entry{}
	for _, entry := range after.Ledger[len(before.Ledger):] {
		settled.Entries = append(settled.Entries, storedEntry(after.Campaign, entry))
	}
	was := outlookOf(before, nil)
	// A drop-out who loses their only result keeps a row, so that the loss shows.
	is := outlookOf(after, was.dropped(before))
	settled.StandingsBefore, settled.StandingsAfter = was.standings, is.standings
	settled.Changes = was.changesTo(is)
	if !c.onlyUpholds() {
		settled.Relied = termsRelied(before, after)
	}
	settled.Changes = slices.Concat(landsChanged(before, after), settled.Changes, reopened(before, after))
	settled.Relied = append(settled.Relied, purchasesRelied(before, after)...)
	fates, armies := was.fates.changesTo(is.fates, after)
	settled.Changes = append(settled.Changes, fates...)
	settled.Relied = append(settled.Relied, armies...)
	return settled, settled.listDebts(c, before, after)
}

func reopened(before, after *season.Season) (changes []string) {
	for _, t := range after.OpenTables() {
		r := before.Rounds.Number(t.Round.Round)
		if t.Vacant() && r != nil && t.Number <= len(r.Tables) && !before.Table(r, t.Number).Vacant() {
			changes = append(changes, "It opens "+season.DescribeTable(after.Campaign, t)+" again, to be played.")
		}
	}
	return changes
}

func (s *Settled) listDebts(c Change, before, after *season.Season) error {
	waived := slices.ContainsFunc(s.Entries, func(e Entry) bool { return e.Kind == events.WaiverEntry && e.Amount > 0 })
	losses, err := season.Losses(c.Before, c.Events)
	for _, loss := range losses {
		s.Spent = append(s.Spent, spentSince(before, after.Ledger[len(before.Ledger):], loss)...)
		if loss.Debt > 0 {
			s.Debts = append(s.Debts, Debt{after.HolderName(loss.Holder), loss.Currency, loss.Debt, waived, -loss.Balance})
		}
	}
	return err
}

// spentSince lists what a holder has parted with, of what they now lose, since it was first paid.
func spentSince(s *season.Season, posted []*state.Entry, loss season.Loss) (spent []Entry) {
	paid := false
	for _, e := range s.Ledger {
		if state.HolderOf(&e.LedgerPosted) != loss.Holder || e.Currency != loss.Currency {
			continue
		}
		paid = paid || slices.ContainsFunc(posted, func(now *state.Entry) bool { return now.Reverses(e) })
		if paid && e.Kind == events.SpendEntry {
			spent = append(spent, storedEntry(s.Campaign, e))
		}
	}
	return spent
}

// Says puts the debt in a clause.
func (d Debt) Says() string {
	currency := plan.CurrencyName(d.Currency)
	if d.Owed > d.Amount {
		return fmt.Sprintf("%s is left owing %d more %s, %d in all", d.Player, d.Amount, currency, d.Owed)
	}
	return fmt.Sprintf("%s is left owing %d %s", d.Player, d.Amount, currency)
}
