package app

import (
	"skald/campaign"
	"skald/events"
	"skald/projections"
)

// Standings is a campaign's ranking.
type Standings struct {
	Campaign string              `json:"campaign" doc:"Its name."`
	Rows     []campaign.Standing `json:"rows"`
	Open     []events.GameID     `json:"open" doc:"The games that do not count yet."`
	Pending  []campaign.Pending  `json:"pending" doc:"The results that wait for someone."`
}

// The operations on standings.
var (
	ShowStandings = query("show-standings", "See the standings", "GET /campaigns/{campaign}/standings", Spectator, standings)

	StandingsAfter = query("standings-after", "See the standings after a round", "GET /campaigns/{campaign}/rounds/{round}/standings", Spectator,
		func(c *projections.Campaign, in OneRound) ([]campaign.Standing, error) {
			return campaign.StandingsAfter(c, in.Round)
		})

	ShowGlory = query("show-glory", "See everyone's Glory over time", "GET /campaigns/{campaign}/glory", Spectator,
		func(c *projections.Campaign, _ None) (campaign.Progress, error) { return campaign.GloryOverTime(c) })
)

func standings(c *projections.Campaign, _ None) (s Standings, err error) {
	s.Campaign = c.State().Name
	if s.Rows, err = c.Standings(); err != nil {
		return s, err
	}
	if s.Open, err = c.Unconfirmed(); err == nil {
		s.Pending, err = c.Pending()
	}
	return s, err
}

// LedgerOf chooses one player's entries, or everyone's.
type LedgerOf struct {
	Player string `json:"player,omitempty"`
}

// ShowLedger lists entries, oldest first.
var ShowLedger = query("show-ledger", "See the ledger", "GET /campaigns/{campaign}/ledger", Spectator,
	func(c *projections.Campaign, in LedgerOf) ([]campaign.Entry, error) {
		if in.Player == "" {
			return c.Ledger("")
		}
		player, err := new(c.State()).FindPlayer(in.Player)
		if err != nil {
			return nil, err
		}
		return c.Ledger(player)
	})
