package campaign

import (
	"cmp"

	"skald/campaign/internal/ranking"
	"skald/events"
	"skald/internal/plan"
)

func (s *season) rank(players []events.PlayerID, r records) []ranking.Place[events.PlayerID] {
	var tieBreaks []ranking.TieBreak[events.PlayerID]
	for _, id := range s.plan.Rank {
		tieBreaks = append(tieBreaks, func(player events.PlayerID, level []events.PlayerID) int { return s.tieBreak(id, r, player, level) })
	}
	return ranking.Rank(players, tieBreaks)
}

var tieBreakFigures = map[string]string{
	plan.Wins: winsFigure, plan.Draws: drawsFigure, plan.VP: vpFigure, plan.CP: cpFigure, plan.VPDifference: differenceFigure,
}

func (s *season) tieBreak(id string, r records, player events.PlayerID, level []events.PlayerID) (sum int) {
	switch id {
	case plan.HeadToHead:
		for _, other := range level {
			sum += r.against(player, beatFigure, other)
		}
		return sum
	case plan.Opponents:
		for _, other := range s.Players {
			sum += r.against(player, metFigure, other.ID) * r.glory(other.ID)
		}
		return sum
	}
	return r.of(player, cmp.Or(tieBreakFigures[id], balanceFigure(id)))
}
