package web_test

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// counted is a device whose taps are counted: one to reach a field, and two to choose from a list.
type counted struct {
	*device
	taps int
}

func (c *counted) tap(scope, name string) {
	c.t.Helper()
	c.taps++
	c.device.tap(scope, name)
}

func (c *counted) write(selector, value string) {
	c.t.Helper()
	c.taps++
	c.fill(selector, value)
}

func (c *counted) choose(selector, value string) {
	c.t.Helper()
	c.taps += 2
	c.fill(selector, value)
}

func TestAClubStartsAMonthlyLeagueWithAPaintingTitleAndPlaysAGame(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	laptop := &counted{device: c.laptop(c.server.Key)}
	laptop.sees("#create", "Turning up is worth more than winning")
	laptop.tap("#create", "Club league")
	laptop.sees("#made-up", "Four players had 16 games in 4 rounds")
	laptop.write("[name=name]", "Tuesday Knights")
	laptop.choose("[name=every]", "1m")
	laptop.choose(`[name="stage1.game"]`, "matched")
	laptop.sees("#ask-rounds", "Corner to Corner")
	laptop.tap("#ask-titles", "Best painter")
	laptop.sees("#made-up", "Best painter: Pearl")
	laptop.sees("#made-up-ledger", "Painted")
	laptop.tap("#create", "Begin")
	t.Logf("the league took the organiser %d taps", laptop.taps)

	laptop.tap("#tasks", "Invite the players")
	laptop.tap("#invite", "One link for the club")
	_, poster, _ := strings.Cut(await[string](laptop.device, "a link", `document.querySelector(".pass code")?.textContent`), "/join/")
	join := func(name, faction string) *counted {
		phone := &counted{device: c.phone(poster)}
		phone.write("[name=name]", name)
		phone.write("[name=faction]", faction)
		phone.tap("#join", "Ask to join")
		laptop.tap("#requests", "Let "+name+" in")
		phone.sees(".whoami", name)
		return phone
	}
	amber, jade, onyx := join("Amber", "Elves"), join("Jade", "Orcs"), join("Onyx", "Dwarfs")
	laptop.tap(".tabs", "Organise")
	laptop.tap("#round", "Pair round 1")
	t.Logf("with three players and a round, %d; each player took %d to join", laptop.taps, onyx.taps)

	amber.sees("#this-round", "Play by")
	playMatched(amber, jade)
	t.Logf("with the game, Amber took %d and Jade %d", amber.taps, jade.taps)

	onyx.write("#claims [name=amount]", "2")
	onyx.tap("#claims", "Claim it")
	laptop.tap("#tasks", "Approve claim 1")
	onyx.sees("#figures", "Best painter")
	onyx.tap("#figures", "The campaign’s rules")
	onyx.sees("#about-rounds", "Each round lasts 1 month")
	onyx.sees("#about-claims", "You get 1 Hobby for each.")

	// Club league pays 2 Glory for playing, and 1 more for winning. Amber has 10 VP for paint, and 4 in each round from the second.
	onyx.tap(".tabs", "Standings")
	onyx.sees("#standings tbody", "1 Amber Elves 3 0 1–0–0 26 2 Jade Orcs 2 0 0–0–1 0 3 Onyx Dwarfs 0 2 0–0–0 0")
	onyx.sees("#titles", "Best painter Onyx")
	course, err := app.ShowCourse.Call(t.Context(), c.server.App, app.Caller{Role: app.Organiser}, app.None{})
	if err != nil || len(course.Rounds) != 4 || course.Rounds[3].From < time.Now().AddDate(0, 2, 20).Format(time.DateOnly) {
		t.Errorf("the rounds are %+v, %v", course.Rounds, err)
	}
}

// playMatched has the first player hold the centre throughout, with a painted army.
func playMatched(first, second *counted) {
	first.t.Helper()
	first.tap("#free", "Play live at the table")
	first.choose("[name=scenario]", "matched/corner-to-corner")
	first.until("the scenario to be taken", `location.search.includes("corner")`)
	first.choose("[name=player2]", "Jade")
	first.choose(`[name="choice1.army"]`, "painted")
	first.tap("#game", "On to the armies")
	first.tap("main", "Start the game")
	second.tap("main", "Back to the table")
	first.tap(`[data-key="hold centre"]`, "Amber")
	second.sees(`[data-key="hold centre"] [aria-pressed=true]`, "Amber")
	for range 10 {
		stage := await[string](first.device, "the turn", `document.querySelector("#stage")?.innerText`)
		first.lacks(".resting")
		first.tap("#dock", "End turn")
		first.until("the next turn", `document.querySelector("#stage")?.innerText !== %s`, stage)
	}
	second.sees("#result", "A victory for Amber")
	second.tap("#result", "Confirm the result")
}

