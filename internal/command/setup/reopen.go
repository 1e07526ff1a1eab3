package setup

import (
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/season"
)

// Reopen takes back the finish, and whatever it paid.
type Reopen struct{}

// Rename gives the campaign a new name. Its id stays.
type Rename struct {
	Name string `json:"name"`
}

// Decide implements [campaign.Command].
func (Reopen) Decide(d *campaign.Draft) error {
	s, err := beginChange(d, "reopens a campaign")
	if err != nil {
		return err
	}
	if !s.Finished {
		return fault.New(fault.Duplicate, "the campaign %s is not finished", s.ID).Try("There is nothing to take back.")
	}
	return d.Emit(events.CampaignReopened{})
}

// Decide implements [campaign.Command].
func (c Rename) Decide(d *campaign.Draft) error {
	s, err := beginChange(d, "renames a campaign")
	if err != nil {
		return err
	}
	name := strings.TrimSpace(c.Name)
	if err := names.Check("a campaign's name", name, names.Longest); err != nil {
		return err
	}
	if name == s.Name {
		return fault.New(fault.Duplicate, "the campaign is called %s already", name).Try("There is nothing more to do.")
	}
	return d.Emit(events.CampaignRenamed{Name: name, Was: s.Name})
}

// beginChange is how a command begins that an organiser may give even after the finish.
func beginChange(d *campaign.Draft, does string) (*season.Season, error) {
	if err := d.CheckOrganiser(does); err != nil {
		return nil, err
	}
	if !d.Campaign.Created() {
		return nil, fault.New(fault.Impossible, "there is no campaign yet").
			TryCommand(`Begin one with "skald campaign create".`).
			TryOnPage("Begin one first.")
	}
	return d.Season()
}
