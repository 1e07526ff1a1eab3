package projections

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/rules/game"
	"skald/projections/internal/boards"
	"skald/projections/internal/ledger"
	"skald/projections/internal/standings"
)

// Games lists the campaign's games, oldest first.
func (c *Campaign) Games() ([]campaign.GameView, error) {
	ids, err := boards.All(c.ctx, c.db, c.id())
	if err != nil {
		return nil, err
	}
	views := make([]campaign.GameView, len(ids))
	for i, id := range ids {
		g, err := c.Game(id)
		if err != nil {
			return nil, err
		}
		views[i] = g.View(&c.row.State)
	}
	return views, nil
}

// Standings ranks every player.
func (c *Campaign) Standings() ([]campaign.Standing, error) {
	records, err := standings.Records(c.ctx, c.db, c.id())
	if err != nil {
		return nil, err
	}
	balances, err := ledger.Balances(c.ctx, c.db, c.id())
	if err != nil {
		return nil, err
	}
	rows := make([]campaign.Standing, len(c.row.State.Players))
	for i, player := range c.row.State.Players {
		rows[i] = records[player.ID]
		rows[i].Player = player.Name
		rows[i].Glory = balances[ledger.Account{Player: player.ID, Currency: game.Glory}]
		rows[i].Loot = balances[ledger.Account{Player: player.ID, Currency: game.Loot}]
	}
	campaign.Rank(rows)
	return rows, nil
}

// Ledger lists a player's entries, or with "" everyone's, oldest first.
func (c *Campaign) Ledger(player events.PlayerID) ([]campaign.Entry, error) {
	posted, err := ledger.Entries(c.ctx, c.db, c.id(), player)
	entries := make([]campaign.Entry, len(posted))
	for i, p := range posted {
		entries[i] = c.row.State.Entry(p)
	}
	return entries, err
}
