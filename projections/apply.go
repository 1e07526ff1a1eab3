package projections

import (
	"context"
	"database/sql"
	"fmt"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/boards"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/chronicle"
	"skald/projections/internal/ledger"
	"skald/projections/internal/sums"
)

// Apply projects events of one campaign. It moves rows and checkpoint together,
// and skips what it has seen, so a repeat or a crash is harmless.
func (v *Views) Apply(ctx context.Context, batch []events.Event) error {
	return v.ApplyOnce(ctx, batch, func(*Campaign) error { return nil })
}

// ApplyOnce is Apply for events that are still on their way to the store. It
// does the work meanwhile, and commits only if stored, which waits, returns nil.
// Until it returns, stored may read the campaign as it will be.
func (v *Views) ApplyOnce(ctx context.Context, batch []events.Event, stored func(*Campaign) error) error {
	if len(batch) == 0 {
		return nil
	}
	p := projection{games: map[events.GameID]*changedGame{}, sums: sums.Changes{}}
	err := v.inTx(ctx, func(tx *sql.Tx) (err error) {
		if p.Campaign, err = v.load(ctx, tx, batch[0].Campaign); err != nil {
			return err
		}
		for _, event := range batch {
			if event.Seq <= p.row.Head.Seq {
				continue
			}
			if err := p.project(event); err != nil {
				return fmt.Errorf("project event %d of campaign %s: %w", event.Seq, event.Campaign, err)
			}
		}
		if err := p.save(); err != nil {
			return err
		}
		return stored(p.Campaign)
	})
	if err == nil {
		v.recent.Store(p.id(), p.recent)
	}
	return err
}

// projection is one transaction. A game is written once, however many of its events it holds.
type projection struct {
	*Campaign
	games   map[events.GameID]*changedGame
	order   []events.GameID
	sums    sums.Changes
	command commandKey // the last one noted
}

type commandKey struct {
	id   string
	game events.GameID
}

func (p *projection) project(event events.Event) error {
	if err := event.Follows(p.row.Head); err != nil {
		return err
	}
	p.row.Head = event.Head()
	p.row.State.Fold(event)

	if key := (commandKey{event.Command, event.Game()}); key != p.command {
		p.command = key
		if err := campaigns.NoteCommand(p.ctx, p.db, event); err != nil {
			return err
		}
	}
	if topic := campaign.Topic(event.Payload); topic != "" {
		if err := chronicle.Keep(p.ctx, p.db, topic, event); err != nil {
			return err
		}
	}
	switch e := event.Payload.(type) {
	case events.RulesPinned:
		return campaigns.Pin(p.ctx, p.db, event.Campaign, e)
	case events.LedgerPosted:
		p.sums.Add(1, campaign.SumOfEntry(e))
		if err := ledger.Post(p.ctx, p.db, event, e); err != nil {
			return err
		}
	}
	if event.Game() != "" {
		return p.projectOntoGame(event)
	}
	return nil
}

func (p *projection) projectOntoGame(event events.Event) error {
	id := event.Game()
	if p.games[id] == nil {
		game, err := p.Game(id)
		if err != nil {
			return err
		}
		if game == nil {
			game = &campaign.Game{}
		}
		p.games[id], p.order = change(game), append(p.order, id)
	}
	if err := p.games[id].fold(event); err != nil {
		return err
	}
	return boards.Keep(p.ctx, p.db, event)
}

func (p *projection) save() error {
	for _, id := range p.order {
		if err := p.saveGame(p.games[id]); err != nil {
			return fmt.Errorf("save game %s: %w", id, err)
		}
	}
	if err := p.sums.Save(p.ctx, p.db, p.id()); err != nil {
		return err
	}
	before := p.recent.row
	p.recent = p.recent.movedTo(p.row)
	for id, game := range p.games {
		p.recent.keepGame(id, game.Game)
	}
	return campaigns.Save(p.ctx, p.db, before, p.row)
}
