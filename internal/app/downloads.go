package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/files/results"
	"skald/internal/files/sheet"
	"skald/internal/render/report"
	"skald/internal/render/svg"
	"skald/internal/state"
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

// ReportAs chooses a game and its report's format.
type ReportAs struct {
	Game   events.GameID `json:"game"`
	Format string        `json:"format" doc:"html or md."`
}

// The operations that write files.
var (
	DownloadTable  = query("download-table", "Download a table", "GET /campaigns/{campaign}/tables/{table}", Spectator, downloadTable)
	DownloadReport = query("download-report", "Download a battle report", "GET /campaigns/{campaign}/games/{game}/report", Spectator, downloadReport)
	DownloadBoard  = query("download-board", "Download a game's board as SVG", "GET /campaigns/{campaign}/games/{game}/board", Spectator, downloadBoard)

	// DownloadSite is for organisers, since it replays every game while writers wait.
	DownloadSite = define("download-site", "Download the campaign as a zipped site", "GET /campaigns/{campaign}/site", Organiser, Views,
		func(ctx context.Context, a *App, caller Caller, _ None) (Download, error) {
			return read(ctx, a, caller, func(c *projections.Campaign) (Download, error) {
				site, err := siteOf(c)
				if err != nil {
					return Download{}, err
				}
				data, err := site.Zip(a.options.Now())
				return download(c, "site", "zip", data), err
			})
		})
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
		games, err := view.Games(c.Loaded)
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
	return sheet.Sheet{}, fault.New(fault.Usage, "no table is called %s", fault.Quote(in.Table)).Try("Choose standings, ledger or results.")
}

func downloadReport(c *projections.Campaign, in ReportAs) (Download, error) {
	battle, err := battleOf(c.Loaded, sourceOf(c), in.Game)
	if err != nil {
		return Download{}, err
	}
	var data []byte
	switch in.Format {
	case "html":
		data, err = report.HTML(battle)
	case "md":
		data = []byte(report.Markdown(battle))
	default:
		err = fault.New(fault.Usage, "a report cannot be written as %s", fault.Quote(in.Format)).TryCommand("Choose --format html or md.")
	}
	return download(c, string(battle.Game.ID), in.Format, data), err
}

func sourceOf(c *projections.Campaign) report.Source {
	return report.Source{Campaign: cmp.Or(c.Name, string(c.ID)), Head: c.Head()}
}

func battleOf(l *state.Loaded, source report.Source, id events.GameID) (b report.Battle, err error) {
	game, err := view.Show(l, id, view.Now{})
	if err != nil {
		return b, err
	}
	b = report.Battle{Source: source, Game: &game}
	if b.Frames, err = view.Replay(l, id); err != nil {
		return b, err
	}
	audit, err := view.AuditOf(l, id)
	b.Disputes = audit.Disputes
	return b, err
}

func siteOf(c *projections.Campaign) (site report.Site, err error) {
	site = report.Site{Source: sourceOf(c), Pages: map[string]string{}}
	site.Battle = func(id events.GameID) (report.Battle, error) {
		return projections.Ask(c, func(l *state.Loaded) (report.Battle, error) { return battleOf(l, site.Source, id) })
	}
	if site.Overview, err = view.ShowCampaign(c.Loaded); err != nil {
		return site, err
	}
	if site.Rounds, err = view.Rounds(c.Loaded); err != nil {
		return site, err
	}
	if site.Standings, err = view.Standings(c.Loaded); err != nil {
		return site, err
	}
	// Only those in the standings get a page, but the ledger may name a drop-out whose results were voided.
	for _, player := range c.Players {
		site.Pages[player.Name] = "index.html"
		if slices.ContainsFunc(site.Standings, func(row view.Standing) bool { return row.Player == player.Name }) {
			site.Pages[player.Name] = fmt.Sprintf("players/%s.html", player.ID)
		}
	}
	if site.Ledger, err = c.Ledger(""); err != nil {
		return site, err
	}
	if site.Walkovers, err = view.Walkovers(c.Loaded); err != nil {
		return site, err
	}
	site.Games, err = view.Games(c.Loaded)
	return site, err
}

func downloadBoard(c *projections.Campaign, in GameAt) (Download, error) {
	moment, err := in.Moment()
	if err != nil {
		return Download{}, err
	}
	game, err := view.Show(c.AtRevision(in.Revision), in.Game, moment)
	if err != nil {
		return Download{}, err
	}
	if game.Map == nil {
		return Download{}, fault.New(fault.Impossible, "game %s has no board before its start", game.ID).Try("Choose a later moment.")
	}
	return download(c, string(game.ID)+"-board", "svg", []byte(svg.Board(&game, svg.Options{})+"\n")), nil
}
