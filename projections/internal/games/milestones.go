package games

import (
	"context"
	"slices"
	"time"

	"skald/events"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Milestones keeps a game's last event of each command that confirmed it or ruled on it. Receipts are signed for these.
var Milestones = projector.Projector{
	Schema: `
CREATE TABLE milestones (
	campaign TEXT NOT NULL,
	number   INTEGER NOT NULL, -- of the game
	seq      INTEGER NOT NULL,
	hash     TEXT NOT NULL,
	at       TEXT NOT NULL,
	command  TEXT NOT NULL,
	PRIMARY KEY (campaign, number, seq)
) STRICT, WITHOUT ROWID;`,
	Handles: projector.OfGames,
	Project: func(ctx context.Context, db query.DB, change projector.Change) error {
		for _, run := range projector.ByGame(change.Events) {
			if err := saveMilestones(ctx, db, run, state.GameNumber(run[0].Game()) <= change.Before.Games); err != nil {
				return err
			}
		}
		return nil
	},
}

// saveMilestones takes a run of one game's events. If the game is known, the run may begin in the middle of a command.
func saveMilestones(ctx context.Context, db query.DB, run []events.Event, known bool) (err error) {
	id, number := run[0].Campaign, state.GameNumber(run[0].Game())
	var begun []uint64
	if known {
		begun, err = query.All(ctx, db, query.Itself[uint64],
			`DELETE FROM milestones WHERE campaign = ? AND number = ? AND command = ? RETURNING seq`, id, number, run[0].Command)
		if err != nil {
			return err
		}
	}
	for command := range state.ByCommand(run) {
		settles := begun != nil || slices.ContainsFunc(command, func(event events.Event) bool { return view.SettlesGame(event.Payload) })
		begun = nil
		if !settles {
			continue
		}
		last := command[len(command)-1]
		err := query.Exec(ctx, db, `INSERT INTO milestones VALUES (?, ?, ?, ?, ?, ?)`,
			id, number, last.Seq, last.Hash, query.AsJSON(&last.At), last.Command)
		if err != nil {
			return err
		}
	}
	return nil
}

// Milestone is an event that a receipt is signed for.
type Milestone struct {
	Game events.GameID
	Head events.Head
	At   time.Time
}

// MilestonesOf lists those of a player's games, of one game, of both or of neither, game by game.
func MilestonesOf(ctx context.Context, db query.DB, id events.CampaignID, player events.PlayerID, game events.GameID, page query.Page,
) ([]Milestone, int, error) {
	from, args := `FROM milestones WHERE campaign = ?`, []any{id}
	if player != "" {
		from += ` AND number IN (SELECT number FROM seats WHERE campaign = ? AND player = ?)`
		args = append(args, id, player)
	}
	if game != "" {
		from += ` AND number = ?`
		args = append(args, state.GameNumber(game))
	}
	columns := func(m *Milestone) []any { return []any{&m.Game, &m.Head.Seq, &m.Head.Hash, query.AsJSON(&m.At)} }
	return query.Paged(ctx, db, page, columns, `'g' || number, seq, hash, at`, from, `number, seq`, args...)
}
