package play

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
)

// Confirm makes a finished game count, and pays its rewards.
type Confirm struct {
	Game events.GameID `json:"game"`
	// Seen, if set, is the digest that [view.Pending] gave, so that nobody vouches for a result that they have not seen.
	Seen events.Hash `json:"seen,omitempty"`
}

// Decide implements [campaign.Command].
func (c Confirm) Decide(d *campaign.Draft) error {
	if err := d.LoadGame(c.Game); err != nil {
		return err
	}
	if err := d.CheckPlaysIn(d.Game); err != nil {
		return err
	}
	if err := checkUndisputed(d.Game); err != nil {
		return err
	}
	if err := checkNoConflicts(d); err != nil {
		return err
	}
	b, by := &d.Game.History.Board, d.Actor()
	switch {
	case d.Game.Confirmed:
		return fault.New(fault.Duplicate, "game %s is confirmed already", d.GameID).Try("There is nothing more to do.")
	case b.Outcome == nil:
		return fault.New(fault.Impossible, "game %s is not finished", d.GameID).Try(`Record "end-game" or a "result" line first.`)
	case c.Seen != "" && c.Seen != b.Digest:
		return fault.New(fault.Stale, "game %s has changed since you looked", d.GameID).Try("Look at it again first.")
	case !by.Organiser && d.Game.RecordedBySideOf(by.Player):
		return fault.New(fault.Forbidden, "%s recorded this result", d.Name(d.Game.LastBy.Player)).
			Try("It waits for an opponent, or for the organiser.")
	}
	return EmitConfirmation(d)
}

// EmitConfirmation makes the command's game count, with no check of who asks. Settling then pays for it.
func EmitConfirmation(d *campaign.Draft) error {
	return d.Emit(events.GameConfirmed{Game: d.GameID, Revision: d.Game.Revision})
}
