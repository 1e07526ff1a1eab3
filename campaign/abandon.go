package campaign

import (
	"cmp"

	"skald/events"
)

// Abandon voids a game that is not confirmed, such as one that was begun by
// mistake. It is stored as a dispute and its ruling, so the players can contest it.
type Abandon struct {
	Game   events.GameID `json:"game"`
	Reason string        `json:"reason,omitempty"`
}

func (c Abandon) decide(d *decider) error {
	if err := cmp.Or(d.checkOrganiser("abandons a game"), d.load(c.Game)); err != nil {
		return err
	}
	if err := checkOpen(d.game); err != nil {
		return err
	}
	if err := d.openDispute("", 0, cmp.Or(c.Reason, "The game was abandoned.")); err != nil {
		return err
	}
	opened := d.game.Dispute.Opened
	return d.pronounce(events.RulingMade{DisputeID: opened.DisputeID, Verdict: events.Voided, Revision: d.game.Revision, Reason: opened.Reason})
}
