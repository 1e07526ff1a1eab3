package app

import (
	"cmp"
	"context"

	"skald/internal/command/members"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/view"
	"skald/projections"
)

// StatsBy says which statistics are wanted.
type StatsBy struct {
	By     string `json:"by" enum:"faction,scenario,opponent"`
	Player string `json:"player,omitempty" doc:"Only this player's games. By opponent, it is the caller if left out."`
}

// The operations on what players play, and how they fare.
var (
	SetFaction = seasonCommand[members.SetFaction]("set-faction", "Set a player's faction", "PUT /campaigns/{campaign}/players/{player}/faction", Player)
	ShowStats  = define("show-stats", "See the statistics", "GET /campaigns/{campaign}/stats", Spectator, Views, showStats)
)

func showStats(ctx context.Context, a *App, caller Caller, in StatsBy) ([]view.Stat, error) {
	if names.Key(in.By) == view.ByOpponent {
		in.Player = cmp.Or(in.Player, caller.As)
		if in.Player == "" {
			return nil, fault.New(fault.Usage, "opponents are those of one player").Try("Name the player.")
		}
	}
	return read(ctx, a, caller, func(c *projections.Campaign) ([]view.Stat, error) { return view.Stats(c.Loaded, in.By, in.Player) })
}

// OnePlayer names a player.
type OnePlayer struct {
	Player string `json:"player"`
}

// The operations on people.
var (
	AddPlayers      = seasonCommand[members.AddPlayers]("add-players", "Add players", "POST /campaigns/{campaign}/players", Organiser)
	RenamePlayer    = seasonCommand[members.RenamePlayer]("rename-player", "Rename a player", "PUT /campaigns/{campaign}/players/{player}/name", Player)
	DropPlayer      = seasonCommand[members.DropPlayer]("drop-player", "Drop a player", "DELETE /campaigns/{campaign}/players/{player}", Player)
	AddOrganiser    = seasonCommand[members.AddOrganiser]("add-organiser", "Name an organiser", "POST /campaigns/{campaign}/organisers", Organiser)
	RemoveOrganiser = seasonCommand[members.RemoveOrganiser]("remove-organiser", "Remove an organiser",
		"DELETE /campaigns/{campaign}/organisers/{name}", Organiser)
	SetTeam = seasonCommand[members.SetTeam]("set-team", "Set a team", "PUT /campaigns/{campaign}/teams/{team}", Organiser)

	ShowPlayer = query("show-player", "See a player", "GET /campaigns/{campaign}/players/{player}", Spectator,
		func(c *projections.Campaign, in OnePlayer) (view.Profile, error) {
			return view.ShowPlayer(c.Loaded, in.Player)
		})
)
