package rounds_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/state"
	"skald/internal/view"
)

const head = "format: 1\nname: Test\npays: {win: {glory: 3}}\n"

// club follows some lines of an example season.
func club(t *testing.T, file, lines string) clubtest.Club {
	t.Helper()
	c := clubtest.New(t, head+file)
	follow(t, c, lines)
	return c
}

func follow(t *testing.T, c clubtest.Club, lines string) {
	t.Helper()
	for line := range strings.SplitSeq(lines, "; ") {
		if err := c.Line(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func glory(rows []view.Standing) map[string]int {
	all := map[string]int{}
	for _, row := range rows {
		if row.Glory != 0 {
			all[row.Player] = row.Glory
		}
	}
	return all
}

func TestMonthlyRoundsKeepTheirDayAfterAShortMonth(t *testing.T) {
	c := club(t, "schedule: {begins: 2026-01-31, every: 1m}", "round dates 4 2026-05-10 2026-05-10")
	for round, want := range map[int]state.Days{
		1: {From: "2026-01-31", To: "2026-02-27"}, 2: {From: "2026-02-28", To: "2026-03-30"},
		3: {From: "2026-03-31", To: "2026-04-29"}, 4: {From: "2026-05-10", To: "2026-05-10"},
	} {
		same(t, c.Calendar.DaysOf(round), want)
	}
	c.When(rounds.SetDays{Round: 2, From: "2026-03-02", To: "2026-03-01"}).ThenRefused(fault.Malformed)
	c.When(rounds.Schedule{Begins: "2026-02-30", Every: "1w"}).ThenRefused(fault.Malformed)
	c.When(rounds.Schedule{Begins: "2026-02-01", Every: "0d"}).ThenRefused(fault.Malformed)
	c.As("Jade").When(rounds.Schedule{Begins: "2026-02-01", Every: "1w"}).ThenRefused(fault.Forbidden)
}

func TestRoundsTurnOverOnceAndWaitForTheOrganiser(t *testing.T) {
	c := club(t, "schedule: {begins: 2026-01-01, every: 1w, auto: true}\nstages: [{rounds: 3}]", "player add Beryl")
	c.When(rounds.TurnOver{}).Then() // players are still signing up
	follow(t, c, "day 2026-01-08")
	same(t, c.Round, 2)
	c.When(rounds.TurnOver{}).Then()
	c.When(rounds.Close{Round: 1, Carry: true}).ThenRefused(fault.Stale)
	c.Given(rounds.Cancel{}).When(rounds.TurnOver{}).Then()
	follow(t, c, "day 2026-02-01")
	same(t, c.Finished, true)
}

func TestAGameThatFitsTwoRoundsAsksWhich(t *testing.T) {
	for _, second := range []string{"{tables: challenges}", "{}", "{scenario: lustria/first-blood}"} {
		pair := "round pair --table Amber,Jade"
		c := club(t, "stages: [{scenario: plain}, "+second+"]", pair+"; round close --carry")
		if c.Line(pair) != nil {
			follow(t, c, "round pair")
		}
		c.When(play.ReportResult{Line: "Amber=2 Jade=1"}).ThenRefused(fault.Ambiguous, "round 1 or 2")
		c.As("Amber").Given(play.ReportResult{Line: "Amber=2 Jade=1", Round: 1})
	}
}

func TestAGameInAPastRoundReplacesABye(t *testing.T) {
	c := club(t, "stages: [{rounds: 2}]", "player add Beryl; round pair --table Amber,Jade --table Onyx,Pearl; "+
		"round result Onyx=2 Pearl=1; round close --carry")
	same(t, glory(must(view.Standings(c.Loaded))), map[string]int{"Onyx": 3, "Beryl": 1})
	late := play.ReportResult{Line: "Amber=2 Beryl=1", Round: 1}
	c.As("Amber").When(late).ThenRefused(fault.Impossible)
	c.When(play.ReportResult{Line: "Onyx=2 Beryl=1", Round: 1}).ThenRefused(fault.Duplicate)
	c.Given(late)
	same(t, glory(must(view.Standings(c.Loaded))), map[string]int{"Onyx": 3, "Amber": 3})
	same(t, must(view.ShowRound(c.Loaded, 1)).Away, []string{"Jade"})
}

func TestTheDayPlayedFindsTheRoundAndCountsInTheStandings(t *testing.T) {
	c := club(t, "schedule: {begins: 2026-01-01, every: 1w}\nstages: [{rounds: 3, tables: challenges}]",
		"round pair; day 2026-01-09; round close; round pair; round result Jade=2 Onyx=1")
	late := play.ReportResult{Line: "Amber=2 Jade=1", Played: "2026-01-07"}
	c.As("Amber").When(late).ThenRefused(fault.Impossible, "round 1 is closed")
	c.Given(late)
	same(t, glory(must(view.StandingsAfter(c.Loaded, 1))), map[string]int{"Amber": 3})
	same(t, glory(must(view.StandingsPlayedBy(c.Loaded, "2026-01-08"))), map[string]int{"Amber": 3})
}

func TestAKnockoutOfAnySizeLeadsToTheBestSeedIfAllIsDrawn(t *testing.T) {
	for field := 2; field <= 9; field++ {
		c := club(t, fmt.Sprintf("winner: last-round\nstages: [{tables: knockout, top: %d, bye: {}}]", field), "player add A B C D E")
		follow(t, c, "ledger award C glory 5")
		for !c.Finished {
			for _, table := range must(view.ShowRound(c.Given(rounds.Pair{}).Loaded, 0)).Tables {
				c.Given(play.ReportResult{Line: table[0] + "=1 " + table[1] + "=1"})
			}
			c.Given(rounds.Close{})
		}
		same(t, c.Games, field-1)
		same(t, must(view.ShowCampaign(c.Loaded)).Winners, []string{"C"})
		same(t, len(must(view.ShowCourse(c.Loaded)).Brackets[0].Rounds), c.Round)
	}
}

func TestAFinalistWhoDropsOutLeavesTheOtherTheWinner(t *testing.T) {
	c := club(t, "winner: last-round\nstages: [{tables: knockout}]", "ledger award Amber glory 3; ledger award Jade glory 2; "+
		"ledger award Onyx glory 1; round pair; round result Amber=2 Pearl=1; round forfeit Jade")
	c.When(rounds.SwapSeats{Player: "Amber", With: "Onyx"}).ThenRefused(fault.Duplicate)
	c.Given(rounds.Close{}, members.DropPlayer{Player: "Amber"}, rounds.Pair{}, rounds.Close{})
	same(t, must(view.ShowCampaign(c.Loaded)).Winners, []string{"Onyx"})
}

func TestAThirdPlayerAtALiveGameMakesSides(t *testing.T) {
	c := club(t, "doubles: true", "team set Sun Amber Jade; team set Moon Onyx Pearl")
	c.Given(play.New{Scenario: "plain"})
	for _, line := range []string{"player Amber", "player Onyx", "player Jade", "start"} {
		c.Given(play.Act{Game: "g1", Log: campaign.Log{Text: line}})
	}
	want := events.Table{{Player: "p1", Team: "Sun"}, {Player: "p3", Team: "Moon"}, {Player: "p2", Team: "Sun"}}
	same(t, must(c.Game("g1")).Result().Seating(), want)
}
