package app

import (
	"skald/internal/command/ledger"
	"skald/internal/command/roster"
	"skald/internal/view"
	"skald/projections"
)

// OneUnit names a unit that a player has, or had.
type OneUnit struct {
	Player string `json:"player"`
	Unit   string `json:"unit"`
}

// SomePlayers names the players of a game that is yet to be reported.
type SomePlayers struct {
	Players []string `json:"players"`
}

// The operations on what units go through, and on what can be bought.
var (
	RemoveUnit = playerCommand("remove-unit", "Dismiss a unit", "DELETE /campaigns/{campaign}/players/{player}/roster/units/{unit}", Player,
		func(c roster.Remove) string { return c.Player })
	FieldUnits = playerCommand("field-units", "Say who fought in a game", "PUT /campaigns/{campaign}/games/{game}/armies/{player}", Player,
		func(c roster.Field) string { return c.Player })
	ReportAfterGame = command[roster.AfterGame]("report-after-game", "Report totals with who fought", "POST /campaigns/{campaign}/after-games", Player)
	RollOwed        = playerCommand("roll-owed", "Make a roll that is owed", "POST /campaigns/{campaign}/players/{player}/rolls", Player,
		func(c ledger.RollOwed) string { return c.Player })
	TakeOffer = playerCommand("take-offer", "Buy what is on offer", "POST /campaigns/{campaign}/players/{player}/purchases", Player,
		func(c ledger.TakeOffer) string { return c.Player })

	ListWares = query("list-wares", "See what a player can buy", "GET /campaigns/{campaign}/players/{player}/offers", Spectator,
		func(c *projections.Campaign, in OnePlayer) ([]view.Ware, error) {
			return view.ForSale(c.Loaded, in.Player)
		})

	ShowArmies = query("show-armies", "See who fought in a game of totals", "GET "+gamePath+"/armies", Spectator,
		func(c *projections.Campaign, in OneGame) (view.Armies, error) {
			return view.ArmiesIn(c.Loaded, in.Game)
		})

	ListReadyUnits = query("list-ready-units", "See who could fight in a game", "GET /campaigns/{campaign}/ready-units", Spectator,
		func(c *projections.Campaign, in SomePlayers) (view.Armies, error) {
			return view.ArmiesFor(c.Loaded, in.Players)
		})

	ShowKits = query("show-kits", "See the items that a game's players carry", "GET "+gamePath+"/items", Spectator,
		func(c *projections.Campaign, in OneGame) ([]view.Kit, error) { return view.Kits(c.Loaded, in.Game) })

	ShowUnit = query("show-unit", "See a unit's story", "GET /campaigns/{campaign}/players/{player}/roster/units/{unit}", Spectator,
		func(c *projections.Campaign, in OneUnit) (view.UnitStory, error) {
			return view.ShowUnit(c.Loaded, in.Player, in.Unit)
		})
)
