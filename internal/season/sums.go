package season

import (
	"cmp"
	"math"

	"skald/events"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// EveryRound is a round later than any.
const EveryRound = math.MaxInt

// Sum is one of the figures that the standings are made of, or what a game or a
// ledger entry adds to it.
type Sum struct {
	Player  events.PlayerID
	Figure  string
	Against events.PlayerID // for a figure that is kept for each opponent
	Amount  int
}

const (
	WinsFigure       = "wins"
	DrawsFigure      = "draws"
	LossesFigure     = "losses"
	ByesFigure       = "byes"
	VpFigure         = "vp"
	cpFigure         = "cp"
	differenceFigure = "difference"
	metFigure        = "met"
	beatFigure       = "beat"
)

// BalanceFigure names the figure for a currency.
func BalanceFigure(currency string) string { return "balance of " + currency }

// SumOfEntry returns what a ledger entry adds.
func SumOfEntry(entry *events.LedgerPosted) Sum {
	return Sum{Player: entry.Player, Figure: BalanceFigure(entry.Currency), Amount: entry.Amount}
}

// SumsOfGame returns what one game adds.
func SumsOfGame(result *state.Result) (sums []Sum) {
	if !result.Counts {
		return nil
	}
	side := func(p state.Seat) string { return cmp.Or(p.Team, string(p.Player)) }
	for _, mine := range result.Seats {
		add := func(figure string, against events.PlayerID, amount int) {
			sums = append(sums, Sum{mine.Player, figure, against, amount})
		}
		switch {
		case mine.Won:
			add(WinsFigure, "", 1)
		case mine.Drew:
			add(DrawsFigure, "", 1)
		default:
			add(LossesFigure, "", 1)
		}
		best := 0
		for _, other := range result.Seats {
			if side(other) == side(mine) {
				continue
			}
			best = max(best, other.VP)
			if add(metFigure, other.Player, 1); mine.Won {
				add(beatFigure, other.Player, 1)
			}
		}
		add(VpFigure, "", mine.VP)
		add(cpFigure, "", mine.CP)
		add(differenceFigure, "", mine.VP-best)
	}
	return sums
}

// Records is every figure that a player can be ranked by. Its keys have no amount.
type Records map[Sum]int

// Add takes in some sums.
func (r Records) Add(sums ...Sum) {
	for _, sum := range sums {
		r[Sum{sum.Player, sum.Figure, sum.Against, 0}] += sum.Amount
	}
}

// Of returns one of a player's figures.
func (r Records) Of(player events.PlayerID, figure string) int { return r.against(player, figure, "") }

func (r Records) against(player events.PlayerID, figure string, other events.PlayerID) int {
	return r[Sum{player, figure, other, 0}]
}

// Players marks those who have any figure but 0.
func (r Records) Players() map[events.PlayerID]bool {
	marked := map[events.PlayerID]bool{}
	for sum, amount := range r {
		marked[sum.Player] = marked[sum.Player] || amount != 0
	}
	return marked
}

// Glory returns a player's Glory.
func (r Records) Glory(player events.PlayerID) int { return r.Of(player, BalanceFigure(game.Glory)) }

// RecordsUpTo adds up the rounds up to one, and all that is outside the rounds.
func (s *Season) RecordsUpTo(upTo int) Records {
	all := s.Unplayed(upTo)
	for _, entry := range s.Ledger {
		if s.RoundOf(entry) <= upTo {
			all.Add(SumOfEntry(entry))
		}
	}
	for _, result := range s.Results {
		if result.Round <= upTo {
			all.Add(SumsOfGame(result)...)
		}
	}
	return all
}

// Unplayed adds up the byes and forfeits of the rounds up to one.
func (s *Season) Unplayed(upTo int) Records {
	all := Records{}
	for _, w := range s.Walkovers {
		if w.Round <= upTo {
			all.Add(sumsOfWalkover(w)...)
		}
	}
	for _, r := range s.Rounds[:max(0, min(upTo, len(s.Rounds)))] {
		for _, player := range r.Byes {
			if r.Closed {
				all.Add(Sum{player, ByesFigure, "", 1})
			}
		}
		for number, gone := range r.Forfeits {
			var winners []events.PlayerID
			if t := s.Table(r, number); t.Walkover() {
				winners = t.Winners()
			}
			for _, winner := range winners {
				all.Add(Sum{winner, WinsFigure, "", 1})
			}
			for _, loser := range gone {
				all.Add(Sum{loser, LossesFigure, "", 1})
				for _, winner := range winners {
					all.Add(Sum{winner, beatFigure, loser, 1})
				}
			}
		}
	}
	return all
}

func sumsOfWalkover(w events.Walkover) (sums []Sum) {
	if w.Forfeited == nil {
		return []Sum{{w.Winner, ByesFigure, "", 1}}
	}
	for _, loser := range w.Forfeited {
		sums = append(sums, Sum{loser, LossesFigure, "", 1})
		if w.Winner != "" {
			sums = append(sums, Sum{w.Winner, WinsFigure, "", 1}, Sum{w.Winner, beatFigure, loser, 1})
		}
	}
	return sums
}
