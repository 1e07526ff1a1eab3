package setup

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
)

// PutAway takes an empty or mistaken campaign out of use. It can still be read, and takes no change until it is brought back.
type PutAway struct{}

// BringBack puts it into use again.
type BringBack struct{}

// Decide implements [campaign.Command].
func (PutAway) Decide(d *campaign.Draft) error {
	s, err := beginChange(d, "puts a campaign away")
	if err != nil {
		return err
	}
	if s.PutAway {
		return fault.New(fault.Duplicate, "the campaign %s is put away already", s.ID).Try("There is nothing more to do.")
	}
	return d.Emit(events.CampaignPutAway{})
}

// Decide implements [campaign.Command].
func (BringBack) Decide(d *campaign.Draft) error {
	s, err := beginChange(d, "brings a campaign back")
	if err != nil {
		return err
	}
	if !s.PutAway {
		return fault.New(fault.Duplicate, "the campaign %s is not put away", s.ID).Try("There is nothing to take back.")
	}
	return d.Emit(events.CampaignBroughtBack{})
}
