package game

import (
	"fmt"

	"skald/events"
	"skald/internal/rules/scenario"
)

// endTurn fires the end-of-turn rules, then the check for the end of the game,
// then the next turn's start-of-turn rules.
func (d *decision) endTurn() error {
	round, turn := d.Board.Turn.Round, d.Board.Turn.Turn
	endsRound := d.rules.Turns == scenario.Shared || turn == len(d.Board.Sides)

	d.Emit(events.TurnEnded{Round: round, Turn: turn})
	d.reach(scenario.OwnTurnEnd)
	if endsRound {
		d.reach(scenario.RoundEnd)
	}
	d.rescore()

	switch ending := &d.rules.Ending; {
	case endsRound && ending.Rounds.Given() && round >= d.Env.Whole(&ending.Rounds):
		d.finishOnPoints(events.Text(fmt.Sprintf("Round %d was the last", round)))
	case d.Env.Test(&ending.When):
		d.finishOnPoints(events.Literal(ending.Because))
	case endsRound:
		d.beginTurn(round+1, 1)
	default:
		d.beginTurn(round, turn+1)
	}
	return nil
}

func (d *decision) beginTurn(round, turn int) {
	began := events.TurnBegan{Round: round, Turn: turn}
	if d.rules.Turns == scenario.Alternating {
		began.Players = d.Board.Sides[turn-1].Players
	}
	d.Emit(began)
	if round == 1 && turn == 1 {
		d.reach(scenario.Start)
	}
	if turn == 1 {
		d.reach(scenario.RoundStart)
	}
	d.reach(scenario.OwnTurnStart)
}

// reach runs the rules of a moment.
func (d *decision) reach(moment scenario.Moment) { d.bank(moment) }

func (d *decision) endGame() error {
	d.finishOnPoints("Time was called")
	return nil
}
