package web_test

import (
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"skald/internal/skaldtest"
)

// doubleTap clicks a control, waits for what that does, and clicks the same spot again. The clicks
// carry times that are a fifth of a second apart, so a busy machine makes no difference.
func (d *device) doubleTap(scope, name string, between func()) {
	d.t.Helper()
	spot := await[[2]float64](d, name, findControl, scope, name)
	time.Sleep(time.Until(d.lastTap.Add(550 * time.Millisecond)))
	began := time.Now()
	click := func(at time.Time) {
		for _, step := range []input.DispatchMouseEventType{input.DispatchMouseEventTypeMousePressed, input.DispatchMouseEventTypeMouseReleased} {
			event := input.DispatchMouseEventParams{
				Type: step, X: spot[0], Y: spot[1], Button: input.MouseButtonLeft, ClickCount: 1,
				Timestamp: input.TimeSinceEpoch(float64(at.UnixMilli()) / 1000),
			}
			if _, err := chromedp.Call(d.ctx, input.DispatchMouseEvent, event); err != nil {
				d.t.Fatal(err)
			}
		}
	}
	click(began)
	between()
	click(began.Add(200 * time.Millisecond))
	d.lastSpot, d.lastTap = spot, time.Now().Add(200*time.Millisecond)
}

func TestADoubleTapDoesOneThing(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	c.Must("ledger", "award", "Amber", "loot", "3", "--reason", "A find")
	amber := c.phone(c.Invite("Amber").Code)

	amber.doubleTap("[data-offer=loot] form", "Roll", func() {
		amber.until("the roll", `document.querySelector("#toast p") && !document.querySelector("[aria-busy]")`)
	})
	amber.until("no second roll on its way", `!document.querySelector("[aria-busy]")`)

	amber.open("/c/club/games/g1")
	amber.tap("#picture", "Wolf Riders")
	// This button lies over the dock.
	amber.doubleTap("dialog[open] form[data-key^=exit]", "own edge", func() { amber.lacks("dialog[open]") })
	amber.doubleTap("#dock", "End turn", func() { amber.sees("#stage", "Jade’s turn") })
	amber.record("Saurus Warriors", "casualties", "1")
	amber.sees("#armies", "19 of 20 models")
	amber.sees("#status", "Up to date")
	c.hasLines("exit wolves edge=own", "end-turn", "casualties saurus 1")
	if loot := c.loot("Amber"); loot != 2 {
		t.Errorf("Amber has %d Loot after one roll, want 2", loot)
	}
}

func (c *club) loot(player string) (sum int) {
	c.t.Helper()
	type entry struct {
		Currency string
		Amount   int
	}
	for _, e := range skaldtest.JSON[[]entry](c.Skald, "ledger", player) {
		if e.Currency == "loot" {
			sum += e.Amount
		}
	}
	return sum
}

func TestEnterDoesNotGuessBetweenButtons(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Must("ledger", "award", "Amber", "loot", "3", "--reason", "A find")
	organiser := c.laptop(c.server.Key)
	organiser.open("/c/club/player?name=Amber")
	organiser.tap("main", "Spend or award")
	const reason = `form[action$=spending] [name=reason]`
	organiser.fill(reason, "Best painted")
	organiser.do(chromedp.Focus(chromedp.CSS(reason)), chromedp.KeyEvent(kb.Enter))
	organiser.sees("#toast", "Choose “Spend” or “Award”.")
	if loot := c.loot("Amber"); loot != 3 {
		t.Errorf("Enter left Amber %d Loot, want 3", loot)
	}
}

func TestWhatWasTypedSurvivesAReloadAndAChangeOfScenario(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	amber := c.phone(c.Invite("Amber").Code)
	amber.open("/c/club/report?scenario=plain")
	amber.fill("[name=player2]", "Jade")
	amber.fill("#game [name=vp2]", "17")
	amber.tap("#game > details:last-of-type", "More")
	amber.tap("#game > details:last-of-type", "A friendly game")
	const kept = `(f => f.player2.value === "Jade" && f.vp2.value === "17" && f.friendly.checked && f.friendly.checkVisibility())(document.forms.game)`
	amber.must(amber.tab.reload())
	amber.until("the form to be as it was", kept)
	amber.fill("select[name=scenario]", "lustria/first-blood")
	amber.until("the form to be as it was, for the other scenario", `location.search.includes("first-blood") && `+kept)
}

func TestAPinchEnlargesTheBoardAndNotThePage(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	amber := c.phone(c.Invite("Amber").Code)
	amber.open("/c/club/games/g1")
	const token = `document.querySelector("#picture [data-piece=wolves]")`
	spot := await[[2]float64](amber, "the token", "("+reach+")("+token+")")
	size := await[float64](amber, "its size", token+".getBoundingClientRect().width")
	touch := func(step input.DispatchTouchEventType, apart ...float64) {
		event := input.DispatchTouchEventParams{Type: step, TouchPoints: []*input.TouchPoint{}}
		for i, dx := range apart {
			event.TouchPoints = append(event.TouchPoints, &input.TouchPoint{X: spot[0] + dx, Y: spot[1], ID: new(float64(i))})
		}
		if _, err := chromedp.Call(amber.ctx, input.DispatchTouchEvent, event); err != nil {
			t.Fatal(err)
		}
	}
	touch(input.DispatchTouchEventTypeTouchStart, -20, 20)
	touch(input.DispatchTouchEventTypeTouchMove, -40, 40)
	touch(input.DispatchTouchEventTypeTouchMove, -50, 50)
	touch(input.DispatchTouchEventTypeTouchEnd)

	amber.record("Wolf Riders", "casualties", "1")
	amber.sees("#armies", "4 of 5 models")
	amber.until("the token to stay enlarged", "visualViewport.scale === 1 && "+token+".getBoundingClientRect().width > 2 * %s", size)
}
