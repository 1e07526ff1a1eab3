package plan

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign/catalog"
	"skald/events"
)

func TestTheShippedFilesHaveNoFaults(t *testing.T) {
	for _, id := range catalog.Campaigns() {
		text, _ := catalog.Campaign(id)
		windows := "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
		for _, saved := range []string{text, windows} {
			if p, missing, err := Read(id, saved, catalog.Scenarios()); err != nil || missing != nil || p.Name == "" {
				t.Errorf("%s: lacks %v: %v", id, missing, err)
			}
		}
	}
}

func TestFaults(t *testing.T) {
	for setting, want := range map[string]string{
		"currencies: [wins]":          `"wins" will not do for a currency`,
		"currencies: [land, land]":    `"land" will not do for a currency`,
		"winner: last-round":          "has no last round",
		"pays: {draw: {glory: 0.5}}":  "keeps whole numbers",
		"bye: {'bonus:fort': 1}":      "no land is paid here",
		"bye: {glory: D6 * 10}":       "Write d(6)",
		"bye: {glory: me.loot}":       "Write me.balance('loot')",
		"bye: {glory: date('March')}": "date takes one day",
		"rank: [~]":                   "no tie-break is called",
		"pays: {loss: {glory: 1}}":    `no result is called "loss"`,
		"bye: {glory: amount}":        `there is no "amount" here`,
		"rules: [{rule: A, at: round-close, pays: {glory: game.vp}}]":          `there is no "game" here`,
		"rules: [{rule: A, at: close, pays: {}}]":                              `no moment is called "close"`,
		"rules: [{rule: A, pays: {gold: 1}}]":                                  `no currency is called "gold"`,
		"rules: [{rule: A, when: me.wins, pays: {}}]":                          "where a test is needed",
		"rules: [{rule: A, when: \"game.result == 'won'\", pays: {}}]":         `is called "won"`,
		"rules: [{rule: A, claim: painted, pays: {}}]":                         `no claim is called "painted"`,
		"rules: [{rule: A, for: team, pays: {glory: me.rung}}]":                `no word of a team is called "rung"`,
		"stages: [{rules: [{rule: A, at: join, pays: {}}]}]":                   "a stage has no moment join",
		"bye: {glory: \"d(1000, 6)\"}":                                         "1000 will not do in d()",
		"army: {points: d(6)}":                                                 "no dice are rolled here",
		"refuse: [{when: me.dropped}]":                                         `"because" is missing`,
		"rank: [me.rank]":                                                      "cannot depend on a rank",
		"titles: {best: {}}":                                                   "ranks by nothing",
		"terms: {player: {a: me.a}}":                                           "defined by itself",
		"stages: [{scenario: plain, draw: [plain]}]":                           "both scenario and draw",
		"stages: [{scenario: tornscape}]":                                      "is a game system",
		"stages: [{draw: []}]":                                                 "draw names no scenario",
		"stages: [{options: {rounds: 4}}]":                                     "no scenario for them",
		"stages: [{draw: [tornscape], options: {round: 4}}]":                   `Did you mean "rounds"?`,
		"stages: [{draw: [plain, tornscape/rescue], options: {rounds: 0}}]":    "will not do for rounds",
		"stages: [{scenario: lustria/jungle-tyrant, options: {keeper: Jade}}]": "names a player",
		"stages: [{rounds: 0}]":                                                "0 is out of range",
		"stages: [{tables: round-robin, rounds: 2}]":                           "rounds means nothing",
		"stages: [{tables: teams, roles: {leading: a}}]":                       `"trailing" is missing`,
		"army: {checks: [{rule: Any}]}":                                        "could never fail",
		"counters-by-losses: {determination: []}":                              "needs values",
		"loot: {cost: 1, dice: 1, die: 2, results: [{total: 1-2, category: a}, {total: 2, category: b}]}": "overlap",
	} {
		_, _, err := Read("ours.yaml", "format: 1\nname: Ours\n"+setting, catalog.Scenarios())
		if err == nil || !strings.HasPrefix(err.Error(), "ours.yaml:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q on line 3", setting, err, want)
		}
	}
}

func TestCompositionIsJudgedOnlyWhereTheUnitsSayEnough(t *testing.T) {
	text, _ := catalog.Campaign("jewel-of-lustria")
	p, _ := Pinned(text)
	units := []events.RosterUnit{
		{Type: "infantry", Models: 1, Cost: 15001, Flags: []string{"leader"}},
		{Type: "infantry", Models: 26, Cost: 26 * 22500},
	}
	want := []string{"At most 150 points for a character on foot", "Two infantry units of ten or more", "At most 25 models in a unit"}
	if diff := cmp.Diff(want, p.Roster.Broken(units)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff([]string{want[0], want[2]}, p.Roster.Broken(append(units, events.RosterUnit{Models: 10}))); diff != "" {
		t.Errorf("with a unit of no type: %s", diff)
	}
}

func TestWordsThatSkaldKnowsMatchInAnyCase(t *testing.T) {
	p, missing, err := Read("ours.yaml", "format: 1\nname: Ours\nrank: [Glory, VP]\nstages: [{name: Spring, tables: Swiss, choose: [ALBION, Plain]}]", catalog.Scenarios())
	if err != nil || missing != nil {
		t.Fatal(missing, err)
	}
	stage := p.Stage(1)
	if diff := cmp.Diff([]string{"glory", VP, "Spring", Swiss, "albion/the-fens", "plain"},
		slices.Concat([]string{p.Rank[0].ID, p.Rank[1].ID, stage.Name, stage.Tables}, stage.Scenarios(catalog.Scenarios()))); diff != "" {
		t.Error(diff)
	}
}
