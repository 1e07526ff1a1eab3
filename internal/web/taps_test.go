//go:build taps

package web_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"skald/internal/app"
	"skald/internal/view"
)

// Each game is begun, mustered, played and confirmed on two phones, by touches
// at the spots where a finger would land. Only lists and the muster's costs are filled in.
func TestEveryScenarioInChromium(t *testing.T) {
	for seed, id := range app.ScenarioIDs() {
		t.Run(id, func(t *testing.T) {
			c := newClub(t, "Amber", "Jade")
			amber, jade := c.phone(c.Invite("Amber").Code), c.phone(c.Invite("Jade").Code)
			amber.open("/c/club/report?how=live&scenario=" + id)
			amber.fill("[name=player2]", "Jade")
			amber.tap("#game", "On to the armies")
			amber.muster("Amber")
			jade.tap("main", "Back to the table")
			jade.muster("Jade")
			amber.tap("#start", "Start the game")

			f := finger{amber, rand.New(rand.NewPCG(1, uint64(seed)))}
			f.play()
			jade.tap("#result", "Confirm the result")
			amber.sees("#result", "It paid")
			g := c.Game("game", "show", "g1")
			if g.Scenario != id || g.Status != view.Finished || !g.Confirmed {
				t.Errorf("the game is %s of %s, confirmed %v", g.Status, g.Scenario, g.Confirmed)
			}
			t.Logf("%d actions. %s", g.Actions, g.Because)
		})
	}
}

// muster adds a plain unit, and one for each part that the scenario wants someone to play.
func (d *device) muster(player string) {
	d.t.Helper()
	army := "[data-key=" + player + "]"
	d.tap(army, "Add a unit")
	flags := await[[]string](d, "the flags", `[...document.querySelectorAll(%s)].map(box => box.value)`, army+" [name=flag]")
	for i, flag := range append(slices.DeleteFunc(flags, func(flag string) bool { return !slices.Contains(parts, flag) }), "") {
		if d.fill(army+" [name=cost]", "20"); flag != "" {
			d.tap(army, flag)
		} else if d.has(army + " [name=models]") {
			d.fill(army+" [name=models]", "5")
		}
		d.fill(army+" [name=wounds]", "3")
		d.tap(army, "Add the unit")
		d.until("the unit", `document.querySelectorAll(%s).length === %s && !document.querySelector("[aria-busy]")`, army+" > ul > [data-key]", i+1)
	}
}

func (d *device) has(selector string) bool {
	d.t.Helper()
	return await[bool](d, selector, `!!document.querySelector(%s)`, selector)
}

// finger plays at random.
type finger struct {
	*device
	random *rand.Rand
}

func (f finger) play() {
	f.t.Helper()
	f.until("the table", `!!document.querySelector("#dock")`)
	for step := 0; f.has("#dock"); step++ {
		stage := await[string](f.device, "the stage", `document.querySelector("#stage").textContent`)
		switch {
		case step == 200:
			f.t.Fatal("the game did not end")
		case !f.has("#dock [data-key=end-turn]") || step%6 == 0 && f.has("#owed"):
			f.tap("#owed", "Roll")
			f.pressInSheet()
		case step%3 != 2 && f.has("#picture [data-piece]"):
			f.openPiece()
			f.pressInSheet()
		case step > 9*longEnough && !strings.Contains(stage, " of "):
			f.tap("#dock", "More")
			f.tap("dialog[open]", "End the game")
			f.lands("Call time", func() { f.tap("dialog[open]", "Call time") })
		default:
			f.lands("End", func() { f.dock("End ") })
		}
	}
}

// openPiece taps a token on the board, which must open that piece's sheet and no neighbour's.
func (f finger) openPiece() {
	f.t.Helper()
	ids := await[[]string](f.device, "the tokens", `[...document.querySelectorAll("#picture [data-piece]")].map(token => token.dataset.piece)`)
	id := ids[f.random.IntN(len(ids))]
	f.touchOn(fmt.Sprintf("#picture [data-piece=%q]", id), 0)
	f.until("the sheet of "+id, `document.querySelector("dialog[open]")?.dataset.key === %s`, "piece "+id)
}

// pressInSheet answers what one of the open sheet's offers asks, and presses one of its buttons.
func (f finger) pressInSheet() {
	f.t.Helper()
	keys := await[[]string](f.device, "a sheet", `document.querySelector("dialog[open]") && [...document.querySelectorAll("dialog[open] form[data-key]")].map(form => form.dataset.key)`)
	// Sparing the pieces lets most games run their length.
	keys = slices.DeleteFunc(keys, func(key string) bool {
		return (strings.HasPrefix(key, "destroy ") || strings.HasPrefix(key, "exit ")) && f.random.IntN(3) > 0
	})
	if len(keys) == 0 {
		f.tap("dialog[open]", "Close")
		f.lacks("dialog[open]")
		return
	}
	key := keys[f.random.IntN(len(keys))]
	form := fmt.Sprintf("dialog[open] form[data-key=%q]", key)
	for _, name := range await[[]string](f.device, "its questions", `[...new Set([...document.querySelectorAll(%s)].map(field => field.name))]`, form+" [required]") {
		if field := fmt.Sprintf("%s [name=%s]", form, name); f.has(field + "[type=radio]") {
			f.touchOn(field, 0)
			f.until("the choice to be made", `!!document.querySelector(%s)`, field+":checked")
		} else {
			f.fill(field, await[string](f.device, "an answer", `(field => field.options?.[1].value ?? field.min)(document.querySelector(%s))`, field))
		}
	}
	buttons := form + " button:not(.unseen, .inline *)"
	f.lands(key, func() {
		f.touchOn(buttons, f.random.IntN(await[int](f.device, "its buttons", `document.querySelectorAll(%s).length`, buttons)))
	})
}

func (f finger) touchOn(selector string, index int) {
	f.t.Helper()
	f.press(await[[2]float64](f.device, selector+" within reach", "("+reach+")(document.querySelectorAll(%s)[%s])", selector, index))
}

// lands waits for what is tapped to be recorded, and for the page to show it.
func (f finger) lands(what string, tap func()) {
	f.t.Helper()
	const latest = `(document.querySelector("#recent li")?.dataset.key ?? "")`
	before := await[string](f.device, "the latest action", latest)
	tap()
	refusal := await[string](f.device, what+" to land", `document.querySelector(".refused")?.innerText ?? (`+latest+` !== %s && !localStorage.length ? "" : null)`, before)
	if refusal != "" {
		f.t.Fatalf("%s is offered, and refused: %s", what, refusal)
	}
}
