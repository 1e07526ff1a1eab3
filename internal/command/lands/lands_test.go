package lands_test

import (
	"slices"
	"strings"
	"testing"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/challenges"
	"skald/internal/command/dispute"
	"skald/internal/command/lands"
	"skald/internal/command/ledger"
	"skald/internal/command/members"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/view"
)

// atWar has saltmarsh, old-ford, crown-hill and iron-mine in a row, with a home at each end.
func atWar(t *testing.T) clubtest.Club {
	t.Helper()
	file, _ := catalog.Campaign("border-war")
	return clubtest.New(t, file).Given(lands.Give{Land: "Saltmarsh", Player: "amber"}, lands.Give{Land: "iron-mine", Player: "Jade"}, rounds.Pair{})
}

func holds(t *testing.T, c clubtest.Club, round *int, want string) {
	t.Helper()
	all, err := view.Lands(c.Loaded, round)
	var got []string
	for _, land := range all {
		if land.Owner != nil {
			got = append(got, land.ID+"="+*land.Owner+map[bool]string{true: "*"}[land.Home])
		}
	}
	if strings.Join(got, " ") != want || err != nil {
		t.Errorf("the map is %q (%v), want %q", got, err, want)
	}
}

func TestOnlyTheFirstGiftIsAHomeAndAMistakenOneCanBeTakenBack(t *testing.T) {
	c := atWar(t).Given(lands.Give{Land: "barrows", Player: "Amber"})
	c.As("Amber").When(lands.Give{Land: "old-ford", Player: "Amber"}).ThenRefused(fault.Forbidden)
	c.When(lands.Give{Land: "barrows", Player: "Amber"}).ThenRefused(fault.Duplicate, "Amber's already")
	c.When(lands.Give{Land: "barows", Player: "Amber"}).ThenRefused(fault.UnknownName, "barrows")
	c.Given(lands.Give{Land: "saltmarsh", Player: "none"}, lands.Give{Land: "barrows", Player: "Amber"})
	holds(t, c, nil, "iron-mine=Jade* barrows=Amber*")
	holds(t, c, new(0), "saltmarsh=Amber* iron-mine=Jade*")
	if shown, err := view.ShowCampaign(c.Loaded); err != nil || shown.Tasks[0].Says != "Give a home on the map to Onyx and Pearl." {
		t.Errorf("the tasks are %+v (%v)", shown.Tasks, err)
	}
}

func TestAGameTakesTheStakeOfItsChallenge(t *testing.T) {
	c := atWar(t)
	c.When(challenges.Issue{Player: "Amber", Opponent: "Jade", Stake: "crown-hill"}).ThenRefused(fault.Impossible, "borders no land of Amber's")
	c.Given(challenges.Issue{Player: "Amber", Opponent: "Jade", Stake: "Old Ford"}, play.ReportResult{Line: "Amber=1 Jade=2"})
	holds(t, c, nil, "saltmarsh=Amber* old-ford=Jade iron-mine=Jade*")
}

func TestTheDefendersOwnReportConfirmsTheGameUnlessItsStakeDiffers(t *testing.T) {
	c := atWar(t).Given(ledger.Award{Player: "Jade", Currency: "gold", Amount: 6, Reason: "A loan"})
	c.As("Jade").Given(play.ReportResult{Line: "Jade=1 Amber=2", Stake: "crown-hill"})
	c.When(ledger.TakeOffer{Player: "Jade", Offer: "settle", For: "crown-hill"}).ThenRefused(fault.Impossible, "at stake in game g1")
	c.As("Amber").When(play.ReportResult{Line: "Amber=2 Jade=1", Stake: "old-ford"}).ThenRefused(fault.Ambiguous, "for crown-hill", "for old-ford")
	c.As("Amber").Given(play.ReportResult{Line: "Amber=2 Jade=1"})
	holds(t, c, nil, "saltmarsh=Amber* crown-hill=Amber iron-mine=Jade*")
}

