package projections

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/boards"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/chronicle"
	"skald/projections/internal/ledger"
	"skald/projections/internal/query"
	"skald/projections/internal/scores"
	"skald/projections/internal/standings"
	"skald/projections/internal/sums"
)

// Campaign is the read models of one campaign, for the length of one request.
// It is the [campaign.Archive] that commands are decided against.
type Campaign struct {
	ctx    context.Context // of that request, since an Archive knows nothing of I/O
	db     query.DB
	row    campaigns.Row
	recent *recent
}

var _ campaign.Archive = (*Campaign)(nil)

// Campaign returns a campaign's read models. One with no events is empty.
func (v *Views) Campaign(ctx context.Context, id events.CampaignID) (*Campaign, error) {
	return v.load(ctx, v.db, id)
}

// Campaigns returns the campaigns that have events, by id.
func (v *Views) Campaigns(ctx context.Context) ([]*Campaign, error) {
	ids, err := campaigns.All(ctx, v.db)
	all := make([]*Campaign, len(ids))
	for i := 0; i < len(ids) && err == nil; i++ {
		all[i], err = v.Campaign(ctx, ids[i])
	}
	if err != nil {
		return nil, err
	}
	return all, nil
}

func (v *Views) load(ctx context.Context, db query.DB, id events.CampaignID) (*Campaign, error) {
	stored, _ := v.recent.Load(id)
	if known, ok := stored.(*recent); ok {
		return &Campaign{ctx, db, known.row, known}, nil
	}
	row, err := campaigns.Load(ctx, db, id)
	known := newRecent(row)
	if err == nil && row.Head.Seq > 0 {
		v.recent.LoadOrStore(id, known) // a writer may have come between
	}
	return &Campaign{ctx, db, row, known}, err
}

func (c *Campaign) id() events.CampaignID { return c.row.State.ID }

// Head returns the checkpoint: the last event that has been applied.
func (c *Campaign) Head() events.Head { return c.row.Head }

// Command reports whether a command is stored, and any game that it was about.
func (c *Campaign) Command(id string) (game events.GameID, stored bool, err error) {
	return campaigns.Command(c.ctx, c.db, c.id(), id)
}

// State implements [campaign.Archive].
func (c *Campaign) State() campaign.State { return c.row.State }

// Game implements [campaign.Archive].
func (c *Campaign) Game(id events.GameID) (*campaign.Game, error) {
	stored := func() ([]events.Event, error) { return boards.Events(c.ctx, c.db, c.id(), id, 0) }
	if known := c.recent.game(id); known != nil {
		return known.Fork(stored), nil
	}
	snapshot, err := boards.Load(c.ctx, c.db, c.id(), id)
	if snapshot.State == nil {
		return nil, err
	}
	since, err := boards.Events(c.ctx, c.db, c.id(), id, snapshot.Seq)
	if err != nil {
		return nil, err
	}
	score, err := scores.Load(c.ctx, c.db, c.id(), id)
	if err != nil {
		return nil, err
	}
	game, err := campaign.RestoreGame(snapshot.State, since, score, stored)
	if err == nil {
		c.recent.keepGame(id, game)
	}
	return game, err
}

// Unconfirmed implements [campaign.Archive].
func (c *Campaign) Unconfirmed() ([]events.GameID, error) {
	return boards.Unconfirmed(c.ctx, c.db, c.id())
}

// Alike implements [campaign.Archive].
func (c *Campaign) Alike(listing campaign.Listing) (sameActions, sameTotals events.GameID, err error) {
	return boards.Alike(c.ctx, c.db, c.id(), listing)
}

// Parts implements [campaign.Archive].
func (c *Campaign) Parts() ([]campaign.Part, error) { return standings.Parts(c.ctx, c.db, c.id()) }

// Sums implements [campaign.Archive].
func (c *Campaign) Sums(byOpponent bool) ([]campaign.Sum, error) {
	return sums.Load(c.ctx, c.db, c.id(), byOpponent)
}

// Chronicle implements [campaign.Archive].
func (c *Campaign) Chronicle(topic string) ([]events.Event, error) {
	return chronicle.Topic(c.ctx, c.db, c.id(), topic)
}

// Rules implements [campaign.Archive].
func (c *Campaign) Rules(hash events.Hash) (*events.RulesPinned, error) {
	return c.recent.pinned(hash, func() (*events.RulesPinned, error) { return campaigns.Rules(c.ctx, c.db, c.id(), hash) })
}

// Balance implements [campaign.Archive].
func (c *Campaign) Balance(player events.PlayerID, currency string) (int, error) {
	return ledger.Balance(c.ctx, c.db, c.id(), ledger.Account{Player: player, Currency: currency})
}

// Posted implements [campaign.Archive].
func (c *Campaign) Posted(player events.PlayerID) ([]events.LedgerPosted, error) {
	return ledger.Entries(c.ctx, c.db, c.id(), player)
}
