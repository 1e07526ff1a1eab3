package dispute

import (
	"cmp"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/play"
)

// Abandon voids a game that is not confirmed, such as one that was begun by
// mistake. It is stored as a dispute and its ruling, so the players can contest it.
type Abandon struct {
	Game   events.GameID `json:"game"`
	Reason string        `json:"reason,omitempty"`
}

// Decide implements [campaign.Command].
func (c Abandon) Decide(d *campaign.Draft) error {
	if err := d.CheckOrganiser("abandons a game"); err != nil {
		return err
	}
	if err := d.LoadGame(c.Game); err != nil {
		return err
	}
	if err := play.CheckOpen(d.Game); err != nil {
		return err
	}
	if err := emitDispute(d, "", 0, cmp.Or(c.Reason, "The game was abandoned.")); err != nil {
		return err
	}
	opened := d.Game.Dispute.Opened
	return emitRuling(d, events.RulingMade{DisputeID: opened.DisputeID, Verdict: events.Voided, Revision: d.Game.Revision, Reason: opened.Reason})
}