func TestAFriendlyGameNeedsNoStakeAndWinsNoLand(t *testing.T) {
	c := atWar(t)
	for _, stake := range []string{"", "stake iron-mine\n"} {
		log := campaign.Log{Text: "scenario plain\nplayer Amber\nplayer Jade\n" + stake + "start\nresult Amber=2 Jade=1"}
		c.Given(play.Import{Log: log, Terms: play.Terms{Friendly: true}})
	}
	holds(t, c, nil, "saltmarsh=Amber* iron-mine=Jade*")
}

func TestARulingNamesTheLandsThatMoveAndWhatReliedOnThem(t *testing.T) {
	c := atWar(t).Given(
		play.ReportResult{Line: "Amber=2 Jade=1", Stake: "old-ford"},
		play.ReportResult{Line: "Amber=3 Jade=1", Stake: "crown-hill"},
		rounds.Close{},
		ledger.TakeOffer{Player: "Amber", Offer: "settle", For: "red-moor"},
		dispute.Open{Game: "g1", Reason: "The other way round"})
	restake := dispute.Edit{Do: dispute.ReplaceAction, Action: 4, Line: "stake atlantis"}
	c.When(dispute.Rule{Game: "g1", Verdict: events.Corrected, Reason: "So", Correction: dispute.Correction{Edits: []dispute.Edit{restake}}}).
		ThenRefused(fault.UnknownName, "atlantis")
	d := c.When(dispute.Rule{Game: "g1", Verdict: events.Voided, Reason: "It was never played"}).Decision
	settled, err := view.SettledBy(view.Change{Before: d.Before, After: d.After, Events: d.Events})
	for _, want := range []string{
		"Old Ford changes hands, from Amber to nobody.",
		"Crown Hill is cut off from Amber's home.",
		"Amber could not have attacked Crown Hill in game g2: it borders no land of Amber's. The stake stands.",
	} {
		if told := slices.Concat(settled.Changes, settled.Relied); err != nil || !slices.Contains(told, want) {
			t.Errorf("%q (%v) lacks %q", told, err, want)
		}
	}
}

func TestTeamsHoldLandForTheirPlayers(t *testing.T) {
	c := clubtest.New(t, `
format: 1
name: Ours
currencies: [grain]
map: {owners: team, homes: true, income: 2, grid: [a b c]}
rules: [{rule: "{it}", at: round-close, for: team, each: me.lands, where: it.supplied, pays: {grain: it.income}}]
`).Given(members.SetTeam{Team: "Sun", Players: []string{"Amber", "Jade"}}, members.SetTeam{Team: "Moon", Players: []string{"Onyx"}})
	c.When(lands.Give{Land: "b", Player: "Pearl"}).ThenRefused(fault.Impossible, "is in none")
	c.Given(lands.Give{Land: "a", Player: "sun"}, lands.Give{Land: "c", Player: "Onyx"}, rounds.Pair{Tables: [][]string{{"Jade", "Onyx"}, {"Amber", "Pearl"}}},
		play.ReportResult{Line: "Jade=2 Onyx=1", Stake: "b"}, rounds.Close{Carry: true})
	holds(t, c, nil, "a=Sun* b=Sun c=Moon*")
	if teams, err := view.TeamStandings(c.Loaded, 0); err != nil || teams[0].Team != "Sun" || teams[0].Balances["grain"] != 4 {
		t.Errorf("the teams stand so: %+v (%v)", teams, err)
	}
}

func TestAHomeCountsForAGameThatWasPlayedBeforeItWasEntered(t *testing.T) {
	c := atWar(t).Given(lands.Give{Land: "southkeep", Player: "Onyx"})
	c.Given(play.Import{Log: campaign.Log{Text: "scenario plain\nplayed 2025-12-20\nplayer Onyx\nplayer Jade\nstake last-inn\nstart\nresult Onyx=2 Jade=1"}})
	holds(t, c, nil, "saltmarsh=Amber* iron-mine=Jade* southkeep=Onyx* last-inn=Onyx")
	if war, err := view.WarAt(c.Loaded, nil); err != nil || len(war.HistoryOf("southkeep")) != 1 {
		t.Errorf("the history is %+v (%v), want one gift of southkeep", war.History, err)
	}
}
