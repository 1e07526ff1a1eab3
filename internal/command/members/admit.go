package members

import (
	"skald/campaign"
	"skald/internal/fault"
)

// Admit makes a player of someone who has asked to join.
type Admit struct {
	Name, Faction string
	// Known vouches that they are the member who has that name.
	Known bool
}

// Decide implements [campaign.Command].
func (c Admit) Decide(d *campaign.Draft) error {
	if _, err := d.BeginAsOrganiser("lets people in"); err != nil {
		return err
	}
	if member := d.Campaign.MemberLike(c.Name); member != "" && !c.Known {
		return fault.New(fault.Duplicate, "%s is in the campaign already", member).
			TryCommand("If this is them, add --known. If not, give another --name.").
			TryOnPage("Say that it is them, or call them something else.")
	}
	if player := d.Campaign.PlayerCalled(c.Name); player == nil || player.Dropped {
		if err := addPlayer(d, c.Name); err != nil {
			return err
		}
	}
	if c.Faction == "" {
		return nil
	}
	return setFaction(d, d.Campaign.PlayerCalled(c.Name).ID, c.Faction)
}
