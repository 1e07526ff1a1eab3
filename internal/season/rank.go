package season

import (
	"cmp"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/ranking"
)

// Rank orders players by the campaign's tie-breaks.
func (s *Season) Rank(players []events.PlayerID, r Records) []ranking.Place[events.PlayerID] {
	var tieBreaks []ranking.TieBreak[events.PlayerID]
	for _, id := range s.Plan.Rank {
		tieBreaks = append(tieBreaks, func(player events.PlayerID, level []events.PlayerID) int { return s.tieBreak(id, r, player, level) })
	}
	return ranking.Rank(players, tieBreaks)
}

var tieBreakFigures = map[string]string{
	plan.Wins: WinsFigure, plan.Draws: DrawsFigure, plan.VP: VpFigure, plan.CP: cpFigure, plan.VPDifference: differenceFigure,
}

func (s *Season) tieBreak(id string, r Records, player events.PlayerID, level []events.PlayerID) (sum int) {
	switch id {
	case plan.HeadToHead:
		for _, other := range level {
			sum += r.against(player, beatFigure, other)
		}
		return sum
	case plan.Opponents:
		for _, other := range s.Players {
			sum += r.against(player, metFigure, other.ID) * r.Glory(other.ID)
		}
		return sum
	}
	return r.Of(player, cmp.Or(tieBreakFigures[id], BalanceFigure(id)))
}
