package view

import (
	"fmt"
	"strings"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/state"
)

// Outcome is a game's score and result, in brief.
type Outcome struct {
	Totals []Total        `json:"totals"`
	Result *events.Result `json:"result"` // null until it is finished, and if it is void
	Winner *string        `json:"winner"`
	Void   bool           `json:"void,omitempty"`
}

// Total is a player's points.
type Total struct {
	Player string `json:"player"`
	VP     int    `json:"vp"`
	CP     int    `json:"cp"`
}

// String puts it in words: "Amber 45, Jade 22: a decisive victory for Amber".
func (o Outcome) String() string {
	totals := make([]string, len(o.Totals))
	for i, total := range o.Totals {
		totals[i] = fmt.Sprintf("%s %d", total.Player, total.VP)
		if total.CP != 0 {
			totals[i] += fmt.Sprintf(" (%d CP)", total.CP)
		}
	}
	score := strings.Join(totals, ", ")
	switch {
	case o.Void:
		return "void"
	case score == "":
		return "no players yet"
	case o.Result == nil:
		return score + ": unfinished"
	case o.Winner == nil:
		return score + ": a draw"
	case *o.Result == events.Decisive:
		return score + ": a decisive victory for " + *o.Winner
	}
	return score + ": a victory for " + *o.Winner
}

// Outcome sums the game up.
func (v *Game) Outcome() Outcome {
	o := Outcome{Totals: []Total{}, Result: v.Result, Winner: v.Winner, Void: v.Status == Void}
	for _, player := range v.Players {
		o.Totals = append(o.Totals, Total{player.Name, player.VP, player.CP})
	}
	return o
}

func outcomeOfGame(g *state.Game, s *state.Campaign) Outcome {
	o := OutcomeOf(s, &g.History.Board)
	if g.Void {
		o.Result, o.Winner, o.Void = nil, nil, true
	}
	return o
}

// OutcomeOf sums a board up.
func OutcomeOf(s *state.Campaign, b *board.Board) Outcome {
	o := Outcome{Totals: []Total{}}
	for _, player := range b.Players() {
		vp, cp := b.Points(player)
		o.Totals = append(o.Totals, Total{s.PlayerName(player), vp, cp})
	}
	if b.Outcome != nil {
		o.Result = new(b.Outcome.Result)
		if b.Outcome.Winner != nil {
			o.Winner = new(board.SideLabel(*b.Outcome.Winner).Spell(s.PlayerName))
		}
	}
	return o
}
