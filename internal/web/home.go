package web

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strconv"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/access"
	"skald/internal/app"
	"skald/internal/command/setup"
	"skald/internal/rules/names"
	"skald/internal/view"
	"skald/internal/web/table"
)

type homePage struct {
	frame
	beginning
	Away             []listed
	Plans            []view.PlanInfo
	Keeper, SignedIn bool
	BadCode          bool
}

// listed is a campaign among others.
type listed struct {
	app.CampaignInfo
	// Twin is set if another has its name.
	Twin bool
}

func tellApart(campaigns []app.CampaignInfo) (list []listed) {
	named := map[string]int{}
	for _, c := range campaigns {
		named[names.Key(c.Name)]++
	}
	for _, c := range campaigns {
		list = append(list, listed{c, named[names.Key(c.Name)] > 1})
	}
	return list
}

func hasID(campaigns []app.CampaignInfo, id string) bool {
	return slices.ContainsFunc(campaigns, func(c app.CampaignInfo) bool { return string(c.ID) == id })
}

func showHome(v *visit) error {
	p := homePage{frame: v.frame("Campaigns", ""), Keeper: app.ImportCampaign.Allows(v.caller), SignedIn: access.Passes(v.r) != nil, BadCode: v.ticked("join")}
	// A browser may hold a pass to each of several campaigns.
	var all []app.CampaignInfo
	for _, pass := range append(access.Passes(v.r), app.Caller{}) {
		v.caller = pass
		for _, c := range ask(v, app.ListCampaigns, app.None{}) {
			if !hasID(all, string(c.ID)) {
				all = append(all, c)
			}
		}
	}
	for _, c := range tellApart(all) {
		if c.PutAway {
			p.Away = append(p.Away, c)
		} else {
			p.Campaigns = append(p.Campaigns, c)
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

func createCampaign(v *visit) error {
	create := app.NewCampaign{Create: setup.Create{Name: v.field("name"), Players: v.lines("players")}, PlayersFrom: v.field("players-from")}
	if v.hasUpload() {
		create.File = new(v.uploadedText())
	} else if text := v.draft(shipped); text != catalog.Casual {
		create.File = &campaign.Log{File: rulesFile, Text: v.named(text)}
	}
	typed := create.File != nil && (v.ticked("text") || v.ticked("draft"))
	if create.Name == "" && !v.hasUpload() && !v.ticked("from") && !typed {
		create.Name = openPlay
	}
	others := ask(v, app.ListCampaigns, app.None{})
	stem := cmp.Or(table.Slug(cmp.Or(create.Name, v.field("from"))), "campaign")
	v.caller.Campaign = stem
	for n := 2; hasID(others, v.caller.Campaign); n++ {
		v.caller.Campaign = stem + "-" + strconv.Itoa(n)
	}
	created := ask(v, app.CreateCampaign, create)
	alike := func(c app.CampaignInfo) bool { return !c.PutAway && names.Key(c.Name) == names.Key(created.Name) }
	if slices.ContainsFunc(others, alike) {
		const twin = "Another campaign has this name too, so the list calls this one %s. Under Rules you can rename it, or put it away."
		created.Warnings = append(created.Warnings, fmt.Sprintf(twin, created.ID))
	}
	return v.goTo(v.path("organise"), created.Warnings...)
}

func importCampaign(v *visit) error {
	name, content := v.uploadedFile()
	imported := ask(v, app.ImportCampaign, app.ExportFile{File: name, Content: content})
	return v.goTo(campaignPath(string(imported.Campaign)), append([]string{"The campaign is here, with its whole history."}, imported.Warnings...)...)
}
