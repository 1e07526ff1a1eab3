package campaign

import (
	"fmt"

	"skald/events"
	"skald/internal/fault"
)

// guest finds someone from outside by name, or gives them an id. They never join.
func (d *Draft) guest(name string) (events.PlayerID, error) {
	guest := d.Campaign.GuestCalled(name)
	if guest != nil && d.Game.HasPlayer(guest.ID) {
		return guest.ID, nil // a line that is decided again
	}
	if member := d.Campaign.PlayerCalled(name); member != nil {
		return "", fault.New(fault.Duplicate, "%s is in the campaign, and so no guest", member.Name).
			TryCommand(`Leave "guest" out. A guest of the same name needs an initial or a nickname.`).
			TryOnPage("Choose them from the list. A guest of the same name needs an initial or a nickname.")
	}
	s, err := d.Season()
	if err != nil {
		return "", err
	}
	if s.Plan.Guests != nil && !*s.Plan.Guests && !d.Game.Opened.Friendly {
		return "", fault.New(fault.Impossible, "games with guests do not count in this campaign").
			TryCommand("It can be --friendly.").
			TryOnPage("Tick “A friendly game”.")
	}
	return d.Welcome(name)
}

// Welcome finds a guest who is in no game yet by name, or gives them an id.
func (d *Draft) Welcome(name string) (events.PlayerID, error) {
	if guest := d.Campaign.GuestCalled(name); guest != nil {
		return guest.ID, nil
	}
	if err := d.Campaign.CheckNewName(name, ""); err != nil {
		return "", err
	}
	id := events.PlayerID(fmt.Sprintf("guest%d", len(d.Campaign.Guests)+1))
	return id, d.Emit(events.GuestCame{Player: id, Name: name})
}
