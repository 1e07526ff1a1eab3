package app

import (
	"skald/events"
	"skald/internal/command/dispute"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// The operations that record a game.
var (
	NewGame     = command[play.New]("new-game", "Begin a game", "POST /campaigns/{campaign}/games", Player)
	ImportGame  = command[play.Import]("import-game", "Import a battle log", "POST /campaigns/{campaign}/battle-logs", Player)
	Act         = command[play.Act]("act", "Record actions", "POST /campaigns/{campaign}/games/{game}/actions", Player)
	Strike      = command[play.Strike]("strike", "Strike an action", "DELETE /campaigns/{campaign}/games/{game}/actions/{action}", Player)
	Amend       = command[play.Amend]("amend", "Amend an action", "PUT /campaigns/{campaign}/games/{game}/actions/{action}", Player)
	AbandonGame = command[dispute.Abandon]("abandon-game", "Abandon a game", "POST /campaigns/{campaign}/games/{game}/abandonment", Organiser)
	ConfirmGame = command[play.Confirm]("confirm-game", "Confirm a game", "POST /campaigns/{campaign}/games/{game}/confirmation", Player)
)

// The operations that look at games.
var (
	ListGames = listing("list-games", "List the games", "GET /campaigns/{campaign}/games", Spectator,
		func(_ *App, c *projections.Campaign, _ None, page projections.Page) ([]view.Game, int, error) {
			return c.GamesOf("", page)
		})

	ListPlayerGames = listing("list-player-games", "List a player's games", "GET /campaigns/{campaign}/players/{player}/games", Spectator,
		func(_ *App, c *projections.Campaign, in OnePlayer, page projections.Page) ([]view.Game, int, error) {
			player, err := c.FindPlayer(in.Player)
			if err != nil {
				return nil, 0, err
			}
			return c.GamesOf(player, page)
		})

	ListOpenGames = query("list-open-games", "List the games that are not confirmed", "GET /campaigns/{campaign}/open-games", Spectator,
		func(c *projections.Campaign, _ None) ([]events.GameID, error) {
			return append([]events.GameID{}, c.Open...), nil
		})

	ListWaitingGames = query("list-waiting-games", "List the open and disputed games", "GET "+campaignPath+"/waiting-games", Spectator,
		func(c *projections.Campaign, _ None) ([]view.Game, error) {
			return view.TheseGames(c.Loaded, c.Waiting())
		})
	ShowGame = query("show-game", "See a game", "GET /campaigns/{campaign}/games/{game}", Spectator,
		func(c *projections.Campaign, in GameAt) (*Shown, error) {
			moment, err := in.moment()
			if err != nil {
				return nil, err
			}
			return show(c.AtRevision(in.Revision), in.Game, moment)
		})

	ListActions = query("list-actions", "List a game's actions", "GET /campaigns/{campaign}/games/{game}/actions", Spectator,
		func(c *projections.Campaign, in OneRevision) ([]view.Action, error) {
			return view.Actions(c.AtRevision(in.Revision), in.Game)
		})

	ReplayGame = listing("replay-game", "Replay a game turn by turn", "GET /campaigns/{campaign}/games/{game}/turns", Spectator,
		func(_ *App, c *projections.Campaign, in OneRevision, page projections.Page) ([]view.Frame, int, error) {
			return view.Replay(c.AtRevision(in.Revision), in.Game, page.Offset, page.Limit)
		})

	ExportGame = query("export-game", "Export a game's battle log", "GET /campaigns/{campaign}/games/{game}/log", Spectator,
		func(c *projections.Campaign, in OneRevision) (out BattleLog, err error) {
			out.Log, err = view.Export(c.AtRevision(in.Revision), in.Game)
			return out, err
		})
)

// OneGame names a game.
type OneGame struct {
	Game events.GameID `json:"game"`
}

// OneRevision names a game as it is in force, or as it was before a ruling.
type OneRevision struct {
	Game     events.GameID `json:"game"`
	Revision int           `json:"revision,omitempty" doc:"An earlier version of a corrected game, from 1."`
}

// GameAt names a game, now or at an earlier moment.
type GameAt struct {
	Game     events.GameID `json:"game"`
	At       string        `json:"at,omitempty" doc:"Just after round R, or its turn R.T, ended; 0 is the start."`
	Action   int           `json:"action,omitempty" doc:"Just after the action with this number."`
	Revision int           `json:"revision,omitempty" doc:"An earlier version of a corrected game, from 1."`
}

func (g GameAt) moment() (view.Moment, error) {
	switch {
	case g.At != "" && g.Action != 0:
		return nil, fault.New(fault.Usage, "a turn and an action are two moments").Try("Give one of them.")
	case g.Action != 0:
		return view.AfterAction(g.Action), nil
	case g.At == "":
		return view.Now{}, nil
	}
	at, err := battlelog.Moment(g.At)
	return view.AfterTurn(at), err
}

// BattleLog is a game's lines as now in force.
type BattleLog struct {
	Log string `json:"log"`
}

// Shown is a game, and what a hint at the next command has to know.
type Shown struct {
	view.Game
	Alone bool `json:"alone" doc:"Whether it is the only open game."`
}

func show(c *state.Loaded, id events.GameID, at view.Moment) (*Shown, error) {
	game, err := view.Show(c, id, at)
	if err != nil {
		return nil, err
	}
	return &Shown{game, len(c.Open) == 1 && c.Open[0] == game.ID}, nil
}

// ShowTimeline is what a replay steps through.
var ShowTimeline = query("show-timeline", "See a game's score action by action", "GET /campaigns/{campaign}/games/{game}/timeline", Spectator,
	func(c *projections.Campaign, in OneRevision) ([]view.Step, error) {
		return view.Timeline(c.AtRevision(in.Revision), in.Game)
	})

// GameOrigin tells a game from any that gets its id after a restore.
type GameOrigin struct {
	Origin events.Hash `json:"origin" doc:"Sent as Skald-Origin, it keeps a command from landing in another game."`
}

// ShowOrigin is for whoever holds commands back until the server can be reached.
var ShowOrigin = query("show-origin", "See a game's origin", "GET /campaigns/{campaign}/games/{game}/origin", Spectator,
	func(c *projections.Campaign, in OneGame) (GameOrigin, error) {
		g, err := c.Game(in.Game)
		if err != nil {
			return GameOrigin{}, err
		}
		return GameOrigin{g.Origin}, nil
	})
