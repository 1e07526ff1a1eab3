package web

import (
	"cmp"
	"fmt"
	"slices"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/command/setup"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/render/rulebook"
	"skald/internal/state"
	"skald/internal/view"
)

// rulesPage is the campaign's rules in plain words, its file, and how that has changed.
type rulesPage struct {
	frame
	Campaign view.Overview
	Dates    string
	Sections []rulebook.Section
	Source   string
	Versions []view.Version // the latest first
}

func showRules(v *visit) error {
	p := rulesPage{frame: v.frame("Rules", standingsTab), Campaign: ask(v, app.ShowCampaign, app.None{}), Source: catalog.Casual}
	p.Versions = ask(v, app.ListVersions, app.None{})
	slices.Reverse(p.Versions)
	if len(p.Versions) > 0 {
		p.Source = cmp.Or(p.Versions[0].Source, p.Source)
	}
	rules, err := plan.Pinned(p.Source)
	if err != nil {
		return err
	}
	called := map[string]string{}
	for _, game := range gamesOf(v.scenarios()) {
		called[game.ID] = game.Name
		for _, scenario := range game.Scenarios {
			called[scenario.Value] = scenario.Label
		}
	}
	p.Sections, p.Dates = rulebook.Of(rules, called), datesOf(ask(v, app.ShowCourse, app.None{}))
	return v.show("rules", p)
}

// datesOf tells the schedule in force, which the calendar may have changed since the file gave one.
func datesOf(course view.Course) string {
	if course.Begins == "" {
		return ""
	}
	return fmt.Sprintf("Each round lasts %s, from %s.", course.Every, state.SayDay(course.Begins))
}

func amendRules(v *visit) error {
	amendment := setup.Amend{File: campaign.Log{File: rulesFile, Text: v.draft(inForce)}, Reason: v.field("reason"), Expecting: v.expecting()}
	if v.ticked("from") {
		amendment.FromRound = new(v.number("from"))
	}
	rehearse := func() view.Rehearsal {
		if v.ticked("version") && v.number("version") != ask(v, app.ShowCampaign, app.None{}).Version {
			v.fail(fault.New(fault.Stale, "the rules have been amended since this page was opened").
				Try("Open it afresh, and make your changes again."))
		}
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

func putAway(v *visit) error {
	return v.goTo("/?all=1", ask(v, app.PutCampaignAway, setup.PutAway{}).Did...)
}

func bringBack(v *visit) error { return v.did(ask(v, app.BringCampaignBack, setup.BringBack{})) }
