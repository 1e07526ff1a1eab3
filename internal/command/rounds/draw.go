package rounds

import (
	"math"
	"math/rand/v2"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/pairing"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

func (w *draw) seatTheRest(rest []events.PlayerID) error {
	switch {
	case w.Method == plan.Challenges:
	case len(rest) == 1 && w.Method != plan.Teams:
		w.Byes = rest
	case w.Method == plan.ByHand:
		return w.seatPlaying(rest)
	case w.Method == plan.Everyone || w.Method == plan.Teams:
		return w.spread(rest)
	default:
		w.drawPairs()
	}
	return nil
}

// seatPlaying finds opponents for those who are to play anyone, and leaves the others out.
func (w *draw) seatPlaying(rest []events.PlayerID) error {
	others := state.Except(rest, w.playing)
	if w.playing != nil {
		shuffle(w.random, others)
	}
	queue := slices.Concat(w.playing, others)
	for len(queue) > 1 && slices.Contains(w.playing, queue[0]) {
		if err := w.add([]events.PlayerID{queue[0], queue[len(queue)-1]}); err != nil {
			return err
		}
		queue = queue[1 : len(queue)-1]
	}
	w.Away = append(w.Away, queue...)
	return nil
}

func (w *draw) checkPlaying() error {
	left := state.Except(w.playing, state.PlayersAt(slices.Concat(w.RoundPaired.Tables...)))
	if len(left) > 0 {
		return fault.New(fault.Impossible, "nobody is left to play %s", w.ListNames(left)).
			Try("Name an opponent, or set fewer tables.")
	}
	return nil
}

func (w *draw) spread(rest []events.PlayerID) error {
	most, err := mostSeats(w.Season, &w.RoundPaired)
	if err != nil {
		return err
	}
	shuffle(w.random, rest)
	groups := [][]events.PlayerID{rest}
	if w.Teams != nil {
		groups = [][]events.PlayerID{state.Except(rest, w.Teams[0].Players), state.Except(rest, w.Teams[1].Players)}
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
	players := w.ActivePlayers()
	if w.Method == plan.Swiss {
		// Shuffled first, so that a tie is not broken by who joined first.
		shuffle(w.random, players)
		players = w.Ranked(players)
	}
	draw := pairing.Draw
	if w.stage.Tables == plan.RoundRobin {
		draw = pairing.DrawOnce
	}
	drawn := draw(w.field(players), w.random)
	for _, pair := range drawn.Tables {
		w.RoundPaired.Tables = append(w.RoundPaired.Tables, state.TableOfPlayers(players[pair[0]], players[pair[1]]))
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
		place[player] = i
		if w.stage.AcrossTeams {
			f.Teams = append(f.Teams, w.Player(player).Team)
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
		for _, pair := range meetings(w.Season, r) {
			if met := places(pair); len(met) == 2 {
				f.Met = append(f.Met, [2]int(met))
			}
		}
	}
	f.Out, f.Playing = places(w.Away), places(w.playing)
	for _, seats := range w.RoundPaired.Tables {
		if seated := places(state.PlayersAt(seats)); len(seated) == 2 {
			f.Fixed = append(f.Fixed, [2]int(seated))
		} else {
			f.Out = append(f.Out, seated...)
		}
	}
	return f
}

// past lists the rounds whose meetings are not to be repeated. A round robin starts afresh.
func (w *draw) past() state.Rounds {
	if w.stage.Tables == plan.RoundRobin {
		return w.Rounds.OfStage(w.Stage)
	}
	return w.Rounds
}

// meetings lists the pairs of a round: its tables of two, or its challenges.
func meetings(s *season.Season, r *state.Round) (pairs [][]events.PlayerID) {
	for _, seats := range r.Tables {
		if len(seats) == 2 {
			pairs = append(pairs, state.PlayersAt(seats))
		}
	}
	if r.Method != plan.Challenges {
		return pairs
	}
	for _, result := range s.ResultsIn(r.Round) {
		if len(result.Seats) == 2 && !result.Void {
			pairs = append(pairs, result.Players())
		}
	}
	return pairs
}

func (w *draw) drawsAhead() int {
	if !w.Staged() {
		return math.MaxInt
	}
	return len(slices.DeleteFunc(w.StagesToCome()[1:], func(stage int) bool { return !slices.Contains(plan.InPairs, w.Plan.Stage(stage).Tables) }))
}

func shuffle[T any](random *rand.Rand, list []T) {
	random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
