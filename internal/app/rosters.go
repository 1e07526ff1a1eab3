package app

import (
	"skald/campaign"
	"skald/internal/command/ledger"
	"skald/internal/command/roster"
	"skald/internal/view"
	"skald/projections"
)

// The operations on rosters and items.
var (
	ImportRoster = define("import-roster", "Store a roster", "PUT /campaigns/{campaign}/players/{player}/roster", Player, Writing, importRoster)

	SetUnit = playerCommand("set-unit", "Change a roster's unit", "POST /campaigns/{campaign}/players/{player}/roster/units", Player,
		func(c roster.SetUnit) string { return c.Player })
	AllowPoints = playerCommand("allow-points", "Allow a player more points", "PUT /campaigns/{campaign}/players/{player}/allowance", Organiser,
		func(c roster.AllowPoints) string { return c.Player })
	UpgradeUnit = playerCommand("upgrade-unit", "Upgrade a unit", "POST /campaigns/{campaign}/players/{player}/upgrades", Player,
		func(c roster.UpgradeUnit) string { return c.Player })
	SwearEnemy = playerCommand("swear-enemy", "Name a sworn enemy", "POST /campaigns/{campaign}/players/{player}/enemies", Player,
		func(c roster.SwearEnemy) string { return c.Player })

	NameItem = playerCommand("name-item", "Name an item", "POST /campaigns/{campaign}/players/{player}/item-names", Player,
		func(c ledger.NameItem) string { return c.Player })
	UseItem = playerCommand("use-item", "Use an item up", "POST /campaigns/{campaign}/players/{player}/item-uses", Player,
		func(c ledger.UseItem) string { return c.Player })
	TradeItems = playerCommand("trade-items", "Trade items", "POST /campaigns/{campaign}/players/{player}/trades", Player,
		func(c ledger.TradeItems) string { return c.Player })

	RollLoot = commandThen("roll-loot", "Roll for an item", "POST /campaigns/{campaign}/players/{player}/loot-rolls", Player,
		func(c *projections.Campaign, in ledger.RollLoot, d campaign.Decision) (out Rolled, err error) {
			out.PlayerDone, err = playerDone(c, in.Player, d)
			if len(out.Profile.Rolls) > 0 {
				out.LootRoll = out.Profile.Rolls[len(out.Profile.Rolls)-1]
			}
			return out, err
		})
)

// PlayerDone is [Done] with the player whose roster or items the command changed.
type PlayerDone struct {
	Profile view.Profile `json:"profile"`
	Done
}

// Rolled is [PlayerDone] with a roll for an item.
type Rolled struct {
	view.LootRoll
	PlayerDone
}

func playerCommand[C campaign.Command](name, summary, route string, role Role, player func(C) string) Op[C, PlayerDone] {
	return commandThen(name, summary, route, role, func(c *projections.Campaign, in C, d campaign.Decision) (PlayerDone, error) {
		return playerDone(c, player(in), d)
	})
}

func playerDone(c *projections.Campaign, player string, d campaign.Decision) (PlayerDone, error) {
	profile, err := view.ShowPlayer(c.Loaded, player)
	if err != nil {
		return PlayerDone{}, err
	}
	did, err := done(c, d)
	return PlayerDone{profile, did}, err
}
