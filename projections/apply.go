package projections

import (
	"context"
	"database/sql"
	"fmt"
	"reflect"

	"skald/campaign"
	"skald/events"
	"skald/projections/internal/boards"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/chronicle"
	"skald/projections/internal/ledger"
	"skald/projections/internal/scores"
	"skald/projections/internal/standings"
)

// Apply projects events of one campaign. It moves rows and checkpoint together,
// and skips what it has seen, so a repeat or a crash is harmless.
func (v *Views) Apply(ctx context.Context, batch []events.Event) error {
	if len(batch) == 0 {
		return nil
	}
	return v.inTx(ctx, func(tx *sql.Tx) error {
		c, err := loadCampaign(ctx, tx, batch[0].Campaign)
		if err != nil {
			return err
		}
		p := projection{Campaign: c, games: map[events.GameID]*changedGame{}}
		for _, event := range batch {
			if event.Seq <= c.row.Head.Seq {
				continue
			}
			if err := p.project(event); err != nil {
				return fmt.Errorf("project event %d of campaign %s: %w", event.Seq, event.Campaign, err)
			}
		}
		return p.save()
	})
}

// projection is one transaction. A game is written once, however many of its events it holds.
type projection struct {
	*Campaign
	games   map[events.GameID]*changedGame
	order   []events.GameID
	command commandKey // the last one noted
}

type commandKey struct {
	id   string
	game events.GameID
}

type changedGame struct {
	*campaign.Game
	savedScore []events.ScoreLine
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
		game, score, err := p.loadGame(id)
		if err != nil {
			return err
		}
		if game == nil {
			game = &campaign.Game{}
		}
		p.games[id], p.order = &changedGame{game, score}, append(p.order, id)
	}
	if err := p.games[id].Fold(event); err != nil {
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
	return campaigns.Save(p.ctx, p.db, p.row)
}

func (p *projection) saveGame(game *changedGame) error {
	snapshot, score, err := game.Snapshot()
	if err != nil {
		return err
	}
	listing := game.Listing()
	if err := boards.Save(p.ctx, p.db, p.id(), listing, snapshot); err != nil {
		return err
	}
	same := 0
	for same < min(len(score), len(game.savedScore)) && reflect.DeepEqual(score[same], game.savedScore[same]) {
		same++
	}
	if err := scores.Save(p.ctx, p.db, p.id(), listing.ID, score, same); err != nil {
		return err
	}
	return standings.Save(p.ctx, p.db, p.id(), listing.ID, game.Parts())
}
