package campaign

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
)

// resultReasons is what the ledger calls the pay for each result.
var resultReasons = map[string]events.Text{
	string(events.Decisive): "Decisive victory", string(events.Victory): "Victory", string(events.Draw): "Draw", plan.Defeat: "Defeat",
}

// rewards returns what the game pays a player once it is confirmed. The
// campaign's own pay for a result replaces the scenario's, but not its items or treasure.
func (g *Game) rewards(b *board.Board, player events.PlayerID) []events.Reward {
	if b.Outcome == nil || g.Opened.Friendly {
		return nil
	}
	result := plan.Defeat
	if board.Won(b.Outcome, player) || slices.Contains(b.Outcome.Drawn, player) {
		result = string(b.Outcome.Result)
	}
	own, replaces := g.Placed.Pays[result]
	return append(slices.Clone(own), slices.DeleteFunc(slices.Clone(b.Outcome.Rewards[player]), func(r events.Reward) bool {
		return replaces && r.Reason == resultReasons[result] && !strings.HasPrefix(r.Currency, game.Item)
	})...)
}

func paysOf(stage *plan.Stage) map[string][]events.Reward {
	pays := map[string][]events.Reward{}
	for result, purse := range stage.Pays.All() {
		pays[result] = purse.Rewards(resultReasons[result])
	}
	return pays
}
