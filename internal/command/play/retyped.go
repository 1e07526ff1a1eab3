package play

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
)

// Retyped gives a line of a corrected log what the command's game had from elsewhere than its
// log: the teams of doubles and, before the start, its day and the stake of its challenge.
func Retyped(d *campaign.Draft, referee game.Referee, b *board.Board, line battlelog.Line) ([]battlelog.Line, error) {
	stored := &d.Game.History.Board
	if len(stored.Seats) > 2 && playsDoubles(d, referee) {
		line, _ = addTeam(d, line, func(player events.PlayerID) string {
			if stored.Seat(player) == nil {
				return ""
			}
			return stored.SideOf(player).Team
		})
	}
	if line.Verb != game.Start || b.StartedAt != 0 {
		return []battlelog.Line{line}, nil
	}
	lines, err := completeStake(d, b, line)
	if err != nil || b.Played != "" || stored.Played == "" {
		return lines, err
	}
	day, err := battlelog.Parse(playedVerb + " " + battlelog.Quote(stored.Played))
	return slices.Insert(lines, 0, day), err
}
