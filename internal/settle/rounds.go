package settle

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// round is a round as its events leave it. What it holds is replaced, and never changed.
type round struct {
	events.RoundPaired
	nth      int           // among the rounds of its stage, from 1
	field    int           // the players whom the first of those knew of
	forfeits map[int]*step // by table
	close    *step
	ends     *bool // its stage, if its close says
}

func (r *run) readRound(event *events.Event) {
	j := &r.events.Journal
	switch e := event.Payload.(type) {
	case events.RoundPaired:
		paired := round{RoundPaired: e, nth: 1, field: len(slices.Concat(e.Tables...)) + len(e.Byes) + len(e.Away)}
		if before := r.rounds[e.Round-1]; e.Round > 1 && before.Stage == e.Stage {
			paired.nth, paired.field = before.nth+1, before.field
		}
		r.putRound(paired)
		scoreboard.Append(j, &r.periods, period{event.Seq, e.Round, during})
	case events.RoundCancelled:
		cancelled := r.rounds[e.Round]
		r.touchRound(e.Round)
		delete(r.rounds, e.Round)
		j.OnUndo(func() { r.rounds[e.Round] = cancelled })
		scoreboard.Append(j, &r.periods, period{event.Seq, e.Round - 1, afterwards})
	case events.TableSet:
		r.readTable(e)
	case events.ByeGiven:
		changed := r.rounds[e.Round]
		changed.Byes = append(slices.Clip(changed.Byes), e.Player)
		r.putRound(changed)
	case events.Forfeited:
		r.readForfeit(event)
	case events.RoundClosed:
		closed := r.rounds[e.Round]
		closed.Byes, closed.ends, closed.close = e.Byes, e.EndsStage, r.closeStep(event, e.Round)
		r.putRound(closed)
		r.change(j, nil, closed.close)
		scoreboard.Append(j, &r.periods, period{event.Seq, e.Round, afterwards})
	}
}

func (r *run) putRound(changed round) {
	r.touchRound(changed.Round)
	scoreboard.Put(&r.events.Journal, r.rounds, changed.Round, changed)
}

// touchRound takes back the steps that have read a round's facts. The close of the one before has, to see if its stage ends.
func (r *run) touchRound(number int) {
	back := func() { r.backTo(r.indexOf(position{Round: number - 1, Phase: closing})) }
	back()
	r.events.OnUndo(back)
}

func (r *run) readTable(e events.TableSet) {
	changed := r.rounds[e.Round]
	changed.Tables = slices.Clone(changed.Tables)
	if e.Table > len(changed.Tables) {
		changed.Tables = append(changed.Tables, nil)
	}
	changed.Tables[e.Table-1] = e.Seats
	seated := state.PlayersAt(e.Seats)
	changed.Byes = append(state.Except(changed.Byes, seated), e.Byes...)
	changed.Away = append(state.Except(changed.Away, seated), e.Away...)
	if changed.nth == 1 {
		changed.field = len(slices.Concat(changed.Tables...)) + len(changed.Byes) + len(changed.Away)
	}
	r.putRound(changed)
}

func (r *run) readForfeit(event *events.Event) {
	e, _ := event.Payload.(events.Forfeited)
	changed := r.rounds[e.Round]
	var s *step
	if len(e.Players) > 0 {
		s = &step{position: position{e.Round, during, state.DayOf(event.At), event.Seq}, settled: event.Seq, round: e.Round}
		s.cause, s.players = cause{round: e.Round}, state.PlayersAt(changed.Tables[e.Table-1])
		s.play = func() { r.forfeit(r.rounds[e.Round].Tables[e.Table-1], e.Players, nil) }
	}
	r.change(&r.events.Journal, changed.forfeits[e.Table], s)
	forfeits := map[int]*step{}
	maps.Copy(forfeits, changed.forfeits)
	forfeits[e.Table], changed.forfeits = s, forfeits
	scoreboard.Put(&r.events.Journal, r.rounds, e.Round, changed)
}

func (r *run) closeStep(event *events.Event, number int) *step {
	s := &step{position: position{number, closing, state.DayOf(event.At), event.Seq}, settled: event.Seq, round: number}
	s.cause = cause{round: number}
	s.play = func() {
		closed := r.rounds[number]
		for _, player := range closed.Byes {
			if r.board.Find(scoreboard.HolderID{Player: player}) == nil { // a sheet has added them since
				r.admit(player, s.position)
				r.enter(s)
			}
			r.bye(r.board.Player(player))
		}
		r.abandonLands()
		r.applyToEveryone(plan.AtRoundClose)
		if r.endsStage(closed) {
			r.takeStage()
			r.applyToEveryone(plan.AtStageClose)
		}
	}
	return s
}

func (r *run) endsStage(closed round) bool {
	if next, paired := r.rounds[closed.Round+1]; paired {
		return next.Stage != closed.Stage
	}
	if closed.ends != nil {
		return *closed.ends
	}
	return closed.Stage != 0 && closed.nth >= r.versions.Latest().Stage(closed.Stage).Length(closed.field)
}

// readWalkover takes in a bye or a forfeit that has no table.
func (r *run) readWalkover(event *events.Event, e events.Walkover) {
	s := r.stepAt(event.Seq, event.At)
	s.Day = cmp.Or(e.Day, s.Day)
	if e.Round != 0 {
		s.Round, s.Phase, s.round = e.Round, during, e.Round
	}
	s.cause, s.players = cause{name: "walkover-" + strconv.FormatUint(event.Seq, 10), round: e.Round}, e.Forfeited
	if e.Winner != "" {
		s.players = append([]events.PlayerID{e.Winner}, e.Forfeited...)
	}
	s.play = func() { r.forfeit(state.TableOfPlayers(s.players...), e.Forfeited, nil) }
	if len(e.Forfeited) == 0 {
		s.play = func() { r.bye(r.board.Player(e.Winner)) }
	}
	r.change(&r.events.Journal, nil, s)
}

func (r *run) finishStep(event *events.Event) *step {
	s := &step{position: position{theEnd.Round, closing, state.DayOf(event.At), event.Seq}, settled: event.Seq}
	s.round = len(r.rounds)
	s.cause, s.play = cause{name: "finish", round: s.round}, func() { r.applyToEveryone(plan.AtFinish) }
	return s
}

func (r *run) setFinish(s *step) {
	r.change(&r.events.Journal, r.finish, s)
	scoreboard.Set(&r.events.Journal, &r.finish, s)
}
