package play_test

import (
	"errors"
	"slices"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/dispute"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
)

const casual = "format: 1\nname: Club\npays: {victory: {glory: 3}}\n"

func report(totals string, repeat play.Repeat) play.ReportResult {
	return play.ReportResult{Line: totals, Scenario: "plain", Repeat: repeat}
}

func confirmation() []events.Payload {
	return []events.Payload{events.GameConfirmed{Game: "g1", Revision: 1}}
}

// wantOneGame expects a single game, and what it has paid Amber.
func wantOneGame(t *testing.T, c clubtest.Club, glory int) {
	t.Helper()
	s, err := c.Season()
	if err != nil || c.Games != 1 || s.Balance("p1", "glory") != glory {
		t.Errorf("there are %d games, and Amber has %d Glory, not %d (%v)", c.Games, s.Balance("p1", "glory"), glory, err)
	}
}

func TestTheSecondReportConfirmsTheFirst(t *testing.T) {
	for name, setUp := range map[string][]campaign.Command{
		"with no rounds":    nil,
		"at a paired table": {rounds.Pair{Tables: [][]string{{"Amber", "Jade"}}}},
	} {
		t.Run(name, func(t *testing.T) {
			c := clubtest.New(t, casual).Given(setUp...)
			c.As("Amber").Given(report("Amber=70 Jade=30", play.Repeat{}))
			c.As("Amber").When(report("Amber=70 Jade=30", play.Repeat{})).ThenRefused(fault.Duplicate, "g1", "waits for an opponent")
			wantOneGame(t, c, 0)
			c.As("Jade").Given(report("Jade=30 Amber=70", play.Repeat{}))
			wantOneGame(t, c, 3)
			c.As("Jade").When(report("Jade=30 Amber=70", play.Repeat{})).ThenRefused(fault.Duplicate, "g1")
		})
	}
}

func TestReportsThatDifferAreShownAndAgreedOrDisputed(t *testing.T) {
	differing := func() (clubtest.Club, events.Hash) {
		c := clubtest.New(t, "format: 1\nname: Club\nscenario-pays: false\n")
		c.As("Amber").Given(report("Amber=70 Jade=30", play.Repeat{}))
		outcome := c.As("Jade").When(report("Amber=20 Jade=30", play.Repeat{}))
		outcome.ThenRefused(fault.Ambiguous, "Amber 70, Jade 30", "Amber 20, Jade 30")
		refusal, _ := errors.AsType[*fault.Error](outcome.Err)
		return c.As("Jade"), events.Hash(refusal.Ways[0].Value)
	}
	c, seen := differing()
	c.When(report("Amber=20 Jade=30", play.Repeat{Agree: "another"})).ThenRefused(fault.Ambiguous)
	c.When(report("Amber=20 Jade=30", play.Repeat{Agree: seen})).Then(confirmation()...)

	c, seen = differing()
	c.Given(report("Amber=20 Jade=30", play.Repeat{Dispute: seen})).As("Amber").Given(dispute.Accept{Game: "g1"})
	if s, _ := c.Season(); c.Games != 1 || !slices.Equal(s.Result("g1").Winners(), []events.PlayerID{"p2"}) {
		t.Errorf("once Amber has accepted Jade's count, there are %d games, and the first is %+v", c.Games, s.Result("g1"))
	}

	c, _ = differing()
	if c.Given(report("Amber=20 Jade=30", play.Repeat{Again: true})); c.Games != 2 {
		t.Errorf("another game makes %d", c.Games)
	}
}

func TestTheSameTotalsAreAnotherGameOnlyOnAnotherDay(t *testing.T) {
	c := clubtest.New(t, casual)
	c.Given(play.Import{Log: campaign.Log{Text: "scenario plain\nplayer Amber\nplayer Jade\nstart\ngain Amber vp 5\nend-game"}})
	c.When(report("Jade=0 Amber=5", play.Repeat{})).ThenRefused(fault.Duplicate, "g1", "--again")
	wantOneGame(t, c, 3)
	c.Now = c.Now.AddDate(0, 0, 7)
	c.Given(report("Jade=0 Amber=5", play.Repeat{}))
}

func TestAReportOfAGameInDisputeIsAskedAbout(t *testing.T) {
	c := clubtest.New(t, casual)
	c.As("Amber").Given(report("Amber=70 Jade=30", play.Repeat{}))
	jade := c.As("Jade").Given(dispute.Open{Game: "g1", Reason: "Miscounted"})
	jade.When(report("Amber=30 Jade=70", play.Repeat{})).ThenRefused(fault.Ambiguous, "g1", "in dispute")
	wantOneGame(t, c, 0)
	jade.Given(report("Jade=70 Onyx=30", play.Repeat{}), report("Amber=30 Jade=70", play.Repeat{Again: true}))
}

func TestTheSameTotalsOnOtherTermsAreAskedAbout(t *testing.T) {
	const rest = "; player Amber; player Jade; start; result Amber=700 Jade=30"
	c := clubtest.New(t, casual)
	c.As("Amber").Given(play.Import{Log: lines("scenario plain" + rest)})
	c.As("Jade").When(play.Import{Log: lines("scenario lustria/first-blood" + rest)}).ThenRefused(fault.Ambiguous, "g1", "in First Blood")
	friendly := play.Import{Log: lines("scenario plain" + rest), Terms: play.Terms{Friendly: true}}
	c.As("Jade").When(friendly).ThenRefused(fault.Ambiguous, "g1", "as a friendly game")
	wantOneGame(t, c, 0)
}

func TestAKillThatTheFirstReportLacksIsNotConfirmedAway(t *testing.T) {
	const muster, totals = "scenario lustria/jungle-tyrant; player Amber; player Jade; start; ", "result Amber=300 Jade=100"
	c := clubtest.New(t, casual)
	c.As("Amber").Given(play.Import{Log: lines(muster + totals)})
	second := play.Import{Log: lines(muster + "destroy tyrant by=Jade blow=shooting; " + totals)}
	c.As("Jade").When(second).ThenRefused(fault.Ambiguous, "Jade slew")
}

func TestAPageAsksAboutAGameThatCountsAlready(t *testing.T) {
	asking := play.Repeat{Ask: true}
	c := clubtest.New(t, casual).Given(report("Amber=70 Jade=30", asking))
	c.As("Jade").When(report("Amber=70 Jade=35", asking)).ThenRefused(fault.Ambiguous, "g1", "Amber 70, Jade 30")
	c.Now = c.Now.AddDate(0, 0, 2)
	c.As("Jade").When(report("Jade=30 Amber=70", asking)).ThenRefused(fault.Ambiguous, "g1", "counts already")
	wantOneGame(t, c, 3)
	c.Now = c.Now.AddDate(0, 0, 5)
	c.As("Jade").Given(report("Jade=30 Amber=70", asking))
}
