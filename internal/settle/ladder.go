package settle

import (
	"slices"

	"skald/internal/rules/scoreboard"
)

// Every season keeps the players on a ladder in order of joining, so that an
// amendment can bring one in. Only where the file has one does anybody climb.

func (r *run) stepOnLadder(player *scoreboard.Holder) {
	if player.Rung == 0 {
		scoreboard.Append(r.journal(), &r.board.Ladder, player)
		scoreboard.Set(r.journal(), &player.Rung, len(r.board.Ladder))
	}
}

func (r *run) stepOffLadder(player *scoreboard.Holder) {
	if player.Rung == 0 {
		return
	}
	for _, below := range r.board.Ladder[player.Rung:] {
		scoreboard.Set(r.journal(), &below.Rung, below.Rung-1)
	}
	scoreboard.Set(r.journal(), &r.board.Ladder, slices.Delete(slices.Clone(r.board.Ladder), player.Rung-1, player.Rung))
	scoreboard.Set(r.journal(), &player.Rung, 0)
}

// climb gives each winner the rung of the highest player whom they beat from below.
func (r *run) climb(game *scoreboard.Game) {
	if r.version.Ladder == nil {
		return
	}
	// The highest first, so that two winners on one side keep their order.
	parts := slices.SortedFunc(slices.Values(game.Parts), func(a, b *scoreboard.Part) int { return a.Holder.Rung - b.Holder.Rung })
	for _, part := range parts {
		winner, rung := part.Holder, part.Holder.Rung
		for _, beaten := range part.Against {
			if part.Won && beaten.Holder.Rung > 0 {
				rung = min(rung, beaten.Holder.Rung)
			}
		}
		if r.version.Ladder.Swap && rung < winner.Rung {
			r.swapRungs(rung, winner.Rung)
		}
		for rung < winner.Rung {
			r.swapRungs(winner.Rung-1, winner.Rung)
		}
	}
}

func (r *run) swapRungs(a, b int) {
	swap := func() {
		ladder := r.board.Ladder
		ladder[a-1], ladder[b-1] = ladder[b-1], ladder[a-1]
		ladder[a-1].Rung, ladder[b-1].Rung = a, b
	}
	swap()
	r.board.OnUndo(swap)
}
