package campaign

import (
	"skald/events"
	"skald/internal/fault"
	"skald/internal/state"
)

// The most that a campaign takes. One that has more already still opens.
const (
	mostPeople = 10_000 // of each kind: players, guests and further organisers
	mostGames  = 250_000
)

// CheckRoomFor refuses more players than the campaign has room for, before the work of signing them up.
func (d *Draft) CheckRoomFor(newcomers int) error {
	if newcomers > 0 && len(d.Campaign.Players)+newcomers > mostPeople {
		return errFull(mostPeople, "players")
	}
	return nil
}

// checkRoom refuses an event that would take the campaign past a limit.
func (d *Draft) checkRoom(payload events.Payload) error {
	switch e := payload.(type) {
	case events.PlayerJoined:
		return d.CheckRoomFor(1)
	case events.GuestCame:
		if len(d.Campaign.Guests) >= mostPeople {
			return errFull(mostPeople, "guests")
		}
	case events.OrganiserAdded:
		if len(d.Campaign.Organisers) >= mostPeople {
			return errFull(mostPeople, "organisers")
		}
	case events.GameOpened:
		if d.Campaign.Games >= mostGames {
			return errFull(mostGames, "games")
		}
	case events.RoundPaired:
		if e.Round > state.LastRound {
			return errFull(state.LastRound, "rounds")
		}
	}
	return nil
}

func errFull(most int, noun string) error {
	return fault.New(fault.TooLarge, "a campaign holds at most %d %s", most, noun).Try("Begin another for the rest.")
}
