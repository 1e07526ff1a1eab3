package game

import (
	"fmt"

	"skald/events"
	"skald/internal/rules/mechanism"
	"skald/internal/rules/scenario"
)

// endTurn fires the end-of-turn rules, then the check for the end of the game,
// then the next turn's start-of-turn rules.
func (d *decision) endTurn() error {
	round, turn := d.Board.Turn.Round, d.Board.Turn.Turn
	endsRound := d.rules.Turns == scenario.Shared || turn == len(d.Board.Sides)

	d.Emit(events.TurnEnded{Round: round, Turn: turn})
	d.reach(mechanism.OwnTurnEnd)
	d.reach(mechanism.EnemyTurnEnd)
	if endsRound {
		d.reach(mechanism.RoundEnd)
	}
	if !d.Board.Playing() {
		return nil
	}
	d.settle()

	overtime := d.rules.Machinery.Overtime()
	switch because := d.ending(endsRound); {
	case because != "" && endsRound && overtime != nil && overtime.Due(d.Play):
		d.Emit(events.Awaited{Table: overtime.Roll})
	case because != "":
		d.finishOnPoints(because)
	case endsRound:
		d.beginTurn(round+1, 1)
	default:
		d.beginTurn(round, turn+1)
	}
	return nil
}

// ending says why the turn that has just ended is the last, if it is.
func (d *decision) ending(endsRound bool) events.Text {
	ending, overtime := &d.rules.Ending, d.rules.Machinery.Overtime()
	switch {
	case endsRound && overtime != nil && overtime.Begun(d.Play),
		endsRound && ending.Rounds.Given() && d.Board.Turn.Round >= d.Env.Whole(&ending.Rounds):
		return d.lastRound()
	case d.Env.Test(&ending.When):
		return events.Literal(ending.Because)
	}
	return ""
}

func (d *decision) lastRound() events.Text {
	return events.Text(fmt.Sprintf("Round %d was the last", d.Board.Turn.Round))
}

// resume goes on from the roll that the game has waited for.
func (d *decision) resume() {
	if d.rules.Machinery.Overtime().PlaysOn(d.Play) {
		d.beginTurn(d.Board.Turn.Round+1, 1)
	} else {
		d.finishOnPoints(d.lastRound())
	}
}

func (d *decision) beginTurn(round, turn int) {
	began := events.TurnBegan{Round: round, Turn: turn}
	if d.rules.Turns == scenario.Alternating {
		began.Players = d.Board.Sides[turn-1].Players
	}
	d.Emit(began)
	d.resetCounters()
	if round == 1 && turn == 1 {
		d.reach(mechanism.Start)
	}
	if turn == 1 {
		d.reach(mechanism.RoundStart)
	}
	d.reach(mechanism.OwnTurnStart)
	d.reach(mechanism.EnemyTurnStart)
}

// reach runs the rules of a moment: mechanisms, then scoring, then goals.
func (d *decision) reach(moment mechanism.Moment) {
	if d.Board.Playing() {
		d.Reach(moment)
		d.bank(moment)
		d.checkGoals(moment)
	}
}
