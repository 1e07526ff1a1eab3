package app

import (
	"skald/events"
	"skald/internal/view"
	"skald/projections"
)

// Standings is a campaign's ranking.
type Standings struct {
	Campaign string          `json:"campaign" doc:"Its name."`
	Rows     []view.Standing `json:"rows"`
	Open     []events.GameID `json:"open" doc:"The games that do not count yet."`
	Pending  []view.Pending  `json:"pending" doc:"The results that wait for someone."`
}

// The operations on standings.
var (
	ShowStandings = query("show-standings", "See the standings", "GET /campaigns/{campaign}/standings", Spectator, standings)

	StandingsAfter = query("standings-after", "See the standings after a round", "GET /campaigns/{campaign}/rounds/{round}/standings", Spectator,
		func(c *projections.Campaign, in OneRound) ([]view.Standing, error) {
			return view.StandingsAfter(c.Loaded, in.Round)
		})

	ShowGlory = query("show-glory", "See everyone's Glory over time", "GET /campaigns/{campaign}/glory", Spectator,
		func(c *projections.Campaign, _ None) (view.Progress, error) { return view.GloryOverTime(c.Loaded) })
)

func standings(c *projections.Campaign, _ None) (s Standings, err error) {
	s.Campaign = c.Name
	if s.Rows, err = c.Standings(); err != nil {
		return s, err
	}
	s.Open = append([]events.GameID{}, c.Open...)
	s.Pending, err = view.ListPending(c.Loaded)
	return s, err
}
