package projections

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections/internal/games"
	"skald/projections/internal/journal"
	"skald/projections/internal/ledger"
	"skald/projections/internal/query"
	"skald/projections/internal/scores"
	"skald/projections/internal/totals"
)

// Page is a stretch of a list, which Backward turns round first. The zero Page is all of it.
type Page query.Page

// Numbers lists the page's places in a list of some length, from 1.
func (p Page) Numbers(length int) (numbers []int) {
	for i := range min(length-p.Offset, cmp.Or(p.Limit, length)) {
		if p.Backward {
			numbers = append(numbers, length-p.Offset-i)
		} else {
			numbers = append(numbers, p.Offset+i+1)
		}
	}
	return numbers
}

// Milestone is an event that a receipt is signed for.
type Milestone games.Milestone

// list asks the file for a page of rows, and for how many there are in all. No list shows what a quiet action changes.
func list[T any](c *Campaign, ask func(query.DB) ([]T, int, error)) (rows []T, total int, err error) {
	err = c.read(state.Wanted{Season: true}, func() error {
		rows, total, err = ask(c.views.db)
		return err
	})
	return rows, total, err
}

// GamesOf lists a player's games, or with "" everyone's, oldest first.
func (c *Campaign) GamesOf(player events.PlayerID, page Page) (_ []view.Game, total int, err error) {
	var numbers []int
	total = c.Games
	if player != "" {
		numbers, total, err = list(c, func(db query.DB) ([]int, int, error) {
			return scores.GamesOf(c.ctx, db, c.ID, player, query.Page(page))
		})
	} else {
		numbers = page.Numbers(total)
	}
	if err != nil {
		return nil, 0, err
	}
	ids := make([]events.GameID, len(numbers))
	for i, number := range numbers {
		ids[i] = state.GameID(number)
	}
	shown, err := view.TheseGames(c.Loaded, ids)
	return shown, total, err
}

// Standings returns the standings without loading the season.
func (c *Campaign) Standings() ([]view.Standing, error) {
	if c.views.Failure() != nil {
		return view.Standings(c.Loaded)
	}
	rows, _, err := list(c, func(db query.DB) ([]view.Standing, int, error) {
		rows, err := totals.Standings(c.ctx, db, c.ID)
		return rows, 0, err
	})
	return rows, err
}

// Ledger lists a player's entries, or with "" everyone's, oldest first.
func (c *Campaign) Ledger(player events.PlayerID) ([]view.Entry, error) {
	entries, _, err := c.LedgerPage(player, "", Page{})
	return entries, err
}

// LedgerPage is a page of [Campaign.Ledger] or, given a team, of its own entries.
func (c *Campaign) LedgerPage(player events.PlayerID, team string, page Page) ([]view.Entry, int, error) {
	posted, total, err := list(c, func(db query.DB) ([]ledger.Entry, int, error) {
		return ledger.Entries(c.ctx, db, c.ID, player, team, query.Page(page))
	})
	entries := make([]view.Entry, len(posted))
	for i, p := range posted {
		entries[i] = view.EntryOf(&c.Campaign, p.LedgerPosted)
		entries[i].ID = p.Seq
	}
	return entries, total, err
}

// Milestones lists the confirmations and rulings, game by game. A player or a game, if not empty, narrows them.
func (c *Campaign) Milestones(player events.PlayerID, game events.GameID, page Page) ([]Milestone, int, error) {
	found, total, err := list(c, func(db query.DB) ([]games.Milestone, int, error) {
		return games.MilestonesOf(c.ctx, db, c.ID, player, game, query.Page(page))
	})
	milestones := make([]Milestone, len(found))
	for i, m := range found {
		milestones[i] = Milestone(m)
	}
	return milestones, total, err
}

// Disputes lists the open disputes, or with all the closed ones too, game by game.
func (c *Campaign) Disputes(all bool, page Page) ([]view.Dispute, int, error) {
	found, total, err := list(c, func(db query.DB) ([]games.Dispute, int, error) {
		return games.Disputes(c.ctx, db, c.ID, all, query.Page(page))
	})
	if err != nil {
		return nil, 0, err
	}
	ids := make([]events.GameID, len(found))
	for i, d := range found {
		ids[i] = d.Game
	}
	if err := c.NeedRecords(ids); err != nil {
		return nil, 0, err
	}
	shown := []view.Dispute{}
	var ofGame []view.Dispute
	for i, d := range found {
		if i == 0 || d.Game != found[i-1].Game {
			if ofGame, err = view.Disputes(c.Loaded, d.Game); err != nil {
				return nil, 0, err
			}
		}
		if at := slices.IndexFunc(ofGame, func(each view.Dispute) bool { return each.Number == d.Number }); at >= 0 {
			shown = append(shown, ofGame[at])
		}
	}
	return shown, total, nil
}

// Feed tells of so many things that happened before an event, or with 0 of the latest, newest first.
func (c *Campaign) Feed(before uint64, most int) (feed []view.News, err error) {
	for feed = []view.News{}; len(feed) < most; {
		happened, _, err := list(c, func(db query.DB) ([]events.Event, int, error) {
			latest, err := journal.Latest(c.ctx, db, c.ID, before, most-len(feed))
			return latest, 0, err
		})
		if err != nil || len(happened) == 0 {
			return feed, err
		}
		news, err := view.NewsOf(c.Loaded, happened)
		if err != nil {
			return nil, err
		}
		feed = append(feed, news...)
		before = happened[len(happened)-1].Seq
	}
	return feed, nil
}
