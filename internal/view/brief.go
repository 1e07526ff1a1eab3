package view

import (
	"slices"

	"skald/events"
	"skald/internal/state"
)

// GamesInBrief is [Games] for a table of results. Of a settled game without teams it has only what the season knows, and no board is read.
func GamesInBrief(l *state.Loaded) ([]Game, error) {
	s, err := l.Season()
	if err != nil {
		return nil, err
	}
	games, waiting := make([]Game, len(s.Results)), l.Waiting()
	var others []events.GameID
	for i, r := range s.Results {
		_, waits := slices.BinarySearchFunc(waiting, r.Game, state.ByAge)
		if waits || r.Void || slices.ContainsFunc(r.Seats, func(seat state.Seat) bool { return seat.Team != "" }) {
			others = append(others, r.Game)
		} else {
			games[i] = briefOf(&l.Campaign, r)
		}
	}
	whole, err := TheseGames(l, others)
	for _, g := range whole {
		games[state.GameNumber(g.ID)-1] = g
	}
	return games, err
}

func briefOf(c *state.Campaign, r *state.Result) Game {
	g := Game{
		ID: r.Game, Scenario: r.Scenario, Played: r.Played, CampaignRound: r.Round, RoundLabel: r.RoundLabel, Event: r.Event,
		Friendly: r.Friendly, Status: Finished, Confirmed: true, Result: new(r.Outcome),
	}
	for _, seat := range r.Seats {
		g.Players = append(g.Players, Player{
			Name: c.PlayerName(seat.Player), Guest: seat.Player.IsGuest(), VP: seat.VP, CP: seat.CP, Counters: seat.Counters,
		})
		if seat.Won {
			g.Winner = new(c.PlayerName(seat.Player))
		}
	}
	return g
}
