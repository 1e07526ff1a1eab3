package web_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"skald/internal/app"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

const totals = "scenario lustria/first-blood\nplayer Amber\nplayer Jade\nstart\nresult Amber=640 Jade=110\n"

// drag carries a finger, or the mouse, from one spot of the screen to another.
func (d *device) drag(from, to [2]float64) {
	d.t.Helper()
	for i, spot := range [][2]float64{from, {(from[0] + to[0]) / 2, (from[1] + to[1]) / 2}, to, to} {
		if i >= 1 {
			time.Sleep(120 * time.Millisecond) // a finger that lifts at full speed is a fling, which swallows the next tap
		}
		var err error
		if d.touch {
			touch := input.DispatchTouchEventParams{
				Type:        []input.DispatchTouchEventType{"touchStart", "touchMove", "touchMove", "touchEnd"}[i],
				TouchPoints: []*input.TouchPoint{{X: spot[0], Y: spot[1]}}[:min(1, 3-i)],
			}
			_, err = chromedp.Call(d.ctx, input.DispatchTouchEvent, touch)
		} else {
			kind := []input.DispatchMouseEventType{"mousePressed", "mouseMoved", "mouseMoved", "mouseReleased"}[i]
			mouse := input.DispatchMouseEventParams{Type: kind, X: spot[0], Y: spot[1], Button: "left", ClickCount: 1}
			_, err = chromedp.Call(d.ctx, input.DispatchMouseEvent, mouse)
		}
		if err != nil {
			d.t.Fatal(err)
		}
	}
}

// middleOf waits for an element, and gives its middle on the screen.
func (d *device) middleOf(selector string) [2]float64 {
	d.t.Helper()
	const middle = `(box => box && [box.x + box.width / 2, box.y + box.height / 2])(document.querySelector(%s)?.getBoundingClientRect())`
	return await[[2]float64](d, selector, middle, selector)
}

// onTable gives the spot of the screen at shares of the table's width and depth, once that is in view.
func (d *device) onTable(x, y float64) [2]float64 {
	d.t.Helper()
	return await[[2]float64](d, "the table", `((table, x, y) => {
		table.scrollIntoView({block: "center"});
		const box = table.getBoundingClientRect();
		return [box.x + x * box.width, box.y + y * box.height];
	})(document.querySelector("#easel .table > path"), %s, %s)`, x, y)
}

// picture waits until a turn of g1 passes a test.
func (c *club) picture(d *device, at string, test func(view.Scene) bool) {
	c.t.Helper()
	var scene view.Scene
	for began := time.Now(); time.Since(began) < patience; time.Sleep(20 * time.Millisecond) {
		shown, err := app.ShowPicture.Call(c.t.Context(), c.server.App, app.Caller{Role: app.Organiser}, app.GameAt{Game: "g1", At: at})
		if scene = shown.Scene; err == nil && test(scene) {
			return
		}
	}
	notices := await[string](d, "the notices", `document.querySelector(".notices").innerText`)
	c.t.Fatalf("at %s the picture has %+v, %+v and %+v; the page says %q", at, scene.Terrain, scene.Pieces, scene.Arrows, notices)
}

