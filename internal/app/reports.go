package app

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/render/report"
	"skald/internal/render/tabletop"
	"skald/internal/spool"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// photoInReport is the longest side of a photo in a report that is one file.
const photoInReport = 1024

// The operations that tell a campaign's story. They read the store for its photos.
var (
	DownloadReport = define("download-report", "Download a battle report", "GET "+gamePath+"/report", Spectator, Store, downloadReport)

	// DownloadSite is for organisers, since it replays every game while writers wait.
	DownloadSite = define("download-site", "Download the campaign as a zipped site", "GET /campaigns/{campaign}/site",
		Organiser, Store, downloadSite)
)

// ReportAs chooses a game and its report's format.
type ReportAs struct {
	Game   events.GameID `json:"game"`
	Format string        `json:"format" doc:"html, md or gif."`
}

// Site is a [Download] that may be too large for memory.
type Site struct {
	Name string     `json:"name"`
	Type string     `json:"type"`
	Data spool.File `json:"data"`
}

// Carried returns the file, for a front end that streams it.
func (s *Site) Carried() *spool.File { return &s.Data }

func downloadReport(ctx context.Context, a *App, caller Caller, in ReportAs) (file Download, err error) {
	var id events.CampaignID
	battle, err := read(ctx, a, caller, func(c *projections.Campaign) (report.Battle, error) {
		battle, err := battleOf(c.Loaded, sourceOf(c), in.Game, view.Story)
		if err == nil {
			id, file = c.ID, download(c, string(battle.Game.ID), in.Format, nil)
		}
		return battle, err
	})
	if err != nil {
		return file, err
	}
	switch in.Format {
	case "html":
		file.Data, err = report.HTML(battle, a.photoReader(ctx, id, photoInReport))
	case "md":
		file.Data = []byte(report.Markdown(battle))
	case "gif":
		err = a.engine.Unlocked(ctx, func() (err error) {
			file.Data, err = animate(ctx, battle)
			return err
		})
	default:
		err = fault.New(fault.Usage, "a report cannot be written as %s", fault.Quote(in.Format)).
			TryCommand("Choose --format html, md or gif.")
	}
	return file, err
}

func animate(ctx context.Context, battle report.Battle) ([]byte, error) {
	scenes := slices.DeleteFunc(battle.Scenes, func(scene view.Scene) bool { return scene.Game.Map == nil })
	if len(scenes) == 0 {
		return nil, fault.New(fault.Impossible, "game %s has nothing to replay before its start", battle.Game.ID)
	}
	return tabletop.GIF(ctx, scenes)
}

// photoReader leaves out a photo that is lost, so that the rest can still be told.
func (a *App) photoReader(ctx context.Context, id events.CampaignID, longest int) report.PhotoReader {
	return func(entry view.Photo) ([]byte, error) {
		data, err := a.readPhoto(ctx, id, entry, longest)
		if code := fault.CodeOf(err); code == fault.Damaged || code == fault.Malformed {
			return nil, nil
		}
		return data, err
	}
}

func downloadSite(ctx context.Context, a *App, caller Caller, _ None) (Site, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (Site, error) {
		site, err := siteOf(c)
		if err != nil {
			return Site{}, err
		}
		// No photo is shrunk, since that would let writers in while the games are being read.
		site.ReadPhoto = a.photoReader(ctx, c.ID, math.MaxInt)
		data, err := spool.Write(func(w io.Writer) error { return site.Zip(w, a.options.Now()) })
		return Site{string(c.ID) + "-site.zip", mediaTypes["zip"], data}, err
	})
}

func sourceOf(c *projections.Campaign) report.Source {
	return report.Source{Campaign: cmp.Or(c.Name, string(c.ID)), Origin: c.Origin.Hash, Head: c.Head()}
}

type teller func(*state.Loaded, events.GameID) ([]view.Scene, error)

func battleOf(l *state.Loaded, source report.Source, id events.GameID, tell teller) (b report.Battle, err error) {
	game, err := view.Show(l, id, view.Now{})
	if err != nil {
		return b, err
	}
	b = report.Battle{Source: source, Game: &game}
	if b.Scenes, err = tell(l, id); err != nil {
		return b, err
	}
	if b.Photos, err = view.Photos(l, id); err != nil {
		return b, err
	}
	if b.Kits, err = view.Kits(l, id); err != nil {
		return b, err
	}
	audit, err := view.AuditOf(l, id)
	b.Disputes = audit.Disputes
	return b, err
}

func siteOf(c *projections.Campaign) (site report.Site, err error) {
	site = report.Site{Source: sourceOf(c), Pages: map[string]string{}}
	site.Battle = func(id events.GameID) (report.Battle, error) {
		return projections.Ask(c, func(l *state.Loaded) (report.Battle, error) { return battleOf(l, site.Source, id, view.StoryOrEnding) })
	}
	if site.Overview, err = view.ShowCampaign(c.Loaded); err != nil {
		return site, err
	}
	if site.Rounds, err = view.Rounds(c.Loaded); err != nil {
		return site, err
	}
	if site.Course, err = view.ShowCourse(c.Loaded); err != nil {
		return site, err
	}
	if site.Challenges, err = view.Challenges(c.Loaded); err != nil {
		return site, err
	}
	if site.Standings, err = view.Standings(c.Loaded); err != nil {
		return site, err
	}
	if site.Teams, err = view.TeamStandings(c.Loaded, 0); err != nil {
		return site, err
	}
	if site.Versions, err = view.Versions(c.Loaded); err != nil {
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
	if site.Workings, err = allWorkings(c); err != nil {
		return site, err
	}
	if site.Units, err = view.UnitStories(c.Loaded); err != nil {
		return site, err
	}
	if site.Walkovers, err = view.Walkovers(c.Loaded); err != nil {
		return site, err
	}
	if site.Photos, err = view.Photos(c.Loaded, ""); err != nil {
		return site, err
	}
	if err := addWar(c, &site); err != nil {
		return site, err
	}
	site.Games, err = view.Games(c.Loaded)
	return site, err
}
