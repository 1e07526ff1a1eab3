package view

import (
	"skald/internal/rules/board"
	"skald/internal/state"
)

// Conflict is a line from a phone that does not fit what others have recorded. The result cannot be confirmed until it is settled.
type Conflict struct {
	Number int    `json:"number"`
	Turn   string `json:"turn"`
	Line   string `json:"line"`
	By     string `json:"by"`
}

// viewLate adds to a game's view what phones that were out of touch have changed, or would.
func viewLate(g *state.Game, s *state.Campaign, v *Game) {
	for _, held := range g.Conflicts() {
		v.Conflicts = append(v.Conflicts, Conflict{held.Held, held.Turn.String(), held.Line.Spell(s.PlayerName), s.ActorName(held.By)})
	}
	if old := g.Late.Superseded; old != nil && !g.Void {
		b := &g.History.Board
		was := OutcomeOf(s, &board.Board{Seats: b.Seats, Score: old.Score, Outcome: old.Outcome})
		if was.String() != OutcomeOf(s, b).String() {
			v.Superseded = &was
		}
	}
}
