package state

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// Dispute is as much of a dispute as the next command has to know.
type Dispute struct {
	Opened    events.DisputeOpened
	Proposal  *events.CorrectionProposed `json:",omitempty"` // that stands
	Proposals int                        `json:",omitempty"` // how many have been made
	Agreed    []events.PlayerID          `json:",omitempty"` // to it, its proposer first
}

func (d *Dispute) clone() *Dispute {
	if d == nil {
		return nil
	}
	return &Dispute{d.Opened, d.Proposal, d.Proposals, slices.Clone(d.Agreed)}
}

func (g *Game) foldDispute(payload events.Payload) {
	switch e := payload.(type) {
	case events.DisputeOpened:
		g.Disputes, g.Dispute = e.Dispute, &Dispute{Opened: e}
	case events.CorrectionProposed:
		g.Dispute.Proposal, g.Dispute.Proposals, g.Dispute.Agreed = &e, e.Proposal, []events.PlayerID{e.Player}
	case events.CorrectionAccepted:
		g.Dispute.Agreed = append(g.Dispute.Agreed, e.Player)
	case events.CorrectionDeclined:
		g.Dispute.Proposal, g.Dispute.Agreed = nil, nil
	case events.DisputeWithdrawn:
		g.Dispute = nil
	case events.RulingMade:
		g.Dispute, g.Judged = nil, g.Judged || !e.Agreed
		switch e.Verdict {
		case events.Voided:
			g.Void, g.Confirmed = true, false
		case events.Corrected:
			g.Revision, g.Void, g.Confirmed = e.Revision, false, false
			g.History, g.Engines = board.History{}, nil
		}
	}
}

// YetToAgree lists the players whose side has not accepted the latest proposal.
func (g *Game) YetToAgree() []events.PlayerID {
	b := &g.History.Board
	return slices.DeleteFunc(b.Players(), func(player events.PlayerID) bool {
		return slices.ContainsFunc(b.SideOf(player).Players, func(ally events.PlayerID) bool { return slices.Contains(g.Dispute.Agreed, ally) })
	})
}
