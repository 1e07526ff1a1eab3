package web_test

import (
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"skald/internal/app"
	"skald/internal/view"
)

// longEnough is when time is called in a game that has no last round.
const longEnough = 2

// parts are the flags that some scenario wants one unit to have.
var parts = []string{"leader", "warcaster", "lieutenant", "sergeant", "target"}

// Each game is begun, mustered, played and confirmed through the forms on its
// pages. After the muster nothing is typed: buttons are pressed, at random.
func TestEveryScenarioCanBePlayedToItsEndByItsButtons(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	codes := []string{c.Invite("Amber").Code, c.Invite("Jade").Code}
	for _, id := range app.ScenarioIDs() {
		t.Run(id, func(t *testing.T) {
			amber, jade := reader{t, c.server.URL, codes[0]}, reader{t, c.server.URL, codes[1]}
			path := amber.must(amber.page("/c/club/report?how=live&scenario="+id), "On to the armies", url.Values{"player2": {"Jade"}}).To
			muster(amber, path)
			muster(jade, path)
			amber.must(amber.page(path), "Start the game", nil)
			if sheet := amber.page(path + "/sheet"); sheet.button("Work out").Node == nil || amber.must(sheet, "Work out", nil).HTML == "" {
				t.Error("the end-of-game sheet gives no totals")
			}
			play(amber, path)
			jade.must(jade.page(path), "Confirm the result", nil)
			if g := c.Game("game", "show", path[strings.LastIndex(path, "/")+1:]); g.Scenario != id || g.Status != view.Finished || !g.Confirmed {
				t.Errorf("the game is %s of %s, confirmed %v", g.Status, g.Scenario, g.Confirmed)
			}
		})
	}
}

// muster adds a plain unit, and one for each part that the scenario wants someone to play.
func muster(r reader, path string) {
	r.t.Helper()
	form := r.page(path).button("Add the unit").within("form")
	r.must(form, "Add the unit", url.Values{"cost": {"20"}, "wounds": {"3"}})
	for _, box := range form.all("input") {
		if flag := box.attr("value"); box.attr("name") == "flag" && slices.Contains(parts, flag) {
			r.must(form, "Add the unit", url.Values{"cost": {"20"}, "wounds": {"3"}, "flag": {flag}})
		}
	}
}

func play(r reader, path string) {
	r.t.Helper()
	random := rand.New(rand.NewPCG(1, uint64(len(path))))
	for turn, accepted := 0, 0; turn < 100; turn++ {
		page := r.page(path)
		if page.first("#dock").Node == nil {
			if accepted == 0 {
				r.t.Error("no piece's button was accepted")
			}
			return
		}
		var buttons []element
		for _, sheet := range page.all("dialog") {
			if key := sheet.attr("data-key"); key == "owed" && page.button("End ").Node == nil {
				buttons = []element{sheet.button("Let Skald roll")}
				break
			} else if strings.HasPrefix(key, "piece ") {
				buttons = append(buttons, slices.DeleteFunc(sheet.all("button"), func(b element) bool { return b.text() == "" || b.text() == "Record" })...)
			}
		}
		switch {
		case turn%2 == 0 && buttons != nil || page.button("End ").Node == nil:
			button := buttons[random.IntN(len(buttons))]
			if answer := r.press(button, nil); answer.Refusal != "" {
				r.t.Errorf("%s %s is offered, and refused: %s", button.within("form").attr("data-key"), button.text(), answer.Refusal)
			}
			accepted++
		case turn > 4*longEnough && !strings.Contains(page.first("#stage").text(), " of "):
			r.must(page, "Call time", nil)
		default:
			r.must(page.first("#dock"), "End ", nil)
		}
	}
	r.t.Fatal("the game did not end")
}

func TestASheetNamesThingsAsTheButtonsDo(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber")
	for _, want := range []string{"Route a", "10, then 2", "Layout: temple observatory", "One of: shattered ridge, temple observatory."} {
		c.reader(c.server.Key).finds("/c/club/scenarios/lustria/locating-the-crater?key.layout=temple-observatory", want)
	}
}
