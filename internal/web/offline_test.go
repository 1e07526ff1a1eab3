package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const icyGrip = `scenario warmachine/icy-grip
player Amber
unit captain warcaster cmd=9 vp=5 wounds=17
unit charger base=large vp=3 wounds=30
player Jade
unit witch warcaster cmd=8 vp=5 wounds=16
unit slayer base=large vp=3 wounds=28
start
move charger west
move captain centre
end-turn
move slayer east
end-turn
`

// sitDown opens the game, and waits until the phone could do without the network.
func (d *device) sitDown() {
	d.t.Helper()
	d.open("/c/club/games/g1")
	d.until("the engine", `document.documentElement.classList.contains("engine")`)
}

func (d *device) loseWifi() {
	d.t.Helper()
	d.wifi.become(down)
	d.sees("#status", "Out of touch")
}

func (d *device) endTurns(stages ...string) {
	d.t.Helper()
	for _, stage := range stages {
		d.dock("End turn")
		d.sees("#stage", stage)
	}
}

func TestTwoPhonesWithNoNetworkComeBackToTheRightScore(t *testing.T) {
	useEngine(t)
	for _, first := range []string{"Amber", "Jade"} {
		t.Run(first+" first", func(t *testing.T) {
			c := newClub(t, "Amber", "Jade")
			c.Import(icyGrip)
			amber, jade := c.phone(c.Invite("Amber").Code), c.phone(c.Invite("Jade").Code)
			amber.sitDown()
			jade.sitDown()
			amber.loseWifi()
			jade.loseWifi()

			amber.endTurns("Round 2 · Jade", "Round 3 · Amber")
			amber.sees("#reasons", "Held centre in round 2")
			amber.record("captain", "move", "table")
			amber.endTurns("Round 3 · Jade", "Round 4 · Amber")
			amber.record("charger", "move", "table")
			amber.endTurns("Round 4 · Jade", "Round 5 · Amber", "Round 5 · Jade")
			amber.sees(".scores", "Amber 3CP")
			amber.sees("#status", "Out of touch · 9 waiting")

			// Jade also records the move that makes room for her, but not the charger's.
			jade.endTurns("Round 2 · Jade", "Round 3 · Amber")
			jade.record("captain", "move", "table")
			jade.endTurns("Round 3 · Jade")
			jade.record("witch", "move", "centre")
			jade.endTurns("Round 4 · Amber", "Round 4 · Jade", "Round 5 · Amber", "Round 5 · Jade", "Finished")
			jade.sees("#foreseen", "victory for Jade")
			jade.sees(".scores", "Amber 5CP")

			order := []*device{amber, jade}
			if first == "Jade" {
				order = []*device{jade, amber}
			}
			for _, phone := range order {
				phone.wifi.become(working)
				phone.sees("#status", "Up to date")
			}
			for _, phone := range order {
				phone.sees("#result", "victory for Jade")
				phone.sees(".scores", "Amber 3CP")
				phone.sees(".scores", "Jade 7CP")
				if first == "Jade" {
					phone.sees("#superseded", "It was Amber 0 (5 CP), Jade 0 (7 CP)")
				}
			}
			order[0].tap("#result", "Confirm the result")
			order[1].sees("#result", "It paid")
			c.Must("verify")
		})
	}
}

