package dispute_test

import (
	"slices"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/dispute"
	"skald/internal/command/ledger"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/view"
)

func won(t *testing.T) clubtest.Club {
	t.Helper()
	return clubtest.New(t, "format: 1\nname: Club\npays: {victory: {glory: 3, loot: 1}}\n").
		Given(play.ReportResult{Line: "Amber=70 Jade=30", Scenario: "plain"})
}

func totals(line string) dispute.Correction {
	return dispute.Correction{Edits: []dispute.Edit{{Do: dispute.ReplaceAction, Action: 5, Line: "result " + line}}}
}

func previewed(t *testing.T, c clubtest.Club, as string, command campaign.Command) campaign.Expecting {
	t.Helper()
	decision, err := campaign.Preview(c.Loaded, campaign.Request{Command: command, As: as, At: c.Now})
	if err != nil {
		t.Fatal(err)
	}
	return campaign.Expecting{Expect: decision.Expect}
}

var spending = ledger.Spend{Player: "Amber", Currency: "loot", Amount: 1, Reason: "A sword"}

func TestWhatIsStoredIsWhatWasPreviewed(t *testing.T) {
	proposal := dispute.Propose{Game: "g1", Reason: "A slip", Correction: totals("Amber=7 Jade=30")}
	otherCount := dispute.Rule{Game: "g1", Verdict: events.Corrected, Reason: "The sheet", Correction: totals("Amber=71 Jade=30"), AtOnce: true}
	anotherGame := play.ReportResult{Line: "Onyx=1 Pearl=0", Scenario: "plain"}
	for name, meanwhile := range map[string]campaign.Command{"spending": spending, "a correction": otherCount} {
		t.Run(name, func(t *testing.T) {
			c := won(t)
			void := dispute.Rule{Game: "g1", Verdict: events.Voided, Reason: "Never played", AtOnce: true}
			void.Expecting, proposal.Expecting = previewed(t, c, "", void), previewed(t, c, "Jade", proposal)
			c.Given(meanwhile)
			c.When(void).ThenRefused(fault.Stale)
			c.As("Jade").When(proposal).ThenRefused(fault.Stale)

			void.Expecting = previewed(t, c, "", void)
			c.Given(anotherGame, void)
		})
	}
}

func TestAnAcceptanceIsOfTheDebtThatWasShown(t *testing.T) {
	c := won(t)
	c.As("Jade").Given(dispute.Propose{Game: "g1", Reason: "A slip", Correction: totals("Amber=7 Jade=30")})
	shown := previewed(t, c, "Amber", dispute.Propose{Game: "g1"})
	c.Given(spending).As("Amber").When(dispute.Accept{Game: "g1", Expecting: shown}).ThenRefused(fault.Stale)
	c.As("Amber").Given(dispute.Accept{Game: "g1", Expecting: previewed(t, c, "Amber", dispute.Propose{Game: "g1"})})
}

func TestNoProposalVanishes(t *testing.T) {
	c := won(t)
	propose := func(vp string) dispute.Propose {
		return dispute.Propose{Game: "g1", Reason: "A slip", Correction: totals("Amber=" + vp + " Jade=30")}
	}
	c.As("Jade").Given(propose("1"), propose("2"))
	c.As("Amber").When(dispute.Decline{Game: "g1"}).ThenRefused(fault.Stale, "number 2")
	c.As("Amber").Given(dispute.Decline{Game: "g1", Proposal: 2})
	c.As("Amber").When(dispute.Accept{Game: "g1", Proposal: 2}).ThenRefused(fault.Impossible)
	c.As("Jade").Given(propose("3"), dispute.Decline{Game: "g1", Proposal: 3}, propose("4"))
	c.As("Amber").Given(dispute.Accept{Game: "g1", Proposal: 4})

	disputes, err := view.Disputes(c.Loaded, "g1")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, proposal := range disputes[0].Proposals {
		got = append(got, proposal.Status)
	}
	if want := []string{"replaced", "declined", "withdrawn", "adopted"}; !slices.Equal(got, want) {
		t.Errorf("the proposals are %q, want %q", got, want)
	}
}

func TestAStatementKeepsItsLines(t *testing.T) {
	won(t).Given(dispute.Open{Game: "g1", Reason: "Wrong"}).
		When(dispute.Say{Game: "g1", Text: " First  this.\r\n\r\nThen that. "}).
		Then(events.StatementMade{DisputeID: events.DisputeID{Game: "g1", Dispute: 1}, Text: "First this.\nThen that."})
}

func TestAPreviewTellsOfADebtOnADebtAndOfATableThatOpens(t *testing.T) {
	c := clubtest.New(t, "format: 1\nname: Club\npays: {victory: {loot: 1}}\n").Given(
		rounds.Pair{Tables: [][]string{{"Amber", "Jade"}}}, play.ReportResult{Line: "Amber=70 Jade=30", Scenario: "plain"},
		ledger.Award{Player: "Amber", Currency: "loot", Amount: -3, Reason: "A fine"})
	d := c.When(dispute.Rule{Game: "g1", Verdict: events.Voided, Reason: "Never played", AtOnce: true}).Decision
	k, err := view.KnockOnOf(view.Change{Before: d.Before, After: d.After, Events: d.Events})
	if err != nil {
		t.Fatal(err)
	}
	got := slices.Concat(k.Changes, []string{k.Debts[0].Says()})
	want := []string{"It opens table 1 of round 1 (Amber v Jade) again, to be played.", "Amber is left owing 1 more Loot, 3 in all"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
