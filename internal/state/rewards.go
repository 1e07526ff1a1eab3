package state

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
)

// ResultReasons is what the ledger calls the pay for each result.
var ResultReasons = map[string]events.Text{
	string(events.Decisive): "Decisive victory", string(events.Victory): "Victory", string(events.Draw): "Draw", Defeat: "Defeat",
}

// Rewards returns what the game pays a player once it is confirmed. The
// campaign's own pay for a result replaces the scenario's, but not its items or treasure.
func (g *Game) Rewards(b *board.Board, player events.PlayerID) []events.Reward {
	if b.Outcome == nil || g.Opened.Friendly {
		return nil
	}
	result := Defeat
	if board.Won(b.Outcome, player) || slices.Contains(b.Outcome.Drawn, player) {
		result = string(b.Outcome.Result)
	}
	own, replaces := g.Placed.Pays[result]
	return append(slices.Clone(own), slices.DeleteFunc(slices.Clone(b.Outcome.Rewards[player]), func(r events.Reward) bool {
		return replaces && r.Reason == ResultReasons[result] && !strings.HasPrefix(r.Currency, game.Item)
	})...)
}

// Defeat stands beside the results for a side that neither won nor drew.
const Defeat = "defeat"
