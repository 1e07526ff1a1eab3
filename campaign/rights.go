package campaign

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/season"
	"skald/internal/state"
)

// UnknownActor refuses a command that is given as someone who is not in the campaign.
func (d *Draft) UnknownActor() error {
	_, err := d.Campaign.FindPlayer(d.Request.As)
	return fault.While(err, "--as")
}

// CheckPlaysIn lets the organiser and the game's own players through, and anyone
// while it still lacks players.
func (d *Draft) CheckPlaysIn(g *state.Game) error {
	switch by := d.Actor(); {
	case MayRecord(by, g):
		return nil
	case by.Player == "":
		return d.UnknownActor()
	default:
		return d.errNotInGame(by.Player)
	}
}

// MayRecord reports whether someone may add to a game.
func MayRecord(by events.Actor, g *state.Game) bool {
	players := g.History.Board.Players()
	return by.Organiser || len(players) < 2 || slices.Contains(players, by.Player)
}

// CheckOrganiser refuses anyone else. The words for what they do end "only an organiser…": "makes an award".
func (d *Draft) CheckOrganiser(does string) error {
	switch by := d.Actor(); {
	case by.Organiser:
		return nil
	case by.Player == "":
		return d.UnknownActor()
	}
	return fault.New(fault.Forbidden, "only an organiser %s", does).Try("Ask yours.")
}

// FindOwnPlayer finds a player for whom the actor may speak: an organiser for anyone, a player for themselves.
func (d *Draft) FindOwnPlayer(name string) (events.PlayerID, error) {
	player, err := d.Campaign.FindPlayer(name)
	if err != nil || player == d.Actor().Player {
		return player, err
	}
	return player, d.CheckOrganiser("acts for another player")
}

// BeginAsOrganiser is how a command begins that only an organiser gives, in a season that is not over.
func (d *Draft) BeginAsOrganiser(does string) (*season.Season, error) {
	if err := d.CheckOrganiser(does); err != nil {
		return nil, err
	}
	if err := d.Campaign.CheckRunning(); err != nil {
		return nil, err
	}
	return d.Season()
}

// Owner finds a player whose roster and items the actor may change.
func (d *Draft) Owner(name string) (season.Owner, error) {
	player, err := d.FindOwnPlayer(name)
	if err != nil {
		return season.Owner{}, err
	}
	s, err := d.Season()
	if err != nil {
		return season.Owner{}, err
	}
	return s.Owner(player), nil
}
