package play_test

import (
	"slices"
	"strings"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/dispute"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
)

func lines(text string) campaign.Log { return campaign.Log{Text: strings.ReplaceAll(text, "; ", "\n")} }

func TestOnlyAMendOfTheResultHandsTheConfirmingOver(t *testing.T) {
	log := lines("scenario plain; player Amber; unit spears models=20; player Jade; start; casualties spears 2; result Amber=99 Jade=0")
	amber := clubtest.New(t, casual).As("Amber").Given(play.Import{Log: log})
	amber.As("Jade").Given(play.Amend{Game: "g1", Action: 6, Line: "casualties spears 3"}, play.Strike{Game: "g1", Action: 6})
	amber.When(play.Confirm{Game: "g1"}).ThenRefused(fault.Forbidden, "Amber recorded")
	amber.As("Jade").Given(play.Amend{Game: "g1", Action: 7, Line: "result Amber=9 Jade=0"})
	amber.Given(play.Amend{Game: "g1", Action: 3, Line: "unit spears models=19"})
	amber.As("Jade").When(play.Confirm{Game: "g1"}).ThenRefused(fault.Forbidden, "Jade recorded")
	amber.Given(play.Confirm{Game: "g1"})
}

func TestStartingAGameGivesNoSayInTheOthersArmy(t *testing.T) {
	c := clubtest.New(t, casual).As("Amber").Given(play.Import{Log: lines("scenario plain; player Amber; unit spears models=20")})
	onyx := c.As("Onyx").Given(play.Act{Log: lines("player Onyx; unit bows; start; casualties spears 2")})
	onyx.When(play.Amend{Game: "g1", Action: 3, Line: "unit spears models=3"}).ThenRefused(fault.Forbidden, "Amber's part")
	onyx.Given(play.Amend{Game: "g1", Action: 5, Line: "unit bows models=5"}, play.Amend{Game: "g1", Action: 7, Line: "casualties spears 1"})
}

func TestAGameWithAGuestIsReportedOnce(t *testing.T) {
	game := play.Import{Log: lines("scenario plain; player Amber; player Coral guest; start; result Amber=2 Coral=1")}
	c := clubtest.New(t, "format: 1\nname: Club\nscenario-pays: false\n")
	c.As("Amber").Given(game)
	c.When(game).Then(confirmation()...)
}

func TestTeamMatesWhoseReportsDifferAreAsked(t *testing.T) {
	c := clubtest.New(t, casual+"doubles: true\n").Given(
		members.SetTeam{Team: "Sun", Players: []string{"Amber", "Jade"}}, members.SetTeam{Team: "Moon", Players: []string{"Onyx", "Pearl"}})
	c.As("Amber").Given(report("Amber=5 Jade=5 Onyx=1 Pearl=1", play.Repeat{}))
	c.As("Jade").When(report("Amber=5 Jade=6 Onyx=1 Pearl=1", play.Repeat{})).ThenRefused(fault.Ambiguous, "g1")
	c.As("Pearl").Given(report("Onyx=1 Pearl=1 Amber=5 Jade=5", play.Repeat{}))
	wantOneGame(t, c, 3)
}

func TestTheSecondReportFindsItsGameAfterTheRoundHasTurned(t *testing.T) {
	c := clubtest.New(t, casual+"stages: [{tables: challenges, rounds: 3, scenario: plain}]\n").Given(rounds.Pair{})
	c.As("Amber").Given(play.ReportResult{Line: "Amber=7 Jade=3"})
	c.Given(rounds.Close{Carry: true}, rounds.Pair{}).As("Jade").Given(play.ReportResult{Line: "Jade=3 Amber=7"})
	wantOneGame(t, c, 3)
}

func TestAGamePlayedAfterAReportIsNotThatReportsGame(t *testing.T) {
	c := clubtest.New(t, casual)
	c.As("Amber").Given(report("Amber=7 Jade=3", play.Repeat{}))
	c.Now = c.Now.AddDate(0, 0, 7)
	if c.As("Jade").Given(play.ReportResult{Line: "Amber=7 Jade=3", Played: "2026-01-08"}); c.Games != 2 {
		t.Errorf("there are %d games", c.Games)
	}
}

func TestACorrectedLogKeepsTheSidesAndTheDayThatItWasGiven(t *testing.T) {
	const muster = "scenario plain; player Amber; player Onyx; player Jade; player Pearl; start; "
	c := clubtest.New(t, casual+"doubles: true\n").Given(
		members.SetTeam{Team: "Sun", Players: []string{"Amber", "Jade"}}, members.SetTeam{Team: "Moon", Players: []string{"Onyx", "Pearl"}},
		play.Import{Log: lines(muster + "result Amber=1 Onyx=6 Jade=1 Pearl=0"), Terms: play.Terms{Played: "2025-12-20"}})
	ruling := dispute.Rule{Game: "g1", Verdict: events.Corrected, Reason: "Miscounted", AtOnce: true}
	ruling.Log = new(lines(muster + "result Amber=4 Onyx=6 Jade=4 Pearl=0"))
	s, _ := c.Given(ruling).Season()
	if r := s.Result("g1"); r.Played != "2025-12-20" || !slices.Equal(r.Winners(), []events.PlayerID{"p1", "p2"}) {
		t.Errorf("it is now %+v", r)
	}
}

func TestNoCommandDatesAGameInTheFuture(t *testing.T) {
	c := clubtest.New(t, casual).Given(play.Import{Log: lines("scenario plain; played 2026-01-01")}, play.New{Scenario: "plain"})
	for _, command := range []campaign.Command{
		play.New{Scenario: "plain", Terms: play.Terms{Played: "2062-01-01"}},
		play.Amend{Game: "g1", Action: 2, Line: "played 2062-01-01"},
		play.Act{Game: "g2", Log: lines("played 2062-01-01")},
	} {
		c.When(command).ThenRefused(fault.Impossible, "has not come yet")
	}
}
