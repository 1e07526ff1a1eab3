package projections

import (
	"skald/campaign"
	"skald/events"
	"skald/projections/internal/boards"
	"skald/projections/internal/chronicle"
	"skald/projections/internal/ledger"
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
func (c *Campaign) Standings() ([]campaign.Standing, error) { return campaign.Standings(c) }

// Feed tells of so many things that happened before an event, or with 0 of the latest, newest first.
func (c *Campaign) Feed(before uint64, most int) (feed []campaign.News, err error) {
	for feed = []campaign.News{}; len(feed) < most; {
		happened, err := chronicle.Latest(c.ctx, c.db, c.id(), before, most-len(feed))
		if err != nil || len(happened) == 0 {
			return feed, err
		}
		news, err := campaign.Tell(c, happened)
		if err != nil {
			return nil, err
		}
		feed, before = append(feed, news...), happened[len(happened)-1].Seq
	}
	return feed, nil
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
