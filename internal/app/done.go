package app

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/view"
	"skald/projections"
)

// Done is what a command about the season did, and what the campaign waits for now.
type Done struct {
	Did      []string    `json:"did" doc:"What it did, in sentences."`
	Warnings []string    `json:"warnings,omitempty"`
	Tasks    []view.Task `json:"tasks"`
}

// Warned returns the warnings.
func (d Done) Warned() []string { return d.Warnings }

func seasonCommand[C campaign.Command](name, summary, route string, role Role) Op[C, Done] {
	return commandThen(name, summary, route, role, func(c *projections.Campaign, _ C, d campaign.Decision) (Done, error) { return done(c, d) })
}

func done(c *projections.Campaign, d campaign.Decision) (Done, error) {
	happened := make([]events.Event, len(d.Events))
	for i, payload := range d.Events {
		happened[i].Payload, happened[i].Seq = payload, d.Before.Seq+uint64(i)+1
	}
	news, err := view.NewsOf(c.Loaded, happened)
	if err != nil {
		return Done{}, err
	}
	overview, err := view.ShowCampaign(c.Loaded)
	out := Done{Did: make([]string, len(news)), Warnings: d.Warnings, Tasks: overview.Tasks}
	for i := range news {
		out.Did[i] = news[i].Says
	}
	return out, err
}
