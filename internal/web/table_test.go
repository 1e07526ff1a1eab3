package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func TestTwoPhonesPlayConfirmReplayDisputeAndGetARuling(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Must("roster", "import", "Amber", c.File("amber.log", `unit oldblood type=infantry wounds=3 cost=140 leader name="Saurus Oldblood"
unit saurus type=infantry models=24 cost=264 standard name="Saurus Warriors"`))
	amber, jade := c.phone(c.Invite("Amber").Code), c.phone(c.Invite("Jade").Code)
	amber.until("an insecure origin", `!isSecureContext && !crypto.randomUUID && !navigator.clipboard && !navigator.serviceWorker`)

	amber.tap("main", "Play live at the table")
	amber.fill("[name=scenario]", "lustria/locating-the-crater")
	amber.sees("main", "Layout")
	amber.fill("[name=player2]", "Jade")
	amber.tap("#game", "On to the armies")
	amber.tap(".army-pick", "Saurus Oldblood")
	amber.tap(".army-pick", "Saurus Warriors")
	amber.fill(`[name="models.saurus"]`, "20")
	amber.tap(".army-pick", "Field these: 360 points")

	amber.sees("#start", "No units are listed for Jade yet")
	amber.until("focus to stay near the button that has gone", `!!document.activeElement.closest("[data-key=Amber]")`)

	jade.tap("main", "Back to the table")
	jade.tap("[data-key=Jade]", "Add a unit")
	jade.fill("[name=name]", "Wolf Riders")
	jade.fill("[name=type]", "cavalry")
	jade.fill("[name=models]", "5")
	jade.tap("[data-key=Jade]", "Add the unit")
	amber.sees("[data-key=Jade]", "Wolf Riders 5 models")
	amber.tap("#start", "Start the game")

	jade.tap("#owed", "Roll")
	jade.tap("dialog[open]", "7")
	jade.sees("dialog[open]", "3 Defense rolls")
	jade.tap("dialog[open]", "Close")
	amber.sees("#markers", "Chained Monster")
	amber.record("Saurus Warriors", "move", "convergence")
	jade.sees("#armies", "20 models · convergence")
	jade.record("Saurus Warriors", "casualties", "6")
	amber.sees("#armies", "14 of 20 models")
	amber.dock("End turn")
	jade.sees("#stage", "Jade’s turn")
	jade.record("Wolf Riders", "exit", "far edge")
	amber.sees(".scores", "Jade 10VP to play")
	amber.record("Saurus Warriors", "exit", "far edge")
	jade.sees("#reasons", "carried their standard")
	amber.tap("#dock", "More")
	amber.tap("dialog[open]", "End the game")
	amber.tap("dialog[open]", "Call time")
	amber.sees("#result", "It waits for Jade")
	jade.tap("#result", "Confirm the result")
	amber.sees("#result", "It paid Amber 2 Glory and 1 Loot")

	jade.tap("#result", "Watch the replay")
	jade.sees("#moment", "The game began")
	jade.do(chromedp.KeyEvent(kb.End))
	jade.sees("#moment", "Time was called")
	jade.tap("#deck", "Back one action")
	jade.sees("#moment", "Saurus Warriors left the table")
	jade.until("the unit that left to be marked", `document.querySelectorAll("#picture .gone").length === 1`)
	amber.open(jade.path())
	amber.sees("#moment", "Saurus Warriors left the table")

	jade.tap("#moment", "Dispute this")
	jade.fill("#opening [name=reason]", "They had lost their standard.")
	jade.tap("#opening", "Open the dispute")
	jade.sees("#open", "They had lost their standard.")
	amber.open("/c/club")
	amber.tap("#waiting", "In dispute")
	amber.tap("#open", "Add a statement")
	amber.fill("#statement textarea", "That is so.")
	amber.tap("#statement", "Add it")

	organiser := c.laptop(c.server.Key)
	organiser.tap("#tasks", "waits for a ruling")
	organiser.sees("#open", "That is so.")
	organiser.sees("#open", "Saurus Warriors left the table")
	organiser.tap("#ruling", "Something is missing before it")
	organiser.fill("#ruling select[name=insert]", "mark saurus standard-lost")
	organiser.fill("#ruling [name=reason]", "Both agree.")
	organiser.tap("#ruling", "See what would change")
	organiser.sees(".versions > :first-child", "39VP")
	organiser.sees(".versions > :last-child", "14VP")
	organiser.sees("#ruling", "Amber Glory 2 → 1 · Loot 1 → 0")
	if g := c.Game("game", "show", "g1"); g.Status != view.Disputed {
		t.Fatalf("a preview left the game %s", g.Status)
	}
	organiser.tap("#ruling", "Make this ruling")
	jade.sees("main", "After: Amber 14, Jade 10: a victory for Amber")
	jade.open("/c/club/games/g1/audit")
	jade.sees("details[open] .log", "Saurus Warriors: standard lost mark saurus standard-lost")
	if first := skaldtest.JSON[[]view.Standing](c.Skald, "standings")[0]; first.Player != "Amber" || first.Glory != 1 || first.Loot != 0 {
		t.Errorf("after the ruling the standings begin with %+v", first)
	}
}

