package app

import (
	"skald/campaign"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/view"
	"skald/projections"
)

// The operations on rounds.
var (
	PairRound    = roundCommand[rounds.Pair]("pair-round", "Pair a round", "POST /campaigns/{campaign}/rounds")
	SwapSeats    = roundCommand[rounds.SwapSeats]("swap-seats", "Swap two seats", "POST /campaigns/{campaign}/open-round/swaps")
	AddTable     = roundCommand[rounds.AddTable]("add-table", "Add a table", "POST /campaigns/{campaign}/open-round/tables")
	CloseRound   = roundCommand[rounds.Close]("close-round", "Close a round", "POST /campaigns/{campaign}/open-round/closing")
	CancelRound  = seasonCommand[rounds.Cancel]("cancel-round", "Take a round's pairing back", "DELETE /campaigns/{campaign}/open-round", Organiser)
	Forfeit      = seasonCommand[rounds.Forfeit]("forfeit", "Record a forfeit", "POST /campaigns/{campaign}/forfeits", Organiser)
	ReportResult = command[play.ReportResult]("report-result", "Report a table's totals", "POST /campaigns/{campaign}/paper-results", Player)

	ListRounds = listing("list-rounds", "List the rounds", "GET /campaigns/{campaign}/rounds", Spectator,
		func(_ *App, c *projections.Campaign, _ None, page projections.Page) ([]view.Round, int, error) {
			rounds, err := view.TheseRounds(c.Loaded, page.Numbers(c.Round))
			return rounds, c.Round, err
		})
	ListForfeits = query("list-forfeits", "List the tables with a forfeit", "GET /campaigns/{campaign}/forfeits", Spectator,
		func(c *projections.Campaign, _ None) ([]view.Table, error) { return view.Forfeits(c.Loaded) })

	ShowRound = query("show-round", "See a round", "GET /campaigns/{campaign}/rounds/{round}", Spectator,
		func(c *projections.Campaign, in OneRound) (view.Round, error) {
			return view.ShowRound(c.Loaded, in.Round)
		})
)

// OneRound names a round, or with 0 the latest.
type OneRound struct {
	Round int `json:"round"`
}

// RoundDone is [Done] with the round that the command changed.
type RoundDone struct {
	view.Round
	Done
}

func roundCommand[C campaign.Command](name, summary, route string) Op[C, RoundDone] {
	return commandThen(name, summary, route, Organiser, func(c *projections.Campaign, _ C, d campaign.Decision) (RoundDone, error) {
		round, err := view.ShowRound(c.Loaded, 0)
		if err != nil {
			return RoundDone{}, err
		}
		did, err := done(c, d)
		return RoundDone{round, did}, err
	})
}
