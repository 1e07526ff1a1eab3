package projections

import (
	"cmp"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/boards"
)

// GameIDs lists the campaign's games, oldest first.
func (c *Campaign) GameIDs() ([]events.GameID, error) { return boards.All(c.ctx, c.db, c.id()) }

// Disputes lists the open disputes, or with all the closed ones too, game by game.
func (c *Campaign) Disputes(all bool) ([]campaign.DisputeView, error) {
	ids, err := boards.Disputed(c.ctx, c.db, c.id(), all)
	list := []campaign.DisputeView{}
	for _, id := range ids {
		disputes, err := campaign.Disputes(c, id)
		if err != nil {
			return nil, err
		}
		if !all {
			disputes = disputes[len(disputes)-1:]
		}
		list = append(list, disputes...)
	}
	return list, err
}

// Pending lists the results that wait for a confirmation or a ruling, oldest first.
func (c *Campaign) Pending() ([]campaign.Pending, error) {
	open, err := c.Unconfirmed()
	if err != nil {
		return nil, err
	}
	disputed, err := boards.Disputed(c.ctx, c.db, c.id(), false)
	if err != nil {
		return nil, err
	}
	ids := slices.Concat(open, disputed)
	slices.SortFunc(ids, func(a, b events.GameID) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) })
	return campaign.PendingAmong(c, slices.Compact(ids))
}
