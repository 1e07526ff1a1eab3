//go:build screenshots

package web_test

import (
	"cmp"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"skald/internal/app"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

var folder = flag.String("to", "", "the folder for the pictures")

func (d *device) shoot(name string, action chromedp.Action[[]byte]) {
	d.t.Helper()
	picture, err := chromedp.Run(d.ctx, action)
	if err = cmp.Or(err, os.MkdirAll(*folder, 0o750)); err == nil {
		err = os.WriteFile(filepath.Join(*folder, name+".png"), picture, 0o600)
	}
	if err != nil {
		d.t.Fatal(err)
	}
}

func previewRuling(d *device) {
	d.t.Helper()
	d.open("/c/club/games/g8/dispute")
	d.tap("#ruling", "It did not happen")
	d.fill("#ruling [name=reason]", "Pearl agrees that the banner was never taken.")
	d.tap("#ruling", "See what would change")
	d.sees("#ruling", "What follows")
}

// TestScreenshots makes the README's pictures.
func TestScreenshots(t *testing.T) {
	c := midSeason(t)
	amber, organiser := c.device(c.Invite("Amber").Code, 390, 760), c.device(c.server.Key, 1100, 900)
	amber.open("/c/club/games/g9")
	amber.shoot("table", chromedp.CaptureScreenshot())
	amber.tap("#picture", "Saurus Warriors")
	amber.sees("dialog[open]", "Casualties")
	amber.shoot("unit", chromedp.CaptureScreenshot())
	amber.prefer("dark")
	amber.open("/c/club/standings")
	amber.shoot("standings", chromedp.CaptureScreenshot())

	organiser.open("/c/club/games/g8/replay?by=turn&action=41")
	organiser.shoot("replay", chromedp.CaptureScreenshot())
	previewRuling(organiser)
	organiser.until("the preview in view", `scrollBy(0, document.querySelector(".diff").getBoundingClientRect().top - 12), true`)
	organiser.shoot("ruling", chromedp.CaptureScreenshot())
}

// TestScreenshotsOfAMap pictures the war of the demo.
func TestScreenshotsOfAMap(t *testing.T) {
	c := &club{Skald: skaldtest.New(t), t: t}
	c.Must("demo", "--map")
	c.server, _ = c.Serve(server.Options{Names: []string{clubHost}})
	amber := c.device(c.Invite("Amber").Code, 1100, 1030)
	amber.open("/c/borders/map?land=mill-vale")
	amber.shoot("map", chromedp.CaptureScreenshot())
}

// look pictures the page on a phone and on a laptop, and fails if it is wider than either.
func (d *device) look(name string) {
	d.t.Helper()
	for size, width := range map[string]int64{"phone": 390, "laptop": 1200} {
		d.resize(width, 800)
		if wide := await[int64](d, "the width", "document.documentElement.scrollWidth"); wide > width {
			d.t.Errorf("%s is %d wide on a %s", name, wide, size)
		}
		d.resize(width, await[int64](d, "the height", `Math.min(4000, document.querySelector("dialog[open]") ? 800 : document.documentElement.scrollHeight)`))
		d.shoot(size+"-"+name, chromedp.CaptureScreenshot())
	}
	d.resize(390, 800)
}

// TestGalleryOfPages pictures every page, to be looked over.
func TestGalleryOfPages(t *testing.T) {
	c := midSeason(t)
	c.Import("scenario lustria/first-blood\nplayer Amber\nplayer Pearl\nunit hydra type=monster wounds=5 cost=160\n", "--friendly")
	amber, organiser, nobody := c.phone(c.Invite("Amber").Code), c.phone(c.server.Key), c.phone("")
	for visitor, pages := range map[*device]map[string]string{
		nobody: {"welcome": "/", "refusal": "/c/club"},
		amber: {
			"me": "/c/club", "standings": "/c/club/standings", "games": "/c/club/games", "player": "/c/club/player?name=Pearl",
			"scenarios": "/c/club/scenarios", "scenario": "/c/club/scenarios/lustria/locating-the-crater", "report": "/c/club/report", "begin": "/c/club/report?how=live",
			"muster": "/c/club/games/g10", "table": "/c/club/games/g9", "sheet": "/c/club/games/g9/sheet", "totals": "/c/club/games/g9/totals",
			"result": "/c/club/games/g1", "replay": "/c/club/games/g9/replay?action=40", "audit": "/c/club/games/g8/audit", "dispute": "/c/club/games/g9/dispute?action=40",
		},
		organiser: {
			"home": "/?all=1", "organise": "/c/club/organise", "files": "/c/club/files", "setup": "/new?from=club-league", "rules": "/c/club/rules",
			"stats": "/c/club/stats", "draw": "/c/club/games/g9/draw", "photos": "/c/club/games/g9/photos",
		},
	} {
		for name, path := range pages {
			visitor.open(path)
			visitor.look(name)
		}
	}
	previewRuling(organiser)
	organiser.look("ruling")
	organiser.open("/c/club/invitations")
	organiser.tap("#invite", "Everyone")
	organiser.sees(".passes", "Pearl")
	organiser.look("invitations")
	amber.prefer("dark")
	for _, button := range []string{"Saurus Warriors", "More"} {
		amber.open("/c/club/games/g9")
		amber.tap("main", button)
		amber.until("a sheet", `!!document.querySelector("dialog[open]")`)
		amber.look("table-" + strings.Fields(strings.ToLower(button))[0])
	}
}

// TestGalleryOfBoards pictures every scenario in the middle of a game.
func TestGalleryOfBoards(t *testing.T) {
	c := newClub(t, "Amber", "Jade")
	organiser := c.phone(c.server.Key)
	for _, id := range app.ScenarioIDs() {
		organiser.open("/c/club/games/" + string(c.Import(example(t, id, "1", 0.6)).ID))
		organiser.look("board-" + strings.ReplaceAll(id, "/", "-"))
	}
}
