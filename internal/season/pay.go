package season

import (
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// PaysOf returns what a stage pays for each result, in the place of the scenario.
func PaysOf(stage *plan.Stage) map[string][]events.Reward {
	pays := map[string][]events.Reward{}
	for result, purse := range stage.Pays.All() {
		pays[result] = purse.Rewards(state.ResultReasons[result])
	}
	return pays
}

// GloryOf adds up a team's Glory.
func (s *Season) GloryOf(team events.Side) (glory int) {
	for _, player := range team.Players {
		glory += s.Balance(player, game.Glory)
	}
	return glory
}
