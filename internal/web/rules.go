package web

import (
	"cmp"
	"slices"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/command/setup"
	"skald/internal/view"
)

// rulesPage is the campaign's file and how it has changed. An organiser amends it here.
type rulesPage struct {
	frame
	Campaign view.Overview
	Source   string
	Versions []view.Version // the latest first
}

func showRules(v *visit) error {
	p := rulesPage{frame: v.frame("Rules", standingsTab), Campaign: ask(v, app.ShowCampaign, app.None{}), Source: catalog.Casual}
	p.Versions = ask(v, app.ListVersions, app.None{})
	if slices.Reverse(p.Versions); len(p.Versions) > 0 {
		p.Source = cmp.Or(p.Versions[0].Source, p.Source)
	}
	return v.show("rules", p)
}

// PastRounds lists those from which an amendment can apply.
func (p rulesPage) PastRounds() (rounds []int) {
	for round := p.Campaign.Round; round > 0; round-- {
		rounds = append(rounds, round)
	}
	return rounds
}

func amendRules(v *visit) error {
	amendment := setup.Amend{File: campaign.Log{File: "The rules", Text: v.text("text") + "\n"}, Reason: v.field("reason"), Expecting: v.expecting()}
	if v.ticked("from") {
		amendment.FromRound = new(v.number("from"))
	}
	rehearse := func() view.Rehearsal {
		amended := ask(v, app.PreviewAmendment, amendment)
		return view.Rehearsal{Settled: new(deref(amended.Amendment).Settled), Warnings: amended.Warnings, Expect: amended.Expect}
	}
	return v.previewFirst("Amend the rules", rehearse, func() error {
		warnings := ask(v, app.AmendCampaign, amendment).Warnings
		return v.goTo(v.path("rules"), append([]string{"The rules are amended."}, warnings...)...)
	})
}

func reopen(v *visit) error { return v.did(ask(v, app.ReopenCampaign, setup.Reopen{})) }

func renameCampaign(v *visit) error {
	return v.did(ask(v, app.RenameCampaign, setup.Rename{Name: v.field("title")}))
}
