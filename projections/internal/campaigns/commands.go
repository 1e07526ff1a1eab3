package campaigns

import (
	"context"

	"skald/events"
	"skald/internal/state"
	"skald/projections/internal/projector"
	"skald/projections/internal/query"
)

// Commands remembers each command, and the first game that it was about.
var Commands = projector.Projector{
	Schema: `
CREATE TABLE commands (
	campaign TEXT NOT NULL,
	id       TEXT NOT NULL,
	game     TEXT NOT NULL,
	PRIMARY KEY (campaign, id)
) STRICT, WITHOUT ROWID;`,
	Handles: projector.Every,
	Project: func(ctx context.Context, db query.DB, change projector.Change) error {
		for command := range state.ByCommand(change.Events) {
			err := query.Exec(ctx, db, `INSERT INTO commands VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET game = excluded.game WHERE game = ''`,
				change.Campaign, command[0].Command, GameOf(command))
			if err != nil {
				return err
			}
		}
		return nil
	},
}

// GameOf returns the first game that a command's events are part of, if any.
func GameOf(command []events.Event) events.GameID {
	for _, event := range command {
		if game := event.Game(); game != "" {
			return game
		}
	}
	return ""
}

// Command returns the game that a stored command was about.
func Command(ctx context.Context, db query.DB, id events.CampaignID, command string) (game events.GameID, stored bool, err error) {
	games, err := query.All(ctx, db, query.Itself[events.GameID], `SELECT game FROM commands WHERE campaign = ? AND id = ?`, id, command)
	if len(games) == 0 {
		return "", false, err
	}
	return games[0], true, err
}
