package view

import (
	"slices"

	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Course is the way that a campaign takes: its rounds with their days, and any knockouts or branches.
type Course struct {
	Rounds   []Fixture  `json:"rounds"`
	Begins   string     `json:"begins,omitempty" doc:"With every and auto, its schedule."`
	Every    string     `json:"every,omitempty"`
	Auto     bool       `json:"auto,omitempty"`
	Brackets []Bracket  `json:"brackets,omitempty"`
	Tree     *StageNode `json:"tree,omitempty"`
	Ladder   bool       `json:"ladder,omitempty" doc:"The standings are the rungs of a ladder."`
	// Challenges is whether one can be issued now.
	Challenges bool `json:"challenges,omitempty"`
}

// Fixture is a round, whether it is paired yet or not.
type Fixture struct {
	Round int    `json:"round"`
	Name  string `json:"name,omitempty"` // of its stage, once that is known
	state.Days
	Status  string `json:"status" enum:"closed,open,ahead"`
	Carried bool   `json:"carried,omitempty" doc:"It is closed, and its games can be played late."`
}

// Dated reports whether any round has days.
func (c Course) Dated() bool {
	return slices.ContainsFunc(c.Rounds, func(f Fixture) bool { return f.From != "" })
}

// ShowCourse lays a campaign out.
func ShowCourse(l *state.Loaded) (Course, error) {
	s, err := season.Of(l)
	if err != nil {
		return Course{}, err
	}
	c := Course{Rounds: fixturesOf(s), Ladder: s.Plan.Ladder != nil && s.Plan.Rank[0].ID == plan.Rung, Challenges: s.TakesChallenges()}
	if schedule := s.Calendar.Schedule; schedule.Begins != "" {
		c.Begins, c.Every, c.Auto = schedule.Begins, lengthOf(schedule), schedule.Auto
	}
	first := 1
	for _, stage := range s.Path() {
		if s.Plan.Stage(stage).Tables == plan.Knockout {
			c.Brackets = append(c.Brackets, bracketOf(s, stage, first))
		}
		first += s.StageLength(stage)
	}
	if s.Plan.Branches() {
		c.Tree = treeOf(s)
	}
	return c, nil
}

func fixturesOf(s *season.Season) []Fixture {
	fixtures := []Fixture{}
	add := func(name, status string) {
		round := len(fixtures) + 1
		fixtures = append(fixtures, Fixture{Round: round, Name: name, Days: s.Calendar.DaysOf(round), Status: status})
	}
	for _, r := range s.Rounds {
		if r.Closed {
			add(s.StageOf(r).Name, "closed")
			fixtures[r.Round-1].Carried = r.Carried
		} else {
			add(s.StageOf(r).Name, "open")
		}
	}
	if s.Finished {
		return fixtures
	}
	certain := certainStages(s)
	for _, stage := range s.StagesToCome() {
		if slices.Contains(certain, stage) {
			add(s.Plan.Stage(stage).Name, "ahead")
		} else {
			add("", "ahead")
		}
	}
	// Rounds without stages have no end, so a schedule shows the next few.
	const shownAhead = 4
	last := 0
	if s.Calendar.Schedule.Begins != "" {
		last = s.Round + shownAhead
	}
	for round := range s.Calendar.Dated {
		last = max(last, round)
	}
	for !s.Staged() && len(fixtures) < last {
		add("", "ahead")
	}
	return fixtures
}

// StandingsPlayedBy counts what had been played and done by the end of a day, whenever it was recorded or ruled on.
func StandingsPlayedBy(l *state.Loaded, day string) ([]Standing, error) {
	if err := state.CheckDay(day); err != nil {
		return nil, err
	}
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	return state.Remember(s.Season, "standings played by", day, func() []Standing { return standingRows(s, settle.Query{Day: day}) }), nil
}