func TestAPhoneDrawsAGameOfTotalsAndASpectatorReplaysIt(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(totals)
	receipts := c.Must("receipts")
	amber := c.phone(c.Invite("Amber").Code)
	amber.open("/c/club/games/g1")
	amber.tap("#pictures", "Draw the battle")
	for _, unit := range [][]string{{"Temple Guard", "Amber", "20"}, {"Wolves", "Jade", "5"}} {
		amber.fill("#figures [name=name]", unit[0])
		amber.fill("#figures [name=for]", unit[1])
		amber.fill("#figures [name=models]", unit[2])
		amber.tap("#figures", "Put it on the table")
		amber.sees("#chosen", unit[0])
	}
	wood := amber.onTable(0.15, 0.5)
	amber.drag(amber.middleOf("[data-terrain=wood]"), wood)
	c.picture(amber, "0", func(s view.Scene) bool { return len(s.Terrain) == 1 && s.Terrain[0].At.X < 13 })
	amber.sees("#chosen", "Wood")

	const guard, wolves = `.piece[data-key="temple-guard-1"]`, `.piece[data-key="wolves-1"]`
	amber.tap("#turns", "The next turn")
	amber.until("the first turn", `document.querySelector("#easel").dataset.at === "1.1"`)
	amber.wifi.become(down)
	to := amber.onTable(0.75, 0.4)
	amber.drag(amber.middleOf(guard), to)
	amber.upload("#snapping", c.Photo(3000, 300))
	amber.sees("#outbox", "1 photo and 1 change")
	amber.wifi.become(working)
	c.picture(amber, "1.1", func(s view.Scene) bool {
		at := s.Pieces[0].At
		return at != nil && 52 < at.X && at.X < 56 && len(s.Photos) == 1 && s.Photos[0].Width == 2048
	})
	amber.sees("#photos", "Photo by Amber")

	amber.tap("#turns", "The next turn")
	amber.until("the second turn", `document.querySelector("#easel").dataset.at === "1.2"`)
	to = amber.onTable(0.6, 0.6)
	amber.drag(amber.middleOf(wolves), to)
	amber.drag(amber.middleOf("[data-grip=turn]"), [2]float64{to[0] + 60, to[1]})
	amber.tap("#modes", "Charge")
	amber.onTable(0, 0)
	amber.drag(amber.middleOf(wolves), amber.middleOf(guard))
	amber.fill("#chosen", "piece temple-guard-1")
	amber.tap("#tools", "Lose a model")
	amber.fill(".caption textarea", "The wolves close in")
	amber.tap(".caption", "Save the caption")
	c.picture(amber, "1.2", func(s view.Scene) bool {
		turned := s.Pieces[1].Facing != nil && 75 <= *s.Pieces[1].Facing && *s.Pieces[1].Facing <= 105
		return turned && len(s.Arrows) == 1 && s.Pieces[0].Models == 19 && s.Pieces[0].At != nil && s.Caption == "The wolves close in"
	})
	amber.sees("#chosen", "19 of 20")
	if got := c.Must("receipts"); got != receipts {
		t.Errorf("the receipts were %s and are %s", receipts, got)
	}

	watcher := c.laptop(c.Invite("--spectators").Code)
	watcher.open("/c/club/games/g1/replay")
	watcher.sees("#stage", "Deployment")
	watcher.do(chromedp.KeyEvent(kb.ArrowRight))
	watcher.sees("#stage", "Amber’s turn")
	watcher.sees(".side.acting", "Amber")
	watcher.until("the photo", `document.querySelector("#photos img").naturalWidth === 640`)
	watcher.until("no motion where it is unwanted", `document.getAnimations().length === 0`)
	if _, err := chromedp.Call(watcher.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{}); err != nil {
		t.Fatal(err)
	}
	watcher.until("a watch on the pieces", `(document.addEventListener("refreshed", () => window.glided ||= document.getAnimations().length), true)`)
	watcher.do(chromedp.KeyEvent(kb.ArrowRight))
	watcher.until("the pieces to glide", `window.glided > 0`)
	watcher.sees("#caption", "The wolves close in")
	watcher.sees(".side.won", "640")
	watcher.open("/c/club/photos")
	watcher.sees("#gallery", "Amber")
}

func TestOnlyThoseWhoMaySeeACampaignGetItsPhotos(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(totals)
	photo := skaldtest.JSON[view.Photo](c.Skald, "photo", "add", "g1", c.Photo(64, 48))
	c.Must("campaign", "create", "other")
	c.With("--campaign", "other").Must("player", "add", "Onyx")
	outsider := c.With("--campaign", "other").Invite("Onyx").Code
	for _, name := range []string{string(photo.ID), string(photo.SHA256)} {
		for _, path := range []string{"/c/club/photos/NAME", "/c/other/photos/NAME", "/api/v1/campaigns/club/photos/NAME/file"} {
			for _, code := range []string{"", outsider} {
				if path := strings.Replace(path, "NAME", name, 1); c.reader(code).status(http.MethodGet, path, nil) < http.StatusBadRequest {
					t.Errorf("%s is served to %q", path, code)
				}
			}
		}
	}
	if _, err := app.SetVisibility.Call(t.Context(), c.server.App, app.Caller{Campaign: "club", Role: app.Organiser}, app.Visibility{Public: true}); err != nil {
		t.Fatal(err)
	}
	if got := c.reader("").status(http.MethodGet, "/c/club/photos/ph1", nil); got != http.StatusOK {
		t.Errorf("a public campaign's photo is answered with %d", got)
	}
}

