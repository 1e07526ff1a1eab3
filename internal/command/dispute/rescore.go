package dispute

import (
	"reflect"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/state"
	"skald/internal/view"
)

// Rescoring is a game that this Skald scores otherwise than the record does.
type Rescoring struct {
	Game   events.GameID `json:"game"`
	Stored string        `json:"stored"`
	Now    string        `json:"now"` // the outcome, or why there is none
	// OtherEngine means that another version of Skald scored it, which explains
	// the difference. Otherwise its stored score does not follow from its lines.
	OtherEngine bool `json:"other_engine"`
}

// Rescore plays a game's lines again by its pinned rules, with its stored dice.
// It returns nothing if the points, the result and the rewards come out the same.
func Rescore(l *state.Loaded, id events.GameID) (differences []Rescoring, err error) {
	g, err := l.WholeGame(id)
	if err != nil || g.Void {
		return nil, err
	}
	stored := &g.History.Board
	found := Rescoring{Game: id, Stored: view.OutcomeOf(&l.Campaign, stored).String(), OtherEngine: !slices.Equal(g.Engines, []int{game.Engine})}
	r, err := newRerun(l, g, func(int) int { return 1 }) // stored lines have their faces
	if err == nil {
		err = r.edit(&g.History, nil)
	}
	if err != nil {
		found.Now = err.Error()
		return []Rescoring{found}, nil
	}
	found.Now = view.OutcomeOf(&l.Campaign, &r.history.Board).String()
	switch {
	case found.Now != found.Stored:
	case !reflect.DeepEqual(rewardsOn(stored), rewardsOn(&r.history.Board)):
		found.Now += ", with other rewards"
	default:
		return nil, nil
	}
	return []Rescoring{found}, nil
}

// rewardsOn adds up what the scenario pays, however it words its reasons.
func rewardsOn(b *board.Board) map[[2]string]int {
	sums := map[[2]string]int{}
	if b.Outcome != nil {
		for player, rewards := range b.Outcome.Rewards {
			for _, reward := range rewards {
				sums[[2]string{string(player), reward.Currency}] += reward.Amount
			}
		}
	}
	return sums
}
