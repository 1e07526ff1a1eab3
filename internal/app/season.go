package app

import (
	"cmp"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/ledger"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/command/roster"
	"skald/internal/command/rounds"
	"skald/internal/view"
	"skald/projections"
)

// Done is what a command about the season did, and what the campaign waits for now.
type Done struct {
	Did      []string    `json:"did" doc:"What it did, in sentences."`
	Warnings []string    `json:"warnings,omitempty"`
	Tasks    []view.Task `json:"tasks"`
}

// RoundDone is [Done] with the round that the command changed.
type RoundDone struct {
	view.Round
	Done
}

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

// OnePlayer names a player.
type OnePlayer struct {
	Player string `json:"player"`
}

// OneRound names a round, or with 0 the latest.
type OneRound struct {
	Round int `json:"round"`
}

// The operations on people.
var (
	AddPlayers      = deed[members.AddPlayers]("add-players", "Add players", "POST /campaigns/{campaign}/players", Organiser)
	RenamePlayer    = deed[members.RenamePlayer]("rename-player", "Rename a player", "PUT /campaigns/{campaign}/players/{player}/name", Player)
	DropPlayer      = deed[members.DropPlayer]("drop-player", "Drop a player", "DELETE /campaigns/{campaign}/players/{player}", Player)
	AddOrganiser    = deed[members.AddOrganiser]("add-organiser", "Name an organiser", "POST /campaigns/{campaign}/organisers", Organiser)
	RemoveOrganiser = deed[members.RemoveOrganiser]("remove-organiser", "Remove an organiser", "DELETE /campaigns/{campaign}/organisers/{name}", Organiser)
	SetTeam         = deed[members.SetTeam]("set-team", "Set a team", "PUT /campaigns/{campaign}/teams/{team}", Organiser)

	ShowPlayer = query("show-player", "See a player", "GET /campaigns/{campaign}/players/{player}", Spectator,
		func(c *projections.Campaign, in OnePlayer) (view.Profile, error) {
			return view.ShowPlayer(c.Loaded, in.Player)
		})
)

// The operations on rounds.
var (
	PairRound    = roundDeed[rounds.Pair]("pair-round", "Pair a round", "POST /campaigns/{campaign}/rounds")
	SwapSeats    = roundDeed[rounds.SwapSeats]("swap-seats", "Swap two seats", "POST /campaigns/{campaign}/open-round/swaps")
	AddTable     = roundDeed[rounds.AddTable]("add-table", "Add a table", "POST /campaigns/{campaign}/open-round/tables")
	CloseRound   = roundDeed[rounds.Close]("close-round", "Close a round", "POST /campaigns/{campaign}/open-round/closing")
	CancelRound  = deed[rounds.Cancel]("cancel-round", "Take a round's pairing back", "DELETE /campaigns/{campaign}/open-round", Organiser)
	Forfeit      = deed[rounds.Forfeit]("forfeit", "Record a forfeit", "POST /campaigns/{campaign}/forfeits", Organiser)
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

// The operations on rosters and items.
var (
	ImportRoster = define("import-roster", "Store a roster", "PUT /campaigns/{campaign}/players/{player}/roster", Player, Writing, importRoster)

	SetUnit = playerDeed("set-unit", "Change a roster's unit", "POST /campaigns/{campaign}/players/{player}/roster/units", Player,
		func(c roster.SetUnit) string { return c.Player })
	AllowPoints = playerDeed("allow-points", "Allow a player more points", "PUT /campaigns/{campaign}/players/{player}/allowance", Organiser,
		func(c roster.AllowPoints) string { return c.Player })
	UpgradeUnit = playerDeed("upgrade-unit", "Upgrade a unit", "POST /campaigns/{campaign}/players/{player}/upgrades", Player,
		func(c roster.UpgradeUnit) string { return c.Player })
	SwearEnemy = playerDeed("swear-enemy", "Name a sworn enemy", "POST /campaigns/{campaign}/players/{player}/enemies", Player,
		func(c roster.SwearEnemy) string { return c.Player })

	NameItem = playerDeed("name-item", "Name an item", "POST /campaigns/{campaign}/players/{player}/item-names", Player,
		func(c ledger.NameItem) string { return c.Player })
	UseItem = playerDeed("use-item", "Use an item up", "POST /campaigns/{campaign}/players/{player}/item-uses", Player,
		func(c ledger.UseItem) string { return c.Player })
	TradeItems = playerDeed("trade-items", "Trade items", "POST /campaigns/{campaign}/players/{player}/trades", Player,
		func(c ledger.TradeItems) string { return c.Player })

	RollLoot = commandThen("roll-loot", "Roll for an item", "POST /campaigns/{campaign}/players/{player}/loot-rolls", Player,
		func(c *projections.Campaign, in ledger.RollLoot, d campaign.Decision) (out Rolled, err error) {
			if out.PlayerDone, err = playerDone(c, in.Player, d); len(out.Profile.Rolls) > 0 {
				out.LootRoll = out.Profile.Rolls[len(out.Profile.Rolls)-1]
			}
			return out, err
		})
)

func deed[C campaign.Command](name, summary, route string, role Role) Op[C, Done] {
	return commandThen(name, summary, route, role, func(c *projections.Campaign, _ C, d campaign.Decision) (Done, error) { return done(c, d) })
}

func roundDeed[C campaign.Command](name, summary, route string) Op[C, RoundDone] {
	return commandThen(name, summary, route, Organiser, func(c *projections.Campaign, _ C, d campaign.Decision) (RoundDone, error) {
		round, errRound := view.ShowRound(c.Loaded, 0)
		did, err := done(c, d)
		return RoundDone{round, did}, cmp.Or(errRound, err)
	})
}

func playerDeed[C campaign.Command](name, summary, route string, role Role, player func(C) string) Op[C, PlayerDone] {
	return commandThen(name, summary, route, role, func(c *projections.Campaign, in C, d campaign.Decision) (PlayerDone, error) {
		return playerDone(c, player(in), d)
	})
}

func playerDone(c *projections.Campaign, player string, d campaign.Decision) (PlayerDone, error) {
	profile, errProfile := view.ShowPlayer(c.Loaded, player)
	did, err := done(c, d)
	return PlayerDone{profile, did}, cmp.Or(errProfile, err)
}

func done(c *projections.Campaign, d campaign.Decision) (Done, error) {
	happened := make([]events.Event, len(d.Events))
	for i, payload := range d.Events {
		happened[i].Payload, happened[i].Seq = payload, d.Before.Seq+uint64(i)+1
	}
	news, errNews := view.NewsOf(c.Loaded, happened)
	overview, err := view.ShowCampaign(c.Loaded)
	out := Done{Did: make([]string, len(news)), Warnings: d.Warnings, Tasks: overview.Tasks}
	for i := range news {
		out.Did[i] = news[i].Says
	}
	return out, cmp.Or(errNews, err)
}

// Warned returns the warnings.
func (d Done) Warned() []string { return d.Warnings }

// Warned returns the warnings.
func (s Surveyed) Warned() []string { return s.Warnings }
