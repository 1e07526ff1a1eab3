package setup_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/setup"
	"skald/internal/fault"
	"skald/internal/view"
)

const heading = "format: 1\nname: Ours\nscenario-pays: false\n"

func amend(text string, fromRound ...int) setup.Amend {
	command := setup.Amend{File: campaign.Log{File: "ours.yaml", Text: heading + text}, Reason: "Fairer"}
	if len(fromRound) > 0 {
		command.FromRound = &fromRound[0]
	}
	return command
}

func played(t *testing.T, text string, lines ...string) clubtest.Club {
	t.Helper()
	club := clubtest.New(t, heading+text)
	follow(t, club, lines...)
	return club
}

func follow(t *testing.T, club clubtest.Club, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if err := club.Line(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
}

func same[T any](t *testing.T, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func amounts(club clubtest.Club) (all []int) {
	season, _ := club.Season()
	for _, entry := range season.Ledger {
		all = append(all, entry.Amount)
	}
	return all
}

func league(win, rounds int) string {
	return fmt.Sprintf("pays: {win: {glory: %d}}\nstages: [{name: League, rounds: %d, tables: challenges}]", win, rounds)
}

func TestAnAmendmentReachesOnlyAsFarBackAsItSays(t *testing.T) {
	club := played(t, league(3, 1), "round pair", "round result Amber=2 Jade=1", "round close")
	club.When(amend(league(5, 3))).ThenRefused(fault.Impossible, "reopen")
	club.Given(setup.Reopen{}, amend(league(5, 3)))
	follow(t, club, "round pair", "round result Amber=2 Jade=1")
	same(t, []int{3, 5}, amounts(club))

	follow(t, club, "game correct g1 Amber=1 Jade=2") // it keeps the rules under which it was confirmed
	same(t, []int{3, 5, -3, 3}, amounts(club))
	club.Given(amend(league(4, 3), 2))
	same(t, []int{3, 5, -3, 3, -5, 4}, amounts(club))
	club.Given(amend(league(4, 3), 0))
	same(t, []int{3, 5, -3, 3, -5, 4, -3, 4}, amounts(club))
}

func TestARewordedRuleKeepsItsEntriesAndItsDice(t *testing.T) {
	const rules = "rules: [{rule: %s, when: game.won, pays: {loot: d(6)%s}}]"
	club := played(t, fmt.Sprintf(rules, "Plunder", ""), "dice 4", "round result Amber=2 Jade=1")
	reworded := amend(fmt.Sprintf(rules, "Spoils", ""), 0)
	club.When(reworded).Then(events.CampaignAmended{Plan: reworded.File.Text, Reason: "Fairer", FromRound: new(0)})
	club.Given(amend(fmt.Sprintf(rules, "Spoils", " * 10"), 0))
	same(t, []int{4, -4, 40}, amounts(club))
}

func TestAmendmentsThatAreRefused(t *testing.T) {
	const currencies = "currencies: [gold]\n"
	const stages = currencies + "stages: [{name: Spring, rounds: 2, tables: challenges}, {name: Summer, tables: challenges}]"
	club := played(t, stages, "round pair", "round close", "round pair", "round close", "round pair", "ledger award Jade gold 1")
	for text, want := range map[string]string{
		"":                                 "the file has 0 stages",
		"stages: [{}, {}]":                 "has had 2 rounds, and the file gives it 1",
		"stages: [{rounds: 3}, {}]":        "the file gives it 3",
		"stages: [{}, {name: Spring}, {}]": "the file moves it",
		"stages: [{rounds: 2}, {}]":        "the ledger holds gold",
	} {
		club.When(amend(text)).ThenRefused(fault.Impossible, want)
	}
	club.When(amend(stages)).ThenRefused(fault.Duplicate)
	club.When(amend(stages, -1)).ThenRefused(fault.Malformed)
	club.When(amend("rank: [gold]")).ThenRefused(fault.UnknownName, "ours.yaml:4")
	club.As("Jade").When(amend(stages, 0)).ThenRefused(fault.Forbidden)
	club.When(setup.Reopen{}).ThenRefused(fault.Duplicate)
	club.When(setup.Rename{Name: " "}).ThenRefused(fault.Malformed)
}

func TestAFormulaThatFailsHoldsNothingUpAndIsTheOrganisersToAmend(t *testing.T) {
	const failing = `
rules: [{rule: A share, pays: {glory: "per(6, game.vp)"}}]
refuse: [{when: "per(1, me.wins) > 1", because: Never}]
army: {points: "per(1, 0)"}
rank: ["per(1, me.draws)"]`
	club := played(t, failing, "round result Amber=2 Jade=0")
	same(t, []int{3}, amounts(club))
	told := func() (says []string) {
		overview, _ := view.ShowCampaign(club.Loaded)
		for _, task := range slices.DeleteFunc(overview.Tasks, func(task view.Task) bool { return task.Kind != view.AmendTask }) {
			says = append(says, task.Says)
		}
		return says
	}
	if says := told(); len(says) != 2 || !strings.Contains(says[0], `"A share" is passed over for Jade in game g1`) {
		t.Errorf("the organiser is told %q", says)
	}
	club.Given(amend(`rules: [{rule: A share, pays: {glory: "per(6, max(1, game.vp))"}}]`, 0))
	same(t, []int{3, 6}, amounts(club))
	same(t, nil, told())
}

func TestAPreviewTellsOfTitlesDebtsAndWhatReliedOnTheOldRules(t *testing.T) {
	const title = "titles: {rich: {rank: [loot]}}\n"
	club := played(t, title+"pays: {win: {loot: 3}}", "round result Amber=2 Jade=1", "round result Amber=3 Jade=1", "ledger spend Amber loot 5")
	d := club.When(amend(title+"pays: {defeat: {loot: 1}}\nrefuse: [{when: me.met(opponent) > 0, because: They have met}]", 0)).Decision
	got, err := view.AmendmentOf(view.Change{Before: d.Before, After: d.After, Events: d.Events})
	if err != nil {
		t.Fatal(err)
	}
	same(t, []string{"Rich: Jade, in place of Amber."}, got.Changes)
	same(t, []view.Debt{{Player: "Amber", Currency: "loot", Amount: 5, Owed: 5}}, got.Debts)
	same(t, []string{"Game g2 would have been refused: They have met."}, got.Relied)
	same(t, []int{4, 1, 2}, []int{len(got.Entries), len(got.Spent), got.Version.Version})
}

func TestAnEntryOpensToItsRuleItsNumbersAndItsGames(t *testing.T) {
	club := played(t, "rules: [{rule: A streak, when: game.won, pays: {glory: 5 * me.winStreak}, most: {game: 8}}]",
		"round result Amber=2 Jade=1", "round result Amber=2 Onyx=1", "round result Amber=2 Pearl=1")
	season, _ := club.Season()
	got, err := view.WorkingOf(club.Loaded, season.Ledger[1].Seq)
	if err != nil {
		t.Fatal(err)
	}
	same(t, &view.Rule{Rule: "A streak", Version: 1, At: "game", When: "game.won", Pays: "5 * me.winStreak", Most: []string{"8 a game"}}, got.Rule)
	same(t, []view.Number{{Formula: "game.won", Value: "yes"}, {Formula: "me.winStreak", Value: "2"}}, got.Numbers)
	same(t, []events.GameID{"g3", "g1", "g2"}, got.Games)
	same(t, []int{8, 10}, []int{got.Entry.Amount, got.Uncapped})
}

func TestALateGameBringsInOnlyItsOwnLatecomer(t *testing.T) {
	club := played(t, "rules: [{rule: Pay, at: round-close, pays: {glory: 1}}]\nstages: [{rounds: 2, tables: challenges}]",
		"round pair", "round close --carry", "round pair", "player add Beryl Coral", "round result Coral=2 Amber=1 --round 1")
	season, _ := club.Season()
	same(t, []int{0, 1}, []int{season.Balance("p5", "glory"), season.Balance("p6", "glory")})
}
