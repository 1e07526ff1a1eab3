package app

import (
	"fmt"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/files/results"
	"skald/internal/files/sheet"
	"skald/internal/render/svg"
	"skald/internal/render/tabletop"
	"skald/internal/view"
	"skald/projections"
)

// Download is a file that Skald has written.
type Download struct {
	Name string `json:"name" doc:"A name to save it under, of plain letters."`
	Type string `json:"type" doc:"Its media type."`
	Data []byte `json:"data"`
}

var mediaTypes = map[string]string{
	"csv":  "text/csv; charset=utf-8",
	"md":   "text/markdown; charset=utf-8",
	"html": "text/html; charset=utf-8",
	"gif":  "image/gif",
	"png":  "image/png",
	"svg":  "image/svg+xml",
	"xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
	"zip":  "application/zip",
}

func download(c *projections.Campaign, what, format string, data []byte) Download {
	return Download{fmt.Sprintf("%s-%s.%s", c.ID, what, format), mediaTypes[format], data}
}

// TableAs chooses a table and its format.
type TableAs struct {
	Table  string `json:"table" doc:"standings, ledger or results."`
	Format string `json:"format" doc:"csv, xlsx or md."`
	Player string `json:"player,omitempty" doc:"For one player's ledger."`
}

// The operations that write files.
var (
	DownloadTable = query("download-table", "Download a table", "GET /campaigns/{campaign}/tables/{table}", Spectator, downloadTable)
	DownloadBoard = query("download-board", "Download a game's board as SVG", "GET /campaigns/{campaign}/games/{game}/board", Spectator, downloadBoard)
)

func downloadTable(c *projections.Campaign, in TableAs) (Download, error) {
	table, err := tableOf(c, in)
	if err != nil {
		return Download{}, err
	}
	data, err := table.As(in.Format)
	return download(c, in.Table, in.Format, data), err
}

func tableOf(c *projections.Campaign, in TableAs) (_ sheet.Sheet, err error) {
	switch in.Table {
	case "standings":
		rows, err := view.Standings(c.Loaded)
		return results.Standings(rows), err
	case "results":
		games, err := view.GamesInBrief(c.Loaded)
		if err != nil {
			return sheet.Sheet{}, err
		}
		walkovers, err := view.Walkovers(c.Loaded)
		return results.Games(games, walkovers), err
	case "ledger":
		var player events.PlayerID
		if in.Player != "" {
			if player, err = c.FindPlayer(in.Player); err != nil {
				return sheet.Sheet{}, err
			}
		}
		entries, err := c.Ledger(player)
		return results.Ledger(entries), err
	}
	return sheet.Sheet{}, fault.New(fault.Usage, "no table is called %s", fault.Quote(in.Table)).
		Try("Choose standings, ledger or results.")
}

func downloadBoard(c *projections.Campaign, in GameAt) (Download, error) {
	picture, err := showPicture(c, in)
	if err != nil {
		return Download{}, err
	}
	game := picture.Scene.Game
	if game.Map == nil {
		return Download{}, fault.New(fault.Impossible, "game %s has no board before its start", game.ID).
			Try("Choose a later moment.")
	}
	drawing := svg.Board(&game, svg.Options{})
	if picture.Scene.Drawn {
		drawing = tabletop.SVG(&picture.Scene, picture.Before)
	}
	return download(c, string(game.ID)+"-board", "svg", []byte(drawing+"\n")), nil
}
