package web

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"

	"skald/internal/access"
	"skald/internal/app"
	"skald/internal/command/setup"
	"skald/internal/view"
	"skald/internal/web/table"
)

type homePage struct {
	frame
	Campaigns        []app.CampaignInfo
	Plans            []view.PlanInfo
	Keeper, SignedIn bool
	BadCode          bool
}

func showHome(v *visit) error {
	p := homePage{frame: v.frame("Campaigns", ""), Keeper: app.ImportCampaign.Allows(v.caller), SignedIn: access.Passes(v.r) != nil, BadCode: v.ticked("join")}
	// A browser may hold a pass to each of several campaigns.
	for _, pass := range append(access.Passes(v.r), app.Caller{}) {
		v.caller = pass
		for _, c := range ask(v, app.ListCampaigns, app.None{}) {
			if !p.lists(string(c.ID)) {
				p.Campaigns = append(p.Campaigns, c)
			}
		}
	}
	if p.Keeper {
		p.Plans = ask(v, app.ListPlans, app.None{})
	}
	if v.err == nil && p.SignedIn && len(p.Campaigns) == 1 && v.r.URL.RawQuery == "" {
		http.Redirect(v.w, v.r, campaignPath(string(p.Campaigns[0].ID)), http.StatusSeeOther)
		return nil
	}
	return v.show("home", p)
}

func (p homePage) lists(id string) bool {
	return slices.ContainsFunc(p.Campaigns, func(c app.CampaignInfo) bool { return string(c.ID) == id })
}

func createCampaign(v *visit) error {
	create := app.NewCampaign{Create: setup.Create{Name: v.field("name"), From: v.field("from"), Players: v.lines("players")}, PlayersFrom: v.field("players-from")}
	if v.hasUpload() {
		create.From, create.File = "", new(v.uploadedText())
	}
	taken := homePage{Campaigns: ask(v, app.ListCampaigns, app.None{})}
	stem := cmp.Or(table.Slug(cmp.Or(create.Name, create.From)), "campaign")
	v.caller.Campaign = stem
	for n := 2; taken.lists(v.caller.Campaign); n++ {
		v.caller.Campaign = stem + "-" + strconv.Itoa(n)
	}
	return v.goTo(v.path("organise"), ask(v, app.CreateCampaign, create).Warnings...)
}

func importCampaign(v *visit) error {
	name, content := v.uploadedFile()
	imported := ask(v, app.ImportCampaign, app.ExportFile{File: name, Content: content})
	return v.goTo(campaignPath(string(imported.Campaign)), append([]string{"The campaign is here, with its whole history."}, imported.Warnings...)...)
}
