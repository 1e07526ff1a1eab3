package settle

import (
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/rules/scoreboard"
)

// scenarioRule is the key of whatever a scenario pays. The scenario is pinned, so its words for each reward are too.
const scenarioRule = "(scenario)"

// ByFile reports whether an entry comes of a rule of the campaign's file.
func ByFile(e *events.LedgerPosted) bool { return e.Rule != "" && e.Rule != scenarioRule }

// payAsScenario pays the rewards that a game's outcome holds. The file's own
// pay for a result replaces the scenario's, but not its items or its treasure.
func (r *run) payAsScenario(part *scoreboard.Part, rewards []events.Reward) {
	if !r.stage().PaysAsScenario() || part.Holder.Player.IsGuest() {
		return
	}
	for _, reward := range rewards {
		forResult := string(reward.Reason) == plan.OutcomeNames[part.Outcome()] && !strings.HasPrefix(reward.Currency, game.Item)
		if !forResult || !r.stage().Replaces(part.Outcome()) {
			paid := subject{holder: part.Holder, part: part, item: string(reward.Reason)}
			r.pay(payment{subject: paid, key: scenarioRule, Reward: reward})
		}
	}
}
