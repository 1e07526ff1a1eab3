package campaign

import (
	"cmp"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Create begins a campaign of any scenarios, with games at any time.
type Create struct {
	Name string `json:"name,omitempty"` // its id, if empty
}

func (c Create) decide(d *decider) error {
	if d.state.created() {
		return fault.New(fault.Duplicate, "there is a campaign called %q already", d.state.ID).Try("Choose another id.")
	}
	if !d.actor().Organiser {
		return fault.New(fault.Forbidden, "only an organiser creates a campaign").Try("Leave --as out.")
	}
	name := cmp.Or(strings.TrimSpace(c.Name), string(d.state.ID))
	if err := names.Check("a campaign's name", name, names.Longest); err != nil {
		return err
	}
	return d.emit(events.CampaignCreated{Name: name})
}

// ensureCreated lets the first thing that is recorded start a campaign.
func (d *decider) ensureCreated() error {
	if d.state.created() {
		return nil
	}
	return d.emit(events.CampaignCreated{Name: string(d.state.ID)})
}
