// Package ledger keeps every entry, in the words that Skald shows. A balance is their sum.
package ledger

import (
	"context"
	"slices"

	"skald/events"
	"skald/internal/view"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Projector adds entries, and words the earlier ones again when a player takes a new name.
var Projector = projector.Projector{
	Schema: `
CREATE TABLE ledger_entries (
	campaign  TEXT NOT NULL,
	seq       INTEGER NOT NULL, -- of the event that posted it
	player    TEXT NOT NULL,
	currency  TEXT NOT NULL,
	amount    INTEGER NOT NULL,
	reason    TEXT NOT NULL,
	game      TEXT,
	kind      TEXT NOT NULL,
	team      TEXT, -- whose entry it is, if no player's
	unit      TEXT, -- of the player's roster, if it is that unit's
	player_id TEXT NOT NULL,
	posted    TEXT NOT NULL, -- as the event has it
	PRIMARY KEY (campaign, seq)
) STRICT, WITHOUT ROWID;
CREATE INDEX ledger_by_player ON ledger_entries (campaign, player_id, seq);`,
	Handles: projector.On(events.LedgerPosted{}, events.PlayerRenamed{}),
	Project: project,
}

var table = query.Table{Name: "ledger_entries"}

// Entry is an entry, and the event that posted it.
type Entry struct {
	Seq uint64
	events.LedgerPosted
}

func project(ctx context.Context, db query.DB, change projector.Change) (err error) {
	var entries []Entry
	if slices.ContainsFunc(change.Events, projector.On(events.PlayerRenamed{})) {
		if entries, _, err = Entries(ctx, db, change.Campaign, "", "", query.Page{}); err != nil {
			return err
		}
	}
	for _, event := range change.Events {
		if posted, ok := event.Payload.(events.LedgerPosted); ok {
			entries = append(entries, Entry{event.Seq, posted})
		}
	}
	for _, entry := range entries {
		e := view.EntryOf(&change.After.Campaign, entry.LedgerPosted)
		err := table.Put(ctx, db, change.Campaign, entry.Seq, e.Player, e.Currency, e.Amount, e.Reason,
			query.OrNull(entry.Game), e.Kind, query.OrNull(e.Team), query.OrNull(e.Unit), entry.Player, query.AsJSON(&entry.LedgerPosted))
		if err != nil {
			return err
		}
	}
	return nil
}

// Entries lists a player's entries, a team's own, or with neither everyone's, oldest first.
func Entries(ctx context.Context, db query.DB, id events.CampaignID, player events.PlayerID, team string, page query.Page,
) ([]Entry, int, error) {
	from, args := `FROM ledger_entries WHERE campaign = ?`, []any{id}
	if player != "" || team != "" {
		from = `FROM ledger_entries INDEXED BY ledger_by_player WHERE campaign = ? AND player_id = ?`
		args = append(args, player)
	}
	if team != "" {
		from += ` AND team = ?`
		args = append(args, team)
	}
	columns := func(e *Entry) []any { return []any{&e.Seq, query.AsJSON(&e.LedgerPosted)} }
	return query.Paged(ctx, db, page, columns, `seq, posted`, from, `seq`, args...)
}
