package settle

import (
	"cmp"
	"math"
	"slices"
	"time"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// step is one thing that happened in a season.
type step struct {
	position
	// cause names the entries that the rules give for it. Several steps may share one.
	cause cause
	// settled is the event that confirmed or closed it, and so picks the version of the rules.
	settled uint64
	// round is the one that it counts for, or 0 if it counts whatever the round.
	round int
	// undated steps count whatever the day, since people are often entered after they have played.
	undated bool
	// players join just before it, if it was played on a day before they were added.
	players []events.PlayerID
	play    func()
}

// position orders steps: by round, then by the day, then by when they were first recorded.
type position struct {
	Round int
	Phase phase
	Day   string
	Seq   uint64
}

type phase int

const (
	during phase = iota
	closing
	afterwards
)

var theEnd = position{Round: math.MaxInt, Phase: afterwards}

func (p position) compare(other position) int {
	return cmp.Or(
		cmp.Compare(p.Round, other.Round), cmp.Compare(p.Phase, other.Phase),
		cmp.Compare(p.Day, other.Day), cmp.Compare(p.Seq, other.Seq))
}

// period says which round was open, or had last closed, from an event on.
type period struct {
	from  uint64
	round int
	phase phase
}

// positionOf places something that belongs to no round by when it was recorded.
func (f *facts) positionOf(seq uint64, day string) position {
	i, _ := slices.BinarySearchFunc(f.periods, seq, func(p period, seq uint64) int { return cmp.Compare(p.from, seq) })
	if i == 0 {
		return position{Day: day, Seq: seq}
	}
	return position{f.periods[i-1].round, f.periods[i-1].phase, day, seq}
}

// stepAt begins the step of an event, at the point of the season at which it was recorded.
func (f *facts) stepAt(seq uint64, at time.Time) *step {
	return &step{position: f.positionOf(seq, state.DayOf(at)), settled: seq}
}

// indexOf returns how many steps come before a position.
func (r *run) indexOf(p position) int {
	i, _ := slices.BinarySearchFunc(r.steps, p, func(s *step, p position) int { return s.compare(p) })
	return i
}

// replace puts one step in the place of another. Either may be nil.
func (r *run) replace(old, fresh *step) {
	if old != nil {
		i := r.indexOf(old.position)
		i += slices.Index(r.steps[i:], old)
		r.backTo(i)
		r.steps, r.unsettled[old.cause.key()] = slices.Delete(r.steps, i, i+1), true
	}
	if fresh != nil {
		i := r.indexOf(fresh.position)
		r.backTo(i)
		r.steps = slices.Insert(r.steps, i, fresh)
	}
}

// change is replace, for as long as the event that is being read stays.
func (r *run) change(j *scoreboard.Journal, old, fresh *step) {
	r.replace(old, fresh)
	j.OnUndo(func() { r.replace(fresh, old) })
}
