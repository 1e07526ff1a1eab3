package web_test

import (
	"net/url"
	"strings"
	"sync"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func TestTwoTapsAtOnce(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	phones := []reader{c.reader(c.Invite("Amber").Code), c.reader(c.Invite("Jade").Code)}
	// atOnce has both players look at a page, and only then press.
	atOnce := func(path string, press func(phone int, page element) reply) (answers [2]reply) {
		pages := []element{phones[0].page(path), phones[1].page(path)}
		var both sync.WaitGroup
		for i := range phones {
			both.Go(func() { answers[i] = press(i, pages[i]) })
		}
		both.Wait()
		return answers
	}
	const game = "/c/club/games/g1"

	atOnce(game, func(i int, page element) reply {
		return phones[i].press(page.button([]string{"End turn", "Fleeing"}[i]), nil)
	})
	if got := c.lines(); got != "end-turn; mark warboss fleeing" && got != "mark warboss fleeing; end-turn" {
		t.Fatalf("of two different things, the game has: %s", got)
	}
	before := c.lines()
	for _, button := range []string{"End turn", "Undo"} {
		answers := atOnce(game, func(i int, page element) reply { return phones[i].press(page.button(button), nil) })
		if answers[0].Refusal != "" || answers[1].Refusal != "" {
			t.Errorf("%s twice: %+v", button, answers)
		}
	}
	c.hasLines(before, "end-turn", "undo")

	begun := atOnce("/c/club/report?how=live&scenario=plain&player=Amber&player=Jade", func(i int, page element) reply {
		return phones[i].press(page.button("On to the armies"), nil)
	})
	if begun[0].To != "/c/club/games/g2" || begun[1].To != begun[0].To {
		t.Errorf("beginning one game on two phones: %+v", begun)
	}
}

func TestAResultThatChangedUnseenIsNotConfirmed(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	amber := c.With("--as", "Amber")
	amber.Import(race + "result Amber=10 Jade=20\n")
	jade := c.reader(c.Invite("Jade").Code)
	seen := jade.page("/c/club/games/g1")
	amber.Must("game", "amend", "g1", "9", "result Amber=30 Jade=20")
	if answer := jade.press(seen.button("Confirm"), nil); answer.Refusal == "" || c.Game("game", "show", "g1").Confirmed {
		t.Errorf("Jade confirmed a result unseen: %+v", answer)
	}
}

func TestPlayersAgreeOnACorrectionWithoutAnOrganiser(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race + "result Amber=10 Jade=20\n")
	amber, jade := c.reader(c.Invite("Amber").Code), c.reader(c.Invite("Jade").Code)
	const dispute = "/c/club/games/g1/dispute"
	amber.mustAfterPreview(amber.page(dispute).first("#proposing"),
		url.Values{"do": {"replace"}, "replace": {"result Amber=21 Jade=20"}, "reason": {"I misread the sheet."}})
	if waiting := jade.page("/c/club").first("#waiting").text(); !strings.Contains(waiting, "Answer a correction") {
		t.Errorf("what waits for Jade: %s", waiting)
	}
	proposal := jade.page(dispute).first("#proposal")
	if !strings.Contains(proposal.text(), "A victory for Amber") {
		t.Errorf("Jade is not shown what it would lead to: %s", proposal.text())
	}
	jade.must(proposal, "Accept", nil)
	if g := c.Game("game", "show", "g1"); g.Outcome().String() != "Amber 21, Jade 20: a victory for Amber" || !g.Confirmed {
		t.Errorf("the game is now %s", g.Outcome())
	}
	if old := jade.page("/c/club/games/g1/replay?revision=1&action=9").text(); !strings.Contains(old, "Amber +10 VP") {
		t.Errorf("the first version cannot be replayed: %s", old)
	}
}

