package campaign

import (
	"skald/events"
	"skald/internal/fault"
)

// checkOrganiser refuses anyone else. The deed ends "only an organiser…": "makes an award".
func (d *decider) checkOrganiser(deed string) error {
	switch by := d.actor(); {
	case by.Organiser:
		return nil
	case by.Player == "":
		return d.unknownActor()
	}
	return fault.New(fault.Forbidden, "only an organiser %s", deed).Try("Ask yours.")
}

// findOwnPlayer finds a player for whom the actor may speak: an organiser for anyone, a player for themselves.
func (d *decider) findOwnPlayer(name string) (events.PlayerID, error) {
	player, err := d.state.FindPlayer(name)
	if err != nil || player == d.actor().Player {
		return player, err
	}
	return player, d.checkOrganiser("acts for another player")
}