// table gives each player a phone at a game that has started.
func table(t *testing.T) (c *club, amber, jade *device) {
	t.Helper()
	c = newClub(t, "Amber", "Jade")
	c.Import(race)
	amber, jade = c.phone(c.Invite("Amber").Code), c.phone(c.Invite("Jade").Code)
	amber.open("/c/club/games/g1")
	jade.open("/c/club/games/g1")
	return c, amber, jade
}

func (c *club) hasLines(want ...string) {
	c.t.Helper()
	if got := c.lines(); got != strings.Join(want, "; ") {
		c.t.Fatalf("the game has %q, want %q", got, want)
	}
}

// This phone has no engine, as while that is still on its way.
func TestWhatIsRecordedOfflineWaitsAndLandsOnce(t *testing.T) {
	t.Parallel()
	c, amber, jade := table(t)

	amber.wifi.become(down)
	amber.sees("#status", "Out of touch")
	amber.record("Wolf Riders", "casualties", "2")
	amber.record("Goblin Warboss", "wound", "1")
	amber.dock("Undo")
	amber.dock("End turn")
	amber.dock("End turn")
	amber.sees("#queue", "5 waiting on this phone")
	jade.record("Saurus Warriors", "casualties", "3")
	jade.sees("#armies", "17 of 20 models")

	// With no wifi a reload shows the browser's own error page. The queue outlives that.
	_ = amber.tab.reload()
	amber.wifi.become(working)
	amber.open("/c/club/games/g1")
	jade.sees("#stage", "Round 2 of 6 · Amber’s turn")
	amber.sees("#stage", "Round 2 of 6 · Amber’s turn")
	c.hasLines("casualties saurus 3", "casualties wolves 2", "wound warboss 1", "undo", "end-turn", "end-turn")

	amber.wifi.become(losingAnswers)
	amber.dock("End turn")
	amber.record("Wolf Riders", "casualties", "1")
	jade.sees("#stage", "Round 2 of 6 · Jade’s turn")
	amber.sees("#queue", "2 waiting on this phone")
	amber.wifi.become(working)
	amber.sees("#armies", "2 of 5 models")
	amber.lacks("#queue *")
	if amber.wifi.lost.Load() == 0 {
		t.Error("no answer was lost, so nothing was sent twice")
	}
	c.hasLines("casualties saurus 3", "casualties wolves 2", "wound warboss 1", "undo", "end-turn", "end-turn", "end-turn", "casualties wolves 1")
}

func TestWhatConflictsIsShownToBothWithAChoice(t *testing.T) {
	t.Parallel()
	c, amber, jade := table(t)
	jade.record("Wolf Riders", "casualties", "1")
	amber.sees("#armies", "4 of 5 models")

	amber.wifi.become(down)
	amber.dock("Undo")
	amber.record("Wolf Riders", "exit", "far edge")
	amber.dock("End turn")
	amber.record("Saurus Warriors", "move", "track")
	jade.dock("Undo")
	jade.sees("#armies", "Wolf Riders 5 models")
	jade.record("Wolf Riders", "destroy", "Destroyed")
	jade.dock("End turn")
	jade.sees("#stage", "Jade’s turn")

	amber.wifi.become(working)
	jade.sees("#armies", "20 models · track")
	c.hasLines("casualties wolves 1", "undo", "destroy wolves", "end-turn", "move saurus Amber:track")
	for _, phone := range []*device{amber, jade} {
		phone.sees(".conflict", "In Locating the Crater, turn 1.1, Amber recorded: Wolf Riders left the table")
		phone.sees(".conflict", "“destroy wolves”, recorded by Jade, is taken out. The score is Amber 0, Jade 10")
	}
	jade.tap(".conflict", "Record it")
	amber.sees(".scores", "Jade 10VP")
	amber.lacks(".conflict, #queue *")

	amber.wifi.become(down)
	amber.record("Saurus Warriors", "casualties", "2")
	jade.record("Saurus Warriors", "casualties", "2")
	jade.sees("#armies", "18 of 20 models")
	amber.wifi.become(working)
	jade.sees(".conflict", "Once, or twice?")
	jade.tap(".conflict", "It happened once")
	jade.lacks(".conflict")
	amber.sees("#armies", "18 of 20 models")
}

