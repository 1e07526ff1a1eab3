package sheets

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/state"
)

// facts are what a game is known by. The players are in the order of their ids, whichever side a row is told from.
type facts struct {
	players      [2]events.PlayerID
	scores       [2]int
	date         string
	round        int
	label, event string
	friendly     bool
}

func (f facts) ordered() facts {
	if f.players[0] > f.players[1] {
		slices.Reverse(f.players[:])
		slices.Reverse(f.scores[:])
	}
	f.label, f.event = names.Key(f.label), names.Key(f.event)
	return f
}

func (e *entry) facts() facts {
	return facts{e.ids, e.Scores, e.Date, e.round, e.Round, e.Event, e.Friendly}.ordered()
}

// meeting is who met, and when.
func (f facts) meeting() facts {
	f.scores = [2]int{}
	return f
}

func (f facts) totals() facts {
	return facts{players: f.players, scores: f.scores, friendly: f.friendly}
}
func (f facts) table() facts { return facts{players: f.players, round: f.round, friendly: f.friendly} }

// butFor leaves one of the players out.
func (f facts) butFor(seat int) facts {
	f.players[seat] = ""
	return f.ordered()
}

// occasion reports whether there is a date or a round to tell the game from others of the same players.
func (f facts) occasion() bool { return f.date != "" || f.round != 0 || f.label != "" }

// digestOf is kept with the game, so that the row is known again after a ruling or a new name. It must never change.
func digestOf(e *entry) events.Hash {
	players := []string{names.Key(e.Players[0]), names.Key(e.Players[1])}
	row := fmt.Sprintf("%q %d %q %d %q %q %q %q %t %t %t",
		players, e.Scores, e.Date, e.round, names.Key(e.Round), names.Key(e.Event),
		e.Scenario, names.Key(e.Winner), e.Drawn, e.Decisive, e.Friendly)
	if e.hasCounters() {
		row += fmt.Sprint(e.Counters)
	}
	return board.Digest("", events.Literal(row))
}

type storedGame struct {
	*state.Result
	facts   facts
	claimed bool // each game stands for one row, since equal rows each count
}

// shelf finds the stored games that no row has claimed yet.
type shelf[K comparable] map[K][]*storedGame

func (s shelf[K]) add(key K, g *storedGame) { s[key] = append(s[key], g) }

func (s shelf[K]) first(key K, fits func(*storedGame) bool) *storedGame {
	games := s[key]
	for len(games) > 0 && games[0].claimed {
		games = games[1:]
		s[key] = games
	}
	for _, g := range games {
		if !g.claimed && (fits == nil || fits(g)) {
			return g
		}
	}
	return nil
}

type index struct {
	byImport                                      shelf[events.Hash]
	byFacts, byMeeting, byTotals, byTable, byHalf shelf[facts]
}

func indexGames(l *state.Loaded) (index, error) {
	x := index{shelf[events.Hash]{}, shelf[facts]{}, shelf[facts]{}, shelf[facts]{}, shelf[facts]{}, shelf[facts]{}}
	games, err := l.EachGame(l.GameIDs())
	if err != nil {
		return x, err
	}
	for _, game := range games {
		g := &storedGame{Result: game.Result()}
		x.byImport.add(g.Import, g)
		if len(g.Seats) != 2 || g.Outcome == "" {
			continue
		}
		g.facts = facts{
			[2]events.PlayerID(g.Players()), [2]int{g.Seats[0].VP, g.Seats[1].VP},
			g.Played, g.Round, game.Opened.RoundLabel, game.Opened.Event, g.Friendly,
		}.ordered()
		x.byFacts.add(g.facts, g)
		if !g.Void {
			x.byMeeting.add(g.facts.meeting(), g)
			x.byTotals.add(g.facts.totals(), g)
			x.byHalf.add(g.facts.butFor(0), g)
			x.byHalf.add(g.facts.butFor(1), g)
			x.byTable.add(g.facts.table(), g)
		}
	}
	return x, nil
}

// tellsOf compares what is not among the facts.
func (e *entry) tellsOf(g *storedGame) bool {
	won := slices.ContainsFunc(g.Seats, func(seat state.Seat) bool { return seat.Won && seat.Player == e.winner() })
	drawn := !slices.ContainsFunc(g.Seats, func(seat state.Seat) bool { return seat.Won })
	return (e.Scenario == "" || e.Scenario == g.Scenario) && (e.Winner == "" || won) && (!e.Drawn || drawn) &&
		(!e.Decisive || g.Outcome == events.Decisive) && e.countersFit(g)
}
