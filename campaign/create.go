package campaign

import (
	"cmp"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Create begins a campaign. With no file it has any scenarios, and games at any time.
type Create struct {
	Name       string   `json:"name,omitempty" doc:"Its title, if not its file's or its id."`
	From       string   `json:"from,omitempty" doc:"A campaign file that comes with Skald."`
	File       *Log     `json:"file,omitempty" doc:"A campaign file of one's own."`
	Players    []string `json:"players,omitempty"`
	Organisers []string `json:"organisers,omitempty"`
}

func (c Create) decide(d *decider) error {
	if d.state.created() {
		return fault.New(fault.Duplicate, "there is a campaign called %q already", d.state.ID).Try("Choose another id.")
	}
	if !d.actor().Organiser {
		return fault.New(fault.Forbidden, "only an organiser creates a campaign").TryCommand("Leave --as out.")
	}
	file, err := c.plan()
	name := cmp.Or(strings.TrimSpace(c.Name), file.Name, string(d.state.ID))
	if err := cmp.Or(err, names.Check("a campaign's name", name, names.Longest)); err != nil {
		return err
	}
	for _, id := range file.Missing {
		d.warn(`The scenario %s does not come with Skald. Add it with "skald scenario add" before its round.`, id)
	}
	err = d.emit(events.CampaignCreated{Name: name, Plan: file.Source})
	for _, player := range c.Players {
		err = cmp.Or(err, d.addPlayer(strings.TrimSpace(player)))
	}
	for _, organiser := range c.Organisers {
		err = cmp.Or(err, AddOrganiser{organiser}.decide(d))
	}
	return err
}

func (c Create) plan() (PlanInfo, error) {
	switch {
	case c.File != nil && c.From != "":
		return PlanInfo{}, fault.New(fault.Usage, "a campaign is made from one file").Try("Give one of them.")
	case c.File != nil:
		return CheckPlan(c.File.File, c.File.Text)
	case c.From != "":
		return ShippedPlan(c.From)
	}
	return PlanInfo{}, nil
}

// ensureCreated lets the first thing that is recorded start a campaign.
func (d *decider) ensureCreated() error {
	if d.state.created() {
		return nil
	}
	return d.emit(events.CampaignCreated{Name: string(d.state.ID)})
}
