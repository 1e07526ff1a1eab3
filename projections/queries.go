package projections

import (
	"skald/events"
	"skald/internal/view"
	"skald/projections/internal/chronicle"
	"skald/projections/internal/ledger"
)

// Feed tells of so many things that happened before an event, or with 0 of the latest, newest first.
func (c *Campaign) Feed(before uint64, most int) (feed []view.News, err error) {
	for feed = []view.News{}; len(feed) < most; {
		happened, err := chronicle.Latest(c.ctx, c.db, c.ID, before, most-len(feed))
		if err != nil || len(happened) == 0 {
			return feed, err
		}
		news, err := view.NewsOf(c.Loaded, happened)
		if err != nil {
			return nil, err
		}
		feed, before = append(feed, news...), happened[len(happened)-1].Seq
	}
	return feed, nil
}

// Ledger lists a player's entries, or with "" everyone's, oldest first.
func (c *Campaign) Ledger(player events.PlayerID) ([]view.Entry, error) {
	posted, err := ledger.Entries(c.ctx, c.db, c.ID, player)
	entries := make([]view.Entry, len(posted))
	for i, p := range posted {
		entries[i] = view.EntryOf(&c.Campaign, p)
	}
	return entries, err
}
