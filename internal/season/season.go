// Package season reads a campaign's season by the rules of its file: its stages, its tables, and who leads.
package season

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/state"
)

// Season is a campaign's plan, rounds and results together.
type Season struct {
	*state.Campaign
	*state.Season
	Loaded *state.Loaded
	Plan   *plan.Plan
}

// Of returns the season as it stands.
func Of(loaded *state.Loaded) (*Season, error) {
	facts, err := loaded.Season()
	if err != nil {
		return nil, err
	}
	rules, err := plan.Pinned(loaded.File)
	return &Season{&loaded.Campaign, facts, loaded, rules}, err
}

// Staged reports whether the campaign's file sets out its rounds.
func (s *Season) Staged() bool { return len(s.Plan.Stages) > 0 }

// StageOf returns a round's stage or, for nil, the campaign's own terms.
func (s *Season) StageOf(r *state.Round) *plan.Stage {
	if r == nil {
		return s.Plan.Stage(0)
	}
	return s.Plan.Stage(r.Stage)
}

// StageLength is how many rounds a stage has. A round robin's follows from who has yet to meet, and a knockout's from its field.
func (s *Season) StageLength(stage int) int {
	switch s.Plan.Stage(stage).Tables {
	case plan.RoundRobin:
		return s.roundRobinLength(stage)
	case plan.Knockout:
		return s.knockoutLength(stage)
	}
	return s.Plan.Stage(stage).Rounds
}

// StagesToCome lists the stage of each round that is not paired yet.
func (s *Season) StagesToCome() (stages []int) {
	for _, stage := range s.Path() {
		stages = append(stages, slices.Repeat([]int{stage}, max(0, s.StageLength(stage)-len(s.Rounds.OfStage(stage))))...)
	}
	return stages
}

// stagesOver counts the stages whose last round is closed.
func (s *Season) stagesOver() int {
	if open := s.Rounds.Open(); open != nil {
		return max(0, open.Stage-1)
	}
	return append(s.StagesToCome(), len(s.Plan.Stages)+1)[0] - 1
}

// RoundOf returns the round that an entry counts for.
func (s *Season) RoundOf(entry *events.LedgerPosted) int {
	if entry.Game != "" {
		return s.Result(entry.Game).Round
	}
	return entry.Round
}