func TestTwoWhoEndATurnAMomentApartEndOne(t *testing.T) {
	t.Parallel()
	c, amber, jade := table(t)
	// The second tap comes once the page shows the next turn, however long that takes here.
	jade.until("a thumb to be ready", `!document.addEventListener("refreshed", () => {
		if (document.querySelector("#stage").innerText.includes("Jade")) document.querySelector("[data-key=end-turn] button").click();
	})`)
	amber.dock("End turn")
	jade.sees("#toast", "The other phone has just changed that")
	c.hasLines("end-turn")
}

func TestAStartKeepsTheArmyThatTheOtherPhoneHasTicked(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Must("roster", "import", "Jade", c.File("jade.log", `unit wolves type=cavalry models=5 cost=60 name="Wolf Riders"`))
	c.Import("scenario lustria/locating-the-crater\nplayer Amber\nplayer Jade")
	jade := c.phone(c.Invite("Jade").Code)
	jade.open("/c/club/games/g1")
	jade.tap(".army-pick", "Wolf Riders")
	c.Must("--as", "Amber", "act", "start")
	jade.tap("#late-muster", "Field these: 60 points")
	jade.sees("#armies", "Wolf Riders 5 models · deployment")
}

func TestADeadStreamIsNoticed(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	amber := c.phone(c.Invite("Amber").Code)
	amber.sees("#status", "Up to date")
	amber.wifi.become(silent)
	amber.sees("#status", "Out of touch")
	amber.wifi.become(working)
	amber.sees("#status", "Up to date")
}

func TestTheSheetWorksTheTotalsOut(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	amber := c.phone(c.Invite("Amber").Code)
	amber.tap("main", "Report result")
	amber.tap("main", "End-of-game sheet")
	amber.fill(`[name="exit saurus/word0"]`, "far")
	amber.sees(".outcome", "Amber 45VP winner")
	amber.fill(`[name="casualties saurus/word0"]`, "6")
	amber.tap("[data-key=saurus]", "Standard lost")
	amber.tap("[data-key=oldblood]", "Destroyed")
	amber.sees(".outcome", "Amber 14VP Jade 25VP winner")
	c.hasLines()
	amber.tap(".outcome", "Report this result")
	amber.sees("#result", "A victory for Jade")
	c.hasLines("mark saurus standard-lost", "destroy oldblood", "casualties saurus 6", "exit saurus", "end-game")
}

func TestTheTableAndTheReplayWorkByKeyboard(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race + "move saurus track\nmove oldblood track\nend-turn\nmove wolves track\n")
	amber := c.laptop(c.Invite("Amber").Code)
	amber.open("/c/club/games/g1")
	amber.do(chromedp.Focus(chromedp.CSS(`#picture [data-piece=wolves]`)), chromedp.KeyEvent(kb.Enter))
	amber.until("the focus to be in the sheet", `document.activeElement.closest("dialog[open]")?.ariaLabel === "Wolf Riders"`)
	amber.do(chromedp.KeyEvent(kb.Tab), chromedp.Focus(chromedp.CSS(`dialog[open] [data-key="destroy wolves"] button`)), chromedp.KeyEvent(kb.Enter))
	amber.sees("#armies", "Wolf Riders destroyed")

	amber.open("/c/club/games/g1/replay?by=turn")
	amber.do(chromedp.KeyEvent(kb.ArrowRight))
	amber.sees("#moment", "Action 11 of 13")
	amber.until("both moves to be shown", `document.querySelectorAll("#picture .trail").length === 2`)
	amber.tap("#deck", "By action")
	amber.until("one action's changes", `document.querySelectorAll("#picture .trail").length === 0`)
	amber.fill("#slider", "9")
	amber.sees("#moment", "Action 10 of 13")
	amber.do(chromedp.KeyEvent(" "))
	amber.sees("#moment", "Action 11 of 13")
	amber.do(chromedp.KeyEvent(" "))
	amber.until("a pause", `document.getElementById("play").ariaPressed === "false"`)
}
