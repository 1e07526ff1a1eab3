package settle

import (
	"slices"

	"skald/events"
	"skald/internal/rules/formula"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// Problem is a formula that has failed. It then pays nothing, refuses nobody and ranks as 0.
type Problem struct {
	Rule   string // as the file words it
	Err    error
	Holder scoreboard.HolderID // the first for whom it failed, and where
	Game   events.GameID
	Round  int
}

// Problems lists each formula that fails anywhere in the season as it stands, once.
func Problems(season *state.Season) []Problem {
	return ask(season, func(r *run) (problems []Problem) {
		r.suppose(len(r.steps), func() {
			r.enter(r.present())
			r.order("", r.board.Players)
			r.order("", r.teamsWithPlayers())
			for title := range r.version.Titles.All() {
				r.order(title, r.contenders(title))
			}
			problems = slices.Clone(r.problems)
		})
		return problems
	})
}

// Failures is [Problems] without those of the rankings, which take longer to find.
func Failures(season *state.Season) []Problem {
	return ask(season, func(r *run) []Problem {
		r.seek(len(r.steps))
		return slices.Clone(r.problems)
	})
}

// failed notes a formula that has failed, unless its rule has before.
func (r *run) failed(env *formula.Env, rule string, holder *scoreboard.Holder) bool {
	if env.Err() == nil {
		return false
	}
	if !slices.ContainsFunc(r.problems, func(p Problem) bool { return p.Rule == rule }) {
		scoreboard.Append(r.journal(), &r.problems, Problem{rule, env.Err(), holder.HolderID, r.step.cause.game, r.board.Now.Round})
	}
	return true
}
