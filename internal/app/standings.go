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
}

// ShowStandings ranks the players.
var ShowStandings = query("show-standings", "See the standings", "GET /campaigns/{campaign}/standings", Spectator,
	func(c *projections.Campaign, _ None) (s Standings, err error) {
		s.Campaign = c.State().Name
		if s.Rows, err = c.Standings(); err == nil {
			s.Open, err = c.Unconfirmed()
		}
		return s, err
	})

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
