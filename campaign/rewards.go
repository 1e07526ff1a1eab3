package campaign

import (
	"skald/events"
	"skald/internal/rules/board"
)

// rewards returns what the game pays a player once it is confirmed.
func (g *Game) rewards(b *board.Board, player events.PlayerID) []events.Reward {
	if b.Outcome == nil || g.Opened.Friendly {
		return nil
	}
	return b.Outcome.Rewards[player]
}