func TestOverPlainHTTPTheGameOpensAndGoesOnWithNoNetwork(t *testing.T) {
	useEngine(t)
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	amber := c.phone(c.Invite("Amber").Code)
	amber.sitDown()
	amber.record("Wolf Riders", "casualties", "1")
	amber.sees("#armies", "4 of 5 models")
	amber.until("it to land", `!Object.keys(localStorage).some(name => name.startsWith("skald:queue"))`)
	amber.loseWifi()

	amber.tap("#owed", "Roll")
	amber.tap("dialog[open] form[data-key*=Amber]", "Let Skald roll")
	amber.sees("dialog[open]", "3 Defense rolls for Amber")
	amber.tap("dialog[open]", "Close")
	amber.sees("#latest", "A phone rolled")
	rolled := await[string](amber, "the marker", `document.querySelector("#markers").innerText`)
	amber.tap("#dock", "More")
	amber.tap("dialog[open]", "A unit arrives")
	amber.fill("#arrival [name=name]", "Skinks")
	amber.tap("#arrival", "Add the unit")
	amber.record("Skinks", "destroy", "Destroyed")
	amber.sees("#armies", "Skinks destroyed")
	amber.dock("Undo")
	amber.sees("#armies", "Skinks 1 wound · table")

	amber.tap("main", "Audit")
	amber.sees("#toast", "That page needs the network")
	_ = amber.tab.navigate(amber.wifi.url + "/c/club/standings") // the browser's error page
	_, _ = amber.tab.evaluate("(history.back(), true)")          // the page may go before it answers
	amber.sees("#armies", "Skinks 1 wound · table")
	_ = amber.tab.navigate(amber.wifi.url + "/c/club/games")
	amber.open("/c/club/games/g1")
	amber.sees("#armies", "Skinks 1 wound · table")
	amber.sees("#armies", "4 of 5 models")

	amber.wifi.become(working)
	amber.sees("#status", "Up to date")
	amber.until("the server's page with the same dice", `!document.querySelector(".ahead") && document.querySelector("#markers").innerText === %s`, rolled)
	if lines := c.lines(); !strings.HasSuffix(lines, "destroy skinks; undo") || !strings.Contains(c.Must("audit", "g1"), "a phone rolled") {
		t.Errorf("the game has %q, or its audit does not say that a phone rolled", lines)
	}
}

func TestOnASecureOriginAReloadWithNoNetworkOpensTheGame(t *testing.T) {
	useEngine(t)
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	amber := c.phone("")
	amber.wifi.url = strings.Replace(amber.wifi.url, clubHost, "localhost", 1)
	amber.open("/join/" + c.Invite("Amber").Code)
	amber.sitDown()
	const stored = `(caches.open("skald").then(cache => cache.keys()).then(keys => window.stored = keys.map(key => key.url).join()), window.stored ?? "")`
	for _, name := range []string{"games/g1", "app.js", "skald.wasm"} {
		amber.until(name+" to be stored", stored+".includes(%s)", name)
	}
	amber.until("the service worker", `(navigator.serviceWorker.ready.then(() => window.active = true), window.active)`)
	amber.loseWifi()
	amber.record("Wolf Riders", "casualties", "2")
	amber.sees("#armies", "3 of 5 models")

	amber.must(amber.tab.reload())
	amber.sees("#armies", "3 of 5 models")
	amber.open("/") // as from the home screen
	amber.endTurns("Jade’s turn")
	amber.wifi.become(working)
	amber.sees("#status", "Up to date")
	c.hasLines("casualties wolves 2", "end-turn")

	amber.open("/?all=1")
	amber.tap("main", "Sign out")
	amber.lacks("form[action='/leave']")
	amber.until("the phone to hold nothing", `localStorage.length === 0 && (caches.match("/c/club/games/g1").then(page => window.gone = !page), window.gone)`)
	amber.wifi.become(down)
	if err := amber.tab.navigate(amber.wifi.url + "/c/club/games/g1"); err == nil {
		t.Error("the game opened after signing out")
	}
}

func TestAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	old := c.phone("")
	script := page.AddScriptToEvaluateOnNewDocumentParams{Source: "delete AbortSignal.timeout"}
	if _, err := chromedp.Call(old.ctx, page.AddScriptToEvaluateOnNewDocument, script); err != nil {
		t.Fatal(err)
	}
	old.do(chromedp.Navigate(old.wifi.url))
	if shown, err := chromedp.Run(old.ctx, chromedp.Evaluate[string]("document.body.innerText")); !strings.Contains(shown, "Safari 16") {
		t.Errorf("the page says %q (%v)", shown, err)
	}
}

func TestSigningOutBeforeTheScriptHasLoadedStillClearsThePhone(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	amber := c.phone(c.Invite("Amber").Code)
	amber.open("/c/club/games/g1")
	amber.until("the game to be held", `localStorage.length > 0`)
	amber.open("/?all=1")
	amber.until("the plain form to go", `(document.querySelector("form[action='/leave']").submit(), true)`)
	amber.sees("h1", "Welcome")
	amber.until("the phone to hold nothing", `localStorage.length === 0`)
}
