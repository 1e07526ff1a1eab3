package claims

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/season"
)

// Judgement names a claim, and may say why it is judged so.
type Judgement struct {
	ID     int    `json:"id"`
	Reason string `json:"reason,omitempty"`
}

// Approve makes a claim pay, even one that was rejected.
type Approve Judgement

// Reject turns a claim down, and takes back whatever it has paid. A player may do that to their own while it waits.
type Reject Judgement

// Decide implements [campaign.Command].
func (c Approve) Decide(d *campaign.Draft) error { return Judgement(c).decide(d, season.Approved) }

// Decide implements [campaign.Command].
func (c Reject) Decide(d *campaign.Draft) error { return Judgement(c).decide(d, season.Rejected) }

func (j Judgement) decide(d *campaign.Draft, status string) error {
	s, err := d.Season()
	if err != nil {
		return err
	}
	all := s.Claims()
	if j.ID < 1 || j.ID > len(all) {
		return fault.New(fault.UnknownName, "there is no claim %d", j.ID).
			Try("The campaign has had %s.", names.Counted(len(all), "claim"))
	}
	claim := all[j.ID-1]
	if withdraws := status == season.Rejected && claim.Status == season.Waiting && claim.Player == d.Actor().Player; !withdraws {
		if err := d.CheckOrganiser("judges a claim"); err != nil {
			return err
		}
	}
	if claim.Status == status {
		return fault.New(fault.Duplicate, "claim %d is %s already", j.ID, status).Try("There is nothing more to do.")
	}
	judged := events.ClaimJudged{Claim: j.ID, Approved: status == season.Approved}
	if j.Reason != "" {
		if judged.Reason, err = campaign.Prose("a reason", j.Reason); err != nil {
			return err
		}
	}
	return d.Emit(judged)
}