func TestAGameBegunByMistakeCanBeVoided(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	amber, organiser := c.reader(c.Invite("Amber").Code), c.reader(c.server.Key)
	begin := func() string {
		return amber.must(amber.page("/c/club/report?how=live"), "On to the armies", url.Values{"player2": {"Jade"}}).To
	}
	organiser.must(organiser.page(begin()), "Declare the game void", nil)
	second := begin()
	amber.must(amber.page(second), "Ask the organiser", nil)
	amber.page(second + "/replay")
	organiser.mustAfterPreview(organiser.page(second+"/dispute").first("#ruling"), url.Values{"do": {"voided"}, "reason": {"A slip."}})
	for _, path := range []string{second, second + "/audit", "/c/club/games"} {
		if page := amber.page(path).text(); !strings.Contains(strings.ToLower(page), "void") {
			t.Errorf("%s: %s", path, page)
		}
	}
	if games := skaldtest.JSON[[]view.Game](c.Skald, "game", "list"); len(games) != 2 || games[0].Status != view.Void || games[1].Status != view.Void {
		t.Errorf("the games are %+v", games)
	}
}

// Each form of a player's page and of the organiser's does what its button says.
func TestTheFormsBetweenGames(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "jewel-of-lustria")
	c.Must("player", "add", "Amber", "Jade", "Onyx")
	organiser := c.reader(c.server.Key)
	const amber, organise = "/c/club/player?name=Amber", "/c/club/organise"
	for _, step := range []struct{ path, button, fields, want string }{
		{amber, "Add the unit", "name=Skink Priest&cost=65&flag=character", "Skink Priest 1 model · infantry · character 65"},
		{amber, "Change it", "cost=100", "100 of 1500 points"},
		{amber, "Allow", "points=50", "100 of 1550 points"},
		{amber, "Swear it", "enemy=Every goblin", "sworn against Every goblin"},
		{amber, "Store it", "lines=unit saurus type=infantry models=20 cost=240", "Saurus 20 models"},
		{amber, "Award", "amount=4&reason=Painting", "Painting +4 Loot"},
		{amber, "Spend", "reason=A bribe", "A bribe −1 Loot"},
		{amber, "Roll", "face=1&face=1", "Items Insignia"},
		{amber, "Name it", "name=Gold Plaque", "Items Gold Plaque"},
		{amber, "Roll", "face=6&face=6", "Artifact"},
		{amber, "Trade", "give=Gold Plaque&give=artifact&item=Sun Blade&points=40", "Items Sun Blade"},
		{amber, "Use it up", "", "Items None yet."},
		{amber, "Make a second organiser", "", "Take the organiser’s rights away"},
		{amber, "Drop from", "", "Dropped out"},
		{amber, "Bring back", "", "Drop from the campaign"},
		{organise, "Sign them up", "names=Pearl", "Onyx Pearl"},
		{organise, "Pair round 1", "without=Pearl&table0=Amber&table0=Jade", "Bye: Onyx Away: Pearl"},
		{organise, "Give them a table", "player=Onyx&with=Pearl", "Onyx v Pearl"},
		{organise, "Swap them", "player=Jade&with=Pearl", "Amber v Pearl"},
		{organise, "Take round 1 back", "", "Pair round 1"},
		{organise, "Pair round 1", "table0=Amber&table0=Jade", "Amber v Jade"},
		{organise, "Forfeit their game", "player=Jade", "Forfeited by Jade"},
		{organise, "Close round 1", "carry=on", "Left from earlier rounds"},
		{"/c/club/invitations", "Make it public", "", "The campaign is public"},
		{organise, "End it now", "", "Finished Organise"},
	} {
		fields, err := url.ParseQuery(step.fields)
		if err != nil {
			t.Fatal(err)
		}
		organiser.must(organiser.page(step.path), step.button, fields)
		if page := organiser.page(step.path).text(); !strings.Contains(page, step.want) {
			t.Fatalf("after %q the page lacks %q: %s", step.button, step.want, page)
		}
	}
	if checked := organiser.must(organiser.page("/c/club/files"), "Check it", nil).HTML; !strings.Contains(checked, "The record is intact") {
		t.Errorf("checking the record: %s", checked)
	}
}

func TestAGameBetweenRoundsIsAFriendlyOne(t *testing.T) {
	t.Parallel()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--from", "jewel-of-lustria")
	c.Must("player", "add", "Amber", "Jade")
	amber := c.reader(c.Invite("Amber").Code)
	totals := url.Values{"player2": {"Jade"}, "vp1": {"3"}, "vp2": {"1"}}
	amber.finds(amber.must(amber.page("/c/club/report"), "Report the result", totals).To, "A friendly game pays nothing")
	c.Must("round", "pair")
	amber.finds(amber.must(amber.page("/c/club/report"), "Report the result", totals).To, "Campaign round 1")
}