func TestAPhotoIsTakenAtTheTableAndAnotherGivenAsEvidence(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race + "end-turn\n")
	jade := c.phone(c.Invite("Jade").Code)
	jade.open("/c/club/games/g1")
	c.Must("game", "draw", "g1", "--at", "0", "terrain", "wood", "20,10", "8x6")
	jade.until("the terrain on the board", `document.querySelector("#picture .ground")?.textContent === "wood"`)
	jade.wifi.become(down)
	jade.upload("#pictures", c.Photo(90, 60))
	jade.sees("#outbox", "1 photo")
	c.Must("act", "end-turn")
	jade.wifi.become(losingAnswers)
	for jade.wifi.lost.Load() == 0 {
		time.Sleep(20 * time.Millisecond)
	}
	jade.wifi.become(working)
	jade.until("the photo to be sent", `!document.querySelector("#outbox").innerText`)
	if photos := skaldtest.JSON[[]view.Photo](c.Skald, "photo", "list"); len(photos) != 1 || photos[0].At != "1.2" {
		t.Fatalf("the game has %+v", photos)
	}

	jade.open("/c/club/games/g1/dispute")
	jade.fill("#opening [name=reason]", "They were out of range")
	jade.upload("#opening", c.Photo(120, 60))
	jade.tap("#opening", "Open the dispute")
	jade.sees("#open", "out of range")
	jade.until("the evidence", `document.querySelector("#open img").naturalWidth === 120`)

	jade.open("/c/club/games/g1/photos")
	jade.lacks("[data-key=ph2] form")
	jade.fill("[data-key=ph1] [name=at]", "1.1")
	jade.sees("#toast", "Saved")
	jade.tap("[data-key=ph1]", "Remove it")
	jade.fill("[data-key=ph1] [name=reason]", "It shows a face")
	jade.tap("[data-key=ph1]", "Remove the photo")
	jade.sees("#album", "removed by Jade")
}

func TestACopiedLinkOpensTheSameMomentAfterARulingAndASignIn(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race + "casualties saurus 2\nend-turn\nexit wolves\nend-game\n")
	amber := c.phone(c.Invite("Amber").Code)
	amber.open("/c/club/games/g1/replay?action=10&by=turn")
	amber.sees("#stage", "Amber’s turn")
	amber.sees(".side.acting", "Amber")
	amber.tap("#actions", "Wolf Riders left")
	amber.sees("#moment", "Wolf Riders left")
	link := await[string](amber, "the link", `document.querySelector("#moment [data-address]").dataset.address`)

	c.Must("dispute", "open", "g1", "--by", "Jade", "--reason", "No losses")
	c.Must("dispute", "rule", "g1", "--strike", "9", "--reason", "Agreed")
	friend := c.phone("")
	friend.open(link)
	friend.sees("h1", "You need an invitation")
	friend.open("/join/" + c.Invite("--spectators").Code)
	friend.sees("#moment", "Wolf Riders left")
	friend.sees("#superseded", "version 1")

	page := c.reader(c.server.Key).page("/c/club/games/g1/replay")
	network, err := app.ShowNetwork.Call(t.Context(), c.server.App, app.Caller{Role: app.Organiser}, app.None{})
	if address := page.first("#moment").first("input").attr("data-address"); err != nil || !strings.HasPrefix(address, network.URL) {
		t.Errorf("the organiser copies %s, and players come by %s (%v)", address, network.URL, err)
	}
}

func TestAClaimSaysThatItsPhotoIsRemoved(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", c.File("club.yaml", "format: 1\nname: Club\nclaims:\n  painted: {made: between-games}\n"))
	c.Must("player", "add", "Amber")
	c.With("--as", "Amber").Must("claim", "make", "Amber", "painted", "--photo", c.Photo(90, 60))
	organiser := c.phone(c.server.Key)
	organiser.open("/c/club/organise")
	organiser.until("the photo", `!!document.querySelector("#tasks .evidence")`)
	c.Must("photo", "remove", "ph1", "--reason", "It shows a face")
	organiser.sees("#tasks", "Its photo has been removed")
	organiser.lacks(".evidence")
}
