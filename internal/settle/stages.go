package settle

import (
	"maps"
	"slices"

	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// takeStage gives the stage that ends to the team that won most of its tables, or else to the one that the file names.
func (r *run) takeStage() {
	var taker, onTie *scoreboard.Holder
	most := 0
	for _, team := range r.board.Teams {
		if names.Key(team.Team) == names.Key(r.stage().Tie) {
			onTie = team
		}
		if wins := r.winsInStage(team); wins > most {
			taker, most = team, wins
		} else if wins == most {
			taker = nil
		}
	}
	if taker == nil {
		taker = onTie
	}
	scoreboard.Set(r.journal(), &r.board.Taker, taker)
	if taker != nil {
		scoreboard.Put(r.journal(), r.takers, r.board.Now.Stage, taker.Team)
	}
}

// winsInStage leaves out any table of team-mates.
func (r *run) winsInStage(team *scoreboard.Holder) (wins int) {
	isRival := func(theirs *scoreboard.Part) bool { return theirs.Team != team }
	for _, part := range slices.Backward(team.Results) {
		if part.Stage != r.board.Now.Stage {
			break
		}
		if part.Won && slices.ContainsFunc(part.Against, isRival) {
			wins++
		}
	}
	return wins
}

// Takers names the team that has taken each stage, by the results now in force.
func Takers(season *state.Season) map[int]string {
	return ask(season, func(r *run) map[int]string {
		r.seek(len(r.steps))
		return maps.Clone(r.takers)
	})
}
