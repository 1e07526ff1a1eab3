package campaign

import (
	"math"
	"slices"

	"skald/campaign/internal/pairing"
	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/plan"
)

func (w *draw) seatTheRest(rest []events.PlayerID) error {
	switch {
	case w.Method == plan.Challenges:
	case len(rest) == 1 && w.Method != plan.Teams:
		w.Byes = rest
	case w.Method == plan.ByHand:
		w.Away = append(w.Away, rest...)
	case w.Method == plan.Everyone || w.Method == plan.Teams:
		return w.spread(rest)
	default:
		w.drawPairs()
	}
	return nil
}

func (w *draw) spread(rest []events.PlayerID) error {
	most, err := w.seats(&w.RoundPaired)
	if err != nil {
		return err
	}
	w.random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	groups := [][]events.PlayerID{rest}
	if w.Teams != nil {
		groups = [][]events.PlayerID{except(rest, w.Teams[0].Players), except(rest, w.Teams[1].Players)}
	}
	for _, players := range pairing.Spread(most, groups...) {
		if len(players) == 1 && w.Teams == nil {
			w.Byes = players
		} else if err := w.add(players); err != nil {
			return err
		}
	}
	return nil
}

func (w *draw) drawPairs() {
	players := w.active()
	if w.Method == plan.Swiss {
		// Shuffled first, so that a tie is not broken by who joined first.
		w.random.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
		for i, place := range w.rank(players, w.records(everyRound)) {
			players[i] = place.Player
		}
	}
	drawn := pairing.Draw(w.field(players), w.random)
	for _, pair := range drawn.Tables {
		w.Tables = append(w.Tables, round.Seat(players[pair[0]], players[pair[1]]))
	}
	for _, bye := range drawn.Byes {
		w.Byes = append(w.Byes, players[bye])
	}
}

// field describes the players to the pairing, which knows each by their place in the list.
func (w *draw) field(players []events.PlayerID) pairing.Field {
	f := pairing.Field{Players: len(players), Swiss: w.Method == plan.Swiss, Ahead: w.drawsAhead()}
	place := map[events.PlayerID]int{}
	for i, player := range players {
		if place[player] = i; w.stage.AcrossTeams {
			f.Teams = append(f.Teams, w.player(player).Team)
		}
	}
	places := func(ids []events.PlayerID) (list []int) {
		for _, id := range ids {
			if i, playing := place[id]; playing {
				list = append(list, i)
			}
		}
		return list
	}
	for _, r := range w.past() {
		f.Byes = append(f.Byes, places(r.Byes)...)
		for _, pair := range w.meetings(r) {
			if met := places(pair); len(met) == 2 {
				f.Met = append(f.Met, [2]int(met))
			}
		}
	}
	f.Out = places(w.Away)
	for _, seats := range w.Tables {
		if seated := places(round.Players(seats)); len(seated) == 2 {
			f.Fixed = append(f.Fixed, [2]int(seated))
		} else {
			f.Out = append(f.Out, seated...)
		}
	}
	return f
}

// past lists the rounds whose meetings are not to be repeated. A round robin starts afresh.
func (w *draw) past() round.All {
	if w.stage.Tables == plan.RoundRobin {
		return w.rounds.OfStage(w.Stage)
	}
	return w.rounds
}

// meetings lists the pairs of a round: its tables of two, or its challenges.
func (s *season) meetings(r *round.Round) (pairs [][]events.PlayerID) {
	for _, seats := range r.Tables {
		if len(seats) == 2 {
			pairs = append(pairs, round.Players(seats))
		}
	}
	if r.Method != plan.Challenges {
		return pairs
	}
	for _, game := range s.gamesIn(r.Round) {
		if parts := s.games[game]; len(parts) == 2 && !parts[0].Void {
			pairs = append(pairs, []events.PlayerID{parts[0].Player, parts[1].Player})
		}
	}
	return pairs
}

func (w *draw) drawsAhead() int {
	if !w.staged() {
		return math.MaxInt
	}
	return len(slices.DeleteFunc(w.toCome()[1:], func(stage int) bool { return !slices.Contains(plan.InPairs, w.plan.Stage(stage).Tables) }))
}
