package view

import (
	"skald/events"
	"skald/internal/state"
)

// KnockOn is all that a ruling changes.
type KnockOn struct {
	Verdict events.Verdict `json:"verdict"`
	Before  Game           `json:"before"`
	After   Game           `json:"after"`
	Lines   []LineChange   `json:"lines,omitempty"` // of a correction: the whole log
	Settled
}

// KnockOnOf works out all that the ruling among some events changes. It returns nil if there is none.
func KnockOnOf(c Change) (k *KnockOn, err error) {
	for _, payload := range c.Events {
		ruling, rules := payload.(events.RulingMade)
		if !rules {
			continue
		}
		k = &KnockOn{Verdict: ruling.Verdict}
		if k.Settled, err = SettledBy(c); err != nil {
			return nil, err
		}
		return k, k.compareGames(c, ruling.Game)
	}
	return nil, nil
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
		pairings, err := reliedOn(c.Before, before)
		k.Relied = append(pairings, k.Relied...)
		return err
	}
	return nil
}