func TestEveryShippedCampaignComesOutOfTheFormAsItWentIn(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	laptop := c.laptop(c.server.Key)
	for _, id := range catalog.Campaigns() {
		laptop.open("/new?from=" + id)
		laptop.sees("#made-up", "Four players")
		fields, _ := url.ParseQuery(await[string](laptop, "the answers", `new URLSearchParams(new FormData(document.forms[0])).toString()`))
		if answer := c.reader(c.server.Key).post("/campaigns", fields); answer.Refusal != "" {
			t.Fatalf("%s: %s", id, answer.Refusal)
		}
		want, _ := catalog.Campaign(id)
		if diff := cmp.Diff(want, c.With("--campaign", id).Must("campaign", "file", "--current")); diff != "" {
			t.Errorf("%s:\n%s", id, diff)
		}
	}
}

func TestARunningCampaignIsAmendedInTheFormAndKeepsTheRest(t *testing.T) {
	t.Parallel()
	const file = "format: 1\nname: Ours\n\n# Agreed in March.\npays:\n  win: {glory: 3} # generous\n\ndoubles: true\n"
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", c.File("ours.yaml", file+"schedule: {begins: 2026-01-01, every: 10d}\n"))
	c.Must("player", "add", "Amber", "Jade")
	c.Must("round", "result", "Amber=9", "Jade=4")
	phone, stale := c.phone(c.server.Key), c.reader(c.server.Key)
	staleForm := stale.page("/c/club/rules/amendment")

	phone.open("/c/club/rules")
	phone.sees("#about", "A win. 3 Glory.")
	phone.tap("main", "Amend them")
	phone.sees("#ask-rounds", "Each round lasts 10 days")
	phone.fill(`[name="win.glory"]`, "lots")
	phone.sees("#trial", "“A win”: \"lots\" will not do")
	phone.fill(`[name="win.glory"]`, "5")
	phone.fill("[name=every]", "")
	phone.sees("#made-up-ledger", "+5 Glory")
	phone.fill("[name=reason]", "Winning should count")
	phone.fill("[name=from]", "0")
	phone.tap("#amend", "See what would change")
	phone.sees("#amend .outcome", "Glory 3 → 5")
	phone.tap("#amend .outcome", "Amend the rules")
	phone.sees("#about", "A win. 5 Glory.")
	phone.lacks(`#about a[href$="/calendar"]`)
	if diff := cmp.Diff(strings.Replace(file, "3", "5", 1), c.Must("campaign", "file", "--current")); diff != "" {
		t.Error(diff)
	}

	answer := stale.press(staleForm.button("See what would change"), url.Values{"draw.glory": {"2"}, "reason": {"From an old tab"}})
	if !strings.Contains(answer.Refusal, "amended since this page was opened") {
		t.Errorf("an old tab would undo the amendment: %+v", answer)
	}
}

func TestChangesGoAlongBetweenTheQuestionsAndTheText(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	laptop := c.laptop(c.server.Key)
	laptop.open("/new?from=club-league")
	laptop.fill("[name=name]", "Ours")
	laptop.fill("[name=players]", "Amber\nJade")
	laptop.fill(`[name="stage1.rounds"]`, "7")
	laptop.tap(".switch", "The file’s text")
	text := await[string](laptop, "the text", `document.querySelector("[name=text]")?.value`)
	laptop.fill("[name=text]", "nane: [\n"+text)
	laptop.tap(".switch", "Questions")
	laptop.sees("#toast", "Mend this first")
	laptop.fill("[name=text]", "# Agreed in March.\n"+text)
	laptop.tap(".switch", "Questions")
	laptop.fill("[name=every]", "1m")
	laptop.tap("#create", "Begin")
	laptop.sees("h1", "Organise")
	if got := skaldtest.JSON[view.Overview](c.Skald, "campaign", "show"); got.Name != "Ours" || got.Rounds != 7 {
		t.Errorf("%s has %d rounds", got.Name, got.Rounds)
	}
	laptop.until("two players", `["Amber", "Jade"].every(name => [...document.querySelectorAll("main a")].some(a => a.innerText === name))`)

	laptop.open("/c/ours/rules/amendment")
	laptop.fill(`[name="stage1.rounds"]`, "8")
	laptop.fill("[name=reason]", "One more")
	laptop.tap(".switch", "The file’s text")
	laptop.sees(".line-numbers", "1")
	laptop.tap("#amend", "See what would change")
	laptop.tap("#amend .outcome", "Amend the rules")
	laptop.sees("#toast", "amended")
	stored := c.Must("campaign", "file", "--current")
	for _, want := range []string{"# Agreed in March.", "every: 1m", "rounds: 8"} {
		if !strings.Contains(stored, want) {
			t.Errorf("%q is not in\n%s", want, stored)
		}
	}
}

