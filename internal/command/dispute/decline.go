package dispute

import (
	"skald/campaign"
	"skald/events"
)

// Decline turns the standing proposal down or, for the side that made it, takes it back. The dispute stays open.
type Decline struct {
	Game     events.GameID `json:"game"`
	By       string        `json:"by,omitempty"`
	Proposal int           `json:"proposal,omitempty" doc:"The number of the one that the player saw, if there have been several."`
	Reason   string        `json:"reason,omitempty"`
}

// Decide implements [campaign.Command].
func (c Decline) Decide(d *campaign.Draft) error {
	dispute, err := loadDispute(d, c.Game)
	if err != nil {
		return err
	}
	declined := events.CorrectionDeclined{DisputeID: dispute.Opened.DisputeID}
	if declined.Player, err = party(d, c.By); err != nil {
		return err
	}
	standing, err := standingProposal(dispute, c.Proposal)
	if err != nil {
		return err
	}
	declined.Proposal = standing.Proposal
	if c.Reason != "" {
		if declined.Reason, err = campaign.Paragraphs("a reason", c.Reason); err != nil {
			return err
		}
	}
	return d.Emit(declined)
}
