package settle

import (
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
)

// fold is what the steps so far have led to. All but its marks, and what is about
// the present step, change only through the board's journal.
type fold struct {
	board *scoreboard.Season
	marks []scoreboard.Mark // one before each step that has been played

	joined   int                              // the joinings before this one have all been played
	due      map[string][]events.LedgerPosted // by cause
	begins   map[string]int                   // for each cause, its first step
	capped   map[capKey]int
	unrolled []diceKey // one for each die that is wanted
	problems []Problem
	rolls    map[events.PlayerID][]Roll
	called   map[RollID]int // how many rolls have been called for that differ only in their number

	taken, forfeited map[int]bool   // challenges: by a game, and for want of one
	takers           map[int]string // the team that took each stage

	// About the step that is being played.
	step    *step
	version *plan.Version
	ranks   map[rankKey]int
	working *[]Working // nil unless someone wants to know why
}

func newFold() fold {
	return fold{
		board:     scoreboard.New(),
		due:       map[string][]events.LedgerPosted{},
		begins:    map[string]int{},
		capped:    map[capKey]int{},
		rolls:     map[events.PlayerID][]Roll{},
		called:    map[RollID]int{},
		taken:     map[int]bool{},
		forfeited: map[int]bool{},
		takers:    map[int]string{},
	}
}

func (r *run) journal() *scoreboard.Journal { return &r.board.Journal }

// backTo takes back the steps from one on.
func (r *run) backTo(i int) {
	if i < len(r.marks) {
		r.board.Rewind(r.marks[i])
		r.marks = r.marks[:i]
	}
}

// touchCause takes back the steps from a cause's first on: now, and again if the event that is being read is taken back.
func (r *run) touchCause(key string) {
	back := func() {
		if first, played := r.begins[key]; played {
			r.backTo(first)
		}
	}
	back()
	r.events.OnUndo(back)
}

// seek leaves just so many steps played.
func (r *run) seek(count int) {
	r.backTo(count)
	for len(r.marks) < count {
		s := r.steps[len(r.marks)]
		r.marks = append(r.marks, r.board.Mark())
		r.play(s)
	}
}

// suppose does something after so many steps, and takes back whatever it changed.
func (r *run) suppose(count int, try func()) {
	r.seek(count)
	defer r.board.Rewind(r.board.Mark())
	try()
}

func (r *run) play(s *step) {
	for _, player := range s.players {
		r.admit(player, s.position)
	}
	r.enter(s)
	s.play()
}

// enter sets the time and the rules for a step.
func (r *run) enter(s *step) {
	round := s.round
	if round == 0 && s.cause.game == "" {
		round = min(s.Round, len(r.rounds))
	}
	r.step, r.version, r.ranks = s, r.versions.For(s.settled, round), nil
	scoreboard.Set(r.journal(), &r.board.Now, scoreboard.Time{Round: round, Stage: r.stageOf(round), Day: s.Day})
	if lands := &r.version.Map.Board; lands != r.board.Map {
		scoreboard.Set(r.journal(), &r.board.Map, lands)
	}
	if key := s.cause.key(); key != "" {
		r.unsettled[key] = true
		if _, begun := r.begins[key]; !begun {
			scoreboard.Put(r.journal(), r.begins, key, max(0, len(r.marks)-1))
		}
	}
}

// stageOf takes a round that is not paired yet for one of the stage that it would belong to.
func (r *run) stageOf(number int) int {
	latest := r.rounds[len(r.rounds)]
	switch {
	case number != len(r.rounds)+1:
		return r.rounds[number].Stage
	case latest.Stage != 0 && !r.endsStage(latest):
		return latest.Stage
	}
	return r.version.Following(latest.Stage, r.takers[latest.Stage])
}

// stage returns the rules for the present step.
func (r *run) stage() *plan.Stage { return r.version.Stage(r.board.Now.Stage) }
