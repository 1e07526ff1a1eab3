package members

import (
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// AddOrganiser gives an organiser's rights to a player, or to a name that does not play.
type AddOrganiser struct {
	Name string `json:"name"`
}

// RemoveOrganiser takes them away.
type RemoveOrganiser AddOrganiser

// Decide implements [campaign.Command].
func (c AddOrganiser) Decide(d *campaign.Draft) error {
	name := strings.TrimSpace(c.Name)
	if err := d.CheckOrganiser("names an organiser"); err != nil {
		return err
	}
	if err := names.CheckPlayer(name); err != nil {
		return err
	}
	if err := d.EnsureCreated(); err != nil {
		return err
	}
	switch who := d.Campaign.Actor(name); {
	case who.Organiser:
		return fault.New(fault.Duplicate, "%s is an organiser already", name).Try("There is nothing more to do.")
	case who.Player != "":
		return d.Emit(events.OrganiserAdded{Player: who.Player})
	}
	if err := d.Campaign.CheckNewName(name, ""); err != nil {
		return err
	}
	return d.Emit(events.OrganiserAdded{Name: name})
}

// Decide implements [campaign.Command].
func (c RemoveOrganiser) Decide(d *campaign.Draft) error {
	if err := d.CheckOrganiser("removes an organiser"); err != nil {
		return err
	}
	name, err := names.Find("further organiser", strings.TrimSpace(c.Name), d.Campaign.AllOrganisers())
	if err != nil {
		return err
	}
	who := d.Campaign.Actor(name)
	return d.Emit(events.OrganiserRemoved{Player: who.Player, Name: who.Name})
}
