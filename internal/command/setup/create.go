// Package setup creates a campaign, and changes its rules.
package setup

import (
	"cmp"
	"strings"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/command/members"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
)

// Create begins a campaign. With no file it has any scenarios, and games at any time.
type Create struct {
	Name       string        `json:"name,omitempty" doc:"Its title, if not its file's or its id."`
	From       string        `json:"from,omitempty" doc:"A campaign file that comes with Skald."`
	File       *campaign.Log `json:"file,omitempty" doc:"A campaign file of one's own."`
	Players    []string      `json:"players,omitempty"`
	Organisers []string      `json:"organisers,omitempty"`
}

// Decide implements [campaign.Command].
func (c Create) Decide(d *campaign.Draft) error {
	if d.Campaign.Created() {
		return fault.New(fault.Duplicate, "there is a campaign called %q already", d.Campaign.ID).Try("Choose another id.")
	}
	if !d.Actor().Organiser {
		return fault.New(fault.Forbidden, "only an organiser creates a campaign").TryCommand("Leave --as out.")
	}
	text, title, err := c.file(d)
	if err != nil {
		return err
	}
	name := cmp.Or(strings.TrimSpace(c.Name), title, string(d.Campaign.ID))
	if err := names.Check("a campaign's name", name, names.Longest); err != nil {
		return err
	}
	if err := d.Emit(events.CampaignCreated{Name: name, Plan: text}); err != nil {
		return err
	}
	if err := adoptSchedule(d, nil); err != nil {
		return err
	}
	if err := members.AddEach(d, c.Players); err != nil {
		return err
	}
	for _, organiser := range c.Organisers {
		if err := (members.AddOrganiser{Name: organiser}).Decide(d); err != nil {
			return err
		}
	}
	return nil
}

// file returns the text of the campaign's file, if it has one, and the name that it gives.
func (c Create) file(d *campaign.Draft) (text, name string, err error) {
	switch {
	case c.File != nil && c.From != "":
		return "", "", fault.New(fault.Usage, "a campaign is made from one file").Try("Give one of them.")
	case c.From != "":
		c.File = &campaign.Log{File: c.From}
		if c.File.Text, err = catalog.Campaign(c.From); err != nil {
			return "", "", err
		}
	case c.File == nil:
		return "", "", nil
	}
	p, err := readFile(d, *c.File)
	if err != nil {
		return "", "", err
	}
	return c.File.Text, p.Name, nil
}

func readFile(d *campaign.Draft, file campaign.Log) (*plan.Plan, error) {
	p, missing, err := plan.Read(file.File, file.Text, season.ScenarioIDs(d.Campaign))
	for _, id := range missing {
		d.Warn(`The scenario %s does not come with Skald. Add it with "skald scenario add" before its round.`, id)
	}
	return p, err
}
