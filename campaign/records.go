package campaign

import (
	"cmp"

	"skald/campaign/internal/plan"
	"skald/campaign/internal/ranking"
	"skald/events"
	"skald/internal/rules/game"
)

// record is all that a player can be ranked by.
type record struct {
	wins, draws, losses, byes int
	vp, cp, difference        int
	balances                  map[string]int
	met, beat                 []events.PlayerID // once for each game
}

// records adds up the rounds up to one, and all that is outside the rounds.
func (s *season) records(upTo int) map[events.PlayerID]*record {
	records := map[events.PlayerID]*record{}
	for _, player := range s.Players {
		records[player.ID] = &record{balances: map[string]int{}}
	}
	for _, entry := range s.entries {
		if s.roundOf(entry) <= upTo {
			records[entry.Player].balances[entry.Currency] += entry.Amount
		}
	}
	for _, parts := range s.games {
		for _, part := range parts {
			if part.Counts && part.Round <= upTo {
				records[part.Player].add(part, parts)
			}
		}
	}
	for _, r := range s.rounds[:max(0, min(upTo, len(s.rounds)))] {
		for _, player := range r.Byes {
			if r.Closed {
				records[player].byes++
			}
		}
		for number, gone := range r.Forfeits {
			for _, player := range gone {
				records[player].losses++
			}
			if t := s.table(r, number); t.walkover() {
				for _, player := range t.winners() {
					records[player].wins, records[player].beat = records[player].wins+1, append(records[player].beat, gone...)
				}
			}
		}
	}
	return records
}

func (r *record) add(mine Part, all []Part) {
	switch {
	case mine.Won:
		r.wins++
	case mine.Drew:
		r.draws++
	default:
		r.losses++
	}
	side := func(p Part) string { return cmp.Or(p.Team, string(p.Player)) }
	best := 0
	for _, other := range all {
		if side(other) == side(mine) {
			continue
		}
		if r.met, best = append(r.met, other.Player), max(best, other.VP); mine.Won {
			r.beat = append(r.beat, other.Player)
		}
	}
	r.vp, r.cp, r.difference = r.vp+mine.VP, r.cp+mine.CP, r.difference+mine.VP-best
}

func (s *season) rank(players []events.PlayerID, records map[events.PlayerID]*record) []ranking.Place[events.PlayerID] {
	var tieBreaks []ranking.TieBreak[events.PlayerID]
	for _, id := range s.plan.Rank {
		tieBreaks = append(tieBreaks, func(player events.PlayerID, level []events.PlayerID) int {
			return records[player].value(id, level, records)
		})
	}
	return ranking.Rank(players, tieBreaks)
}

func (r *record) value(tieBreak string, level []events.PlayerID, all map[events.PlayerID]*record) (sum int) {
	switch tieBreak {
	case plan.Wins:
		return r.wins
	case plan.Draws:
		return r.draws
	case plan.VP:
		return r.vp
	case plan.CP:
		return r.cp
	case plan.VPDifference:
		return r.difference
	case plan.HeadToHead:
		return len(r.beat) - len(except(r.beat, level))
	case plan.Opponents:
		for _, opponent := range r.met {
			sum += all[opponent].balances[game.Glory]
		}
		return sum
	}
	return r.balances[tieBreak]
}