func TestTextsAreEditedWithTheirFaultsAtTheirLinesAndTheirMaps(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	laptop := c.laptop(c.server.Key)
	laptop.open("/c/club/scenarios/matched/crossroads")
	laptop.tap("main", "Edit")
	laptop.sees("#trial", "no faults")
	text := await[string](laptop, "the text", `document.querySelector("textarea").value`)
	laptop.fill("[name=text]", "\nnane: Ours\n"+text)
	laptop.sees("#trial", `Did you mean "name"?`)
	laptop.tap("#trial", "Line 2")
	laptop.sees(".line-numbers .bad", "2")
	laptop.until("the line to be selected", `(t => t.value.slice(t.selectionStart, t.selectionEnd))(document.activeElement) === "nane: Ours"`)
	laptop.fill("[name=text]", strings.NewReplacer("matched/crossroads", "matched/ours", "name: Crossroads", "name: Our Field").Replace(text))
	laptop.sees("#trial figure:has(svg)", "Our Field")
	laptop.tap("#edit", "Save the scenario")
	laptop.sees("h1", "Our Field")

	war, _ := catalog.Campaign("border-war")
	laptop.open("/c/club/rules/amendment?as=text")
	laptop.fill("[name=text]", strings.NewReplacer("frosthold", "our-keep", "tables: challenges", "tables: challenges, scenario: matched/ours").Replace(war))
	laptop.until("the lands to be drawn", `/our keep/i.test(document.querySelector("#made-up svg")?.textContent)`)
	laptop.sees("#made-up-ledger", "Income from")
}

func TestTwoCampaignsWithOneNameAreToldApartAndOneIsPutAway(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	phone := c.phone(c.server.Key)
	for range 2 {
		phone.open("/new")
		phone.fill("[name=name]", "Winter")
		phone.sees("#made-up", "12 games")
		phone.tap("#create", "Begin")
		phone.sees("h1", "Organise")
	}
	phone.sees("#toast", "the list calls this one winter-2")
	phone.open("/?all=1")
	phone.sees("#campaigns", "Winter winter-2 0 players · 0 games · begun")
	phone.open("/c/winter-2/rules")
	phone.tap("#put-away", "Put the campaign away")
	phone.tap("#put-away", "Put it away")
	phone.tap("#away", "Put away")
	phone.sees("#away", "winter-2")
	if meant := skaldtest.JSON[view.Overview](c.Skald, "campaign", "show"); meant.ID != "winter" {
		t.Errorf("with no --campaign, %s is meant", meant.ID)
	}
	phone.tap("#away", "winter-2")
	phone.sees("#bring-back", "takes no changes")
	phone.tap("#bring-back", "Bring it back")
	phone.lacks("#bring-back")
	c.With("--campaign", "winter-2").Must("player", "add", "Amber")
}

func TestTheAnswersAreDownloadedAsAFileThatBeginsACampaign(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	answers := url.Values{"from": {"club-league"}, "name": {"Ours"}, "stage1.rounds": {"6"}}
	response := c.reader(c.server.Key).request(http.MethodPost, "/new/file", answers)
	defer response.Body.Close()
	file, err := io.ReadAll(response.Body)
	if err != nil || !strings.Contains(response.Header.Get("Content-Disposition"), "ours.yaml") {
		t.Fatalf("%v: %v", response.Header, err)
	}
	c.Must("campaign", "create", "club", "--from", c.File("ours.yaml", string(file)))
	if got := skaldtest.JSON[view.Overview](c.Skald, "campaign", "show"); got.Name != "Ours" || got.Rounds != 6 {
		t.Errorf("%s has %d rounds", got.Name, got.Rounds)
	}
	if answer := c.reader(c.server.Key).post("/campaigns", nil); answer.To != "/c/open-play/organise" {
		t.Errorf("with no answers: %+v", answer)
	}
}
