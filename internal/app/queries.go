package app

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/projections"
)

// Shown is a game, and what a hint at the next command has to know.
type Shown struct {
	campaign.GameView
	// Alone is whether no other game is open, so that --game can be left out.
	Alone bool `json:"-"`
}

// Game shows a game at a moment.
func (a *App) Game(ctx context.Context, caller Caller, id events.GameID, at campaign.Moment) (*Shown, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (*Shown, error) {
		view, err := campaign.Show(c, id, at)
		if err != nil {
			return nil, err
		}
		open, err := c.Unconfirmed()
		return &Shown{view, len(open) == 1 && open[0] == view.ID}, err
	})
}

// Games lists the games, oldest first.
func (a *App) Games(ctx context.Context, caller Caller) ([]campaign.GameView, error) {
	return read(ctx, a, caller, (*projections.Campaign).Games)
}

// OpenGames lists the games that are not confirmed, oldest first.
func (a *App) OpenGames(ctx context.Context, caller Caller) ([]events.GameID, error) {
	return read(ctx, a, caller, (*projections.Campaign).Unconfirmed)
}

// Replay returns a game turn by turn.
func (a *App) Replay(ctx context.Context, caller Caller, id events.GameID) ([]campaign.Frame, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) ([]campaign.Frame, error) { return campaign.Replay(c, id) })
}

// Actions lists a game's actions with their numbers.
func (a *App) Actions(ctx context.Context, caller Caller, id events.GameID) ([]campaign.ActionView, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) ([]campaign.ActionView, error) { return campaign.Actions(c, id) })
}

// Export returns a game's battle log as now in force.
func (a *App) Export(ctx context.Context, caller Caller, id events.GameID) (string, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (string, error) { return campaign.Export(c, id) })
}

// Standings is a campaign's ranking.
type Standings struct {
	Campaign string // its name
	Rows     []campaign.Standing
	Open     []events.GameID // the games that do not count yet
}

// Standings ranks the players.
func (a *App) Standings(ctx context.Context, caller Caller) (Standings, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (s Standings, err error) {
		s.Campaign = c.State().Name
		if s.Rows, err = c.Standings(); err == nil {
			s.Open, err = c.Unconfirmed()
		}
		return s, err
	})
}

// Ledger lists the entries of the player with a name, or with "" everyone's.
func (a *App) Ledger(ctx context.Context, caller Caller, name string) ([]campaign.Entry, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) ([]campaign.Entry, error) {
		if name == "" {
			return c.Ledger("")
		}
		player, err := new(c.State()).FindPlayer(name)
		if err != nil {
			return nil, err
		}
		return c.Ledger(player)
	})
}
