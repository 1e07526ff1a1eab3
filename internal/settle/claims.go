package settle

import (
	"strconv"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
)

// claim is a claim between games, with its step while it stands approved.
type claim struct {
	made *events.Event
	step *step
}

func (r *run) readClaim(event *events.Event) {
	j := &r.events.Journal
	switch e := event.Payload.(type) {
	case events.ClaimMade:
		scoreboard.Put(j, r.claims, e.Claim, claim{made: event})
	case events.ClaimJudged:
		judged := claim{made: r.claims[e.Claim].made}
		if e.Approved {
			judged.step = r.claimStep(judged.made, event.Seq)
		}
		r.change(j, r.claims[e.Claim].step, judged.step)
		scoreboard.Put(j, r.claims, e.Claim, judged)
	}
}

// claimStep places a claim by when it was made, however late it is approved.
func (r *run) claimStep(event *events.Event, approved uint64) *step {
	made, _ := event.Payload.(events.ClaimMade)
	s := r.stepAt(event.Seq, event.At)
	s.settled, s.round, s.players = approved, made.Round, []events.PlayerID{made.Player}
	s.cause = cause{name: "claim-" + strconv.Itoa(made.Claim), round: made.Round}
	s.play = func() {
		player := r.board.Player(made.Player)
		claimants := cast{players: []subject{{holder: player, claimed: made.Amount}}}
		if team := r.board.Team(r.teams.at(made.Player, event.Seq)); team != nil {
			claimants.teams = []subject{{holder: team, claimed: made.Amount}}
		}
		r.apply(plan.AtClaim, claimants, func(rule *plan.Rule) bool { return rule.Claim == made.Name })
		for _, claimant := range append(claimants.players, claimants.teams...) {
			r.board.Claim(claimant.holder, made.Name, made.Amount)
		}
	}
	return s
}
