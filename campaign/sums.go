package campaign

import (
	"cmp"

	"skald/events"
	"skald/internal/rules/game"
)

// Sum is one of the figures that the standings are made of, or what a game or a
// ledger entry adds to it. An [Archive] keeps them added up, so that ranking
// takes no longer in a club's tenth year than in its first.
type Sum struct {
	Player  events.PlayerID
	Figure  string
	Against events.PlayerID // for a figure that is kept for each opponent
	Amount  int
}

const (
	winsFigure       = "wins"
	drawsFigure      = "draws"
	lossesFigure     = "losses"
	byesFigure       = "byes"
	vpFigure         = "vp"
	cpFigure         = "cp"
	differenceFigure = "difference"
	metFigure        = "met"
	beatFigure       = "beat"
)

func balanceFigure(currency string) string { return "balance of " + currency }

// SumOfEntry returns what a ledger entry adds.
func SumOfEntry(entry events.LedgerPosted) Sum {
	return Sum{Player: entry.Player, Figure: balanceFigure(entry.Currency), Amount: entry.Amount}
}

// SumsOfGame returns what the parts of one game add.
func SumsOfGame(parts []Part) (sums []Sum) {
	side := func(p Part) string { return cmp.Or(p.Team, string(p.Player)) }
	for _, mine := range parts {
		if !mine.Counts {
			continue
		}
		add := func(figure string, against events.PlayerID, amount int) {
			sums = append(sums, Sum{mine.Player, figure, against, amount})
		}
		switch {
		case mine.Won:
			add(winsFigure, "", 1)
		case mine.Drew:
			add(drawsFigure, "", 1)
		default:
			add(lossesFigure, "", 1)
		}
		best := 0
		for _, other := range parts {
			if side(other) == side(mine) {
				continue
			}
			best = max(best, other.VP)
			if add(metFigure, other.Player, 1); mine.Won {
				add(beatFigure, other.Player, 1)
			}
		}
		add(vpFigure, "", mine.VP)
		add(cpFigure, "", mine.CP)
		add(differenceFigure, "", mine.VP-best)
	}
	return sums
}

// records is every figure that a player can be ranked by. Its keys have no amount.
type records map[Sum]int

func (r records) add(sums ...Sum) {
	for _, sum := range sums {
		r[Sum{sum.Player, sum.Figure, sum.Against, 0}] += sum.Amount
	}
}

func (r records) of(player events.PlayerID, figure string) int { return r.against(player, figure, "") }

func (r records) against(player events.PlayerID, figure string, other events.PlayerID) int {
	return r[Sum{player, figure, other, 0}]
}

// players marks those who have any figure but 0.
func (r records) players() map[events.PlayerID]bool {
	marked := map[events.PlayerID]bool{}
	for sum, amount := range r {
		marked[sum.Player] = marked[sum.Player] || amount != 0
	}
	return marked
}

func (r records) glory(player events.PlayerID) int { return r.of(player, balanceFigure(game.Glory)) }

// records adds up the rounds up to one, and all that is outside the rounds.
func (s *season) records(upTo int) records {
	all := s.unplayed(upTo)
	for _, entry := range s.entries {
		if s.roundOf(entry) <= upTo {
			all.add(SumOfEntry(entry))
		}
	}
	for _, parts := range s.games {
		if parts[0].Round <= upTo {
			all.add(SumsOfGame(parts)...)
		}
	}
	return all
}

// unplayed adds up the byes and forfeits of the rounds up to one.
func (s *season) unplayed(upTo int) records {
	all := records{}
	for _, r := range s.rounds[:max(0, min(upTo, len(s.rounds)))] {
		for _, player := range r.Byes {
			if r.Closed {
				all.add(Sum{player, byesFigure, "", 1})
			}
		}
		for number, gone := range r.Forfeits {
			var winners []events.PlayerID
			if t := s.table(r, number); t.walkover() {
				winners = t.winners()
			}
			for _, winner := range winners {
				all.add(Sum{winner, winsFigure, "", 1})
			}
			for _, loser := range gone {
				all.add(Sum{loser, lossesFigure, "", 1})
				for _, winner := range winners {
					all.add(Sum{winner, beatFigure, loser, 1})
				}
			}
		}
	}
	return all
}
