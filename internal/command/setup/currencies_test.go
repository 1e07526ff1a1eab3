package setup_test

import (
	"testing"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/dispute"
	"skald/internal/command/ledger"
	"skald/internal/command/play"
	"skald/internal/command/roster"
	"skald/internal/command/setup"
	"skald/internal/fault"
)

func TestWhatUnitsHoldDoesNotStopAnAmendment(t *testing.T) {
	file, _ := catalog.Campaign("warbands")
	c := clubtest.New(t, file).Given(
		roster.Import{Player: "Amber", Log: campaign.Log{Text: "unit captain leader cost=60\nunit archers models=4 cost=80"}},
		play.Import{Log: campaign.Log{Text: "scenario plain\nplayer Amber\narmy all\nplayer Jade\nstart\nresult Amber=2 Jade=1"}},
		roster.Remove{Player: "Amber", Unit: "archers"})
	if err := c.When(setup.Amend{File: campaign.Log{Text: file + "\nguests: false\n"}, Reason: "No visitors"}).Err; err != nil {
		t.Error(err)
	}
}

func TestGloryIsMoneyOnlyWhereAnOfferCostsIt(t *testing.T) {
	const file = "format: 1\nname: Club\npays: {win: {glory: 3}}\n"
	spend := ledger.Spend{Player: "Amber", Currency: "glory", Amount: 2, Reason: "A banner"}
	c := clubtest.New(t, file).Given(play.ReportResult{Line: "Amber=2 Jade=1"})
	c.When(spend).ThenRefused(fault.Impossible, "Glory cannot be spent")
	offers := "offers: {feast: {name: Feast, costs: {glory: 1}, pays: {loot: 1}}}"
	c.Given(setup.Amend{File: campaign.Log{Text: file + offers}, Reason: "Feasts"}, spend,
		dispute.Rule{Game: "g1", Verdict: events.Voided, Reason: "Never played", AtOnce: true, Waive: true})
	if s, _ := c.Season(); s.Balance("p1", "glory") != 0 {
		t.Errorf("with her debt waived, Amber has %d Glory", s.Balance("p1", "glory"))
	}
}
