package projections

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/boards"
	"skald/projections/internal/campaigns"
	"skald/projections/internal/chronicle"
	"skald/projections/internal/ledger"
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
	var after *kept
	err := v.inTx(ctx, func(tx *sql.Tx) error {
		c, err := v.open(ctx, tx, batch[0].Campaign)
		if err != nil {
			return err
		}
		p := &projection{Campaign: c}
		p.events = slices.DeleteFunc(slices.Clone(batch), func(e events.Event) bool { return e.Seq <= c.Head().Seq })
		if err := c.Run(p.fold); err != nil {
			return err
		}
		if after, err = p.save(); err != nil {
			return err
		}
		return stored(after.campaign(ctx, tx))
	})
	if err == nil {
		v.recent.Store(batch[0].Campaign, after)
	}
	return err
}

// projection is one transaction. A game is written once, however many of its events it holds.
type projection struct {
	*Campaign
	events []events.Event

	after *state.Loaded
	head  events.Head
	games map[events.GameID]*changedGame
}

func (p *projection) fold() error {
	p.after, p.head, p.games = p.Fork(), p.Head(), map[events.GameID]*changedGame{}
	var stored []events.GameID
	for _, event := range p.events {
		if number := state.GameNumber(event.Game()); number > 0 && number <= p.Games {
			stored = append(stored, event.Game())
		}
	}
	games, err := p.EachGame(slices.Compact(stored))
	if err != nil {
		return err
	}
	for _, g := range games {
		p.games[g.Opened.Game] = &changedGame{savedScore: g.Score(), savedResult: g.Result()}
	}
	for _, event := range p.events {
		if err := p.foldOne(event); err != nil {
			return fmt.Errorf("project event %d of campaign %s: %w", event.Seq, event.Campaign, err)
		}
	}
	return nil
}

func (p *projection) foldOne(event events.Event) (err error) {
	if err := event.Follows(p.head); err != nil {
		return err
	}
	p.head = event.Head()
	id := event.Game()
	if err := p.after.Fold(event); err != nil || id == "" {
		return err
	}
	if p.games[id] == nil {
		p.games[id] = &changedGame{}
	}
	if p.games[id].Game, err = p.after.Game(id); err == nil {
		p.games[id].noteSnapshot(event)
	}
	return err
}

// save writes the rows, and returns what is worth keeping of the campaign as they leave it.
func (p *projection) save() (_ *kept, err error) {
	for i, event := range p.events {
		if i == 0 || event.Command != p.events[i-1].Command || event.Game() != p.events[i-1].Game() {
			if err := campaigns.NoteCommand(p.ctx, p.db, event); err != nil {
				return nil, err
			}
		}
		if err := p.saveEvent(event); err != nil {
			return nil, err
		}
	}
	parts := state.Parts{Season: p.parts.Season, Rules: p.parts.Rules, Games: map[events.GameID]*state.Game{}}
	maps.Copy(parts.Games, p.parts.Games)
	seasonMoved := slices.ContainsFunc(p.events, func(e events.Event) bool { return !isAction(e) })
	for _, id := range slices.SortedFunc(maps.Keys(p.games), state.ByAge) {
		resultMoved, err := p.saveGame(p.games[id])
		if err != nil {
			return nil, fmt.Errorf("save game %s: %w", id, err)
		}
		parts.Games[id], seasonMoved = p.games[id].Fork(nil), seasonMoved || resultMoved
	}
	if parts.Season != nil && seasonMoved {
		if parts.Season, err = p.after.Season(); err != nil {
			return nil, err
		}
	}
	after := &kept{row: campaigns.Row{Head: p.head, State: p.after.Campaign}}
	after.keep(parts)
	return after, campaigns.Save(p.ctx, p.db, p.kept.row, after.row)
}

func isAction(event events.Event) bool {
	_, is := event.Payload.(events.ActionRecorded)
	return is
}

func (p *projection) saveEvent(event events.Event) (err error) {
	switch e := event.Payload.(type) {
	case events.RulesPinned:
		err = campaigns.Pin(p.ctx, p.db, event.Campaign, e)
	case events.LedgerPosted:
		err = ledger.Post(p.ctx, p.db, event, e)
	}
	if err == nil && event.Game() != "" {
		err = boards.Keep(p.ctx, p.db, event)
	}
	if err != nil {
		return err
	}
	return chronicle.Keep(p.ctx, p.db, event)
}
