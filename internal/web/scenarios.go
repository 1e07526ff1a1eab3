package web

import (
	"cmp"
	"html/template"
	"net/url"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/render/svg"
	"skald/internal/render/wording"
	"skald/internal/rules/sheet"
	"skald/internal/view/offer"
	"skald/internal/web/table"
)

// system is a game system's scenarios.
type system struct {
	Name      string
	Scenarios []app.ScenarioInfo
}

// systems lists the campaign's scenarios or, if some ids are given, only those.
func (v *visit) systems(only []string) (systems []system) {
	for _, s := range ask(v, app.ListCampaignScenarios, app.None{}) {
		if only != nil && !slices.Contains(only, s.ID) {
			continue
		}
		name := cmp.Or(s.SystemName, wording.When(s.ID == anyGame, "Any game"), wording.Capital(s.System))
		i := slices.IndexFunc(systems, func(other system) bool { return other.Name == name })
		if i < 0 {
			i = len(systems)
			systems = append(systems, system{Name: name})
		}
		systems[i].Scenarios = append(systems[i].Scenarios, s)
	}
	return systems
}

type scenariosPage struct {
	frame
	Own     []app.ScenarioInfo // those that the campaign's stages name, in their order
	Systems []system
}

func showScenarios(v *visit) error {
	p := scenariosPage{frame: v.frame("Scenarios", scenariosTab), Systems: v.systems(nil)}
	for _, stage := range ask(v, app.ShowCampaign, app.None{}).Stages {
		for _, system := range p.Systems {
			for _, s := range system.Scenarios {
				if slices.Contains(stage.Scenarios, s.ID) && !slices.Contains(p.Own, s) {
					p.Own = append(p.Own, s)
				}
			}
		}
	}
	return v.show("scenarios", p)
}

// scenarioPage is a scenario's sheet, for the screen and for paper.
type scenarioPage struct {
	frame
	*app.Scenario
	chosen url.Values
}

func showScenario(v *visit) error {
	s := ask(v, app.ShowCampaignScenario, app.OneScenario{ID: v.r.PathValue("scenario"), Options: v.form().Pairs()})
	return v.show("scenario", scenarioPage{v.frame(deref(s).Name, scenariosTab), s, v.r.Form})
}

// Picture draws the map.
func (p scenarioPage) Picture() template.HTML { return table.Drawn(svg.Map(p.Map)) }

// Choices lists the options that are picked from a list, since those may change the map.
func (p scenarioPage) Choices() (blanks []table.Blank) {
	for _, b := range table.Keyed(p.Muster.Options) {
		b.Default = cmp.Or(p.chosen.Get(b.Name), b.Default)
		if b.Choices != nil {
			blanks = append(blanks, b)
		}
	}
	return blanks
}

// Throw writes the faces of a row of a dice table, "10 2", as its button does.
func (scenarioPage) Throw(faces string) string { return strings.ReplaceAll(faces, " ", ", then ") }

// Things lists the places, markers and counters, by the names that the buttons give them.
func (p scenarioPage) Things() (terms []sheet.Term) {
	for _, term := range slices.Concat(p.Places, p.Markers, p.Counters) {
		// Markers that dice put down are listed as kind-N.
		terms = append(terms, sheet.Term{Name: wording.Capital(offer.Prose(strings.TrimSuffix(term.Name, "-N"))), Says: term.Says})
	}
	return terms
}

// Settings lists the options, each with the value that this sheet is for.
func (p scenarioPage) Settings() (terms []sheet.Term) {
	for _, term := range p.Options {
		key, value, _ := strings.Cut(term.Name, "=")
		for _, b := range p.Muster.Options {
			for _, choice := range b.Choices {
				term.Says = strings.ReplaceAll(term.Says, choice.Word, choice.Label)
			}
		}
		terms = append(terms, sheet.Term{Name: wording.Capital(wording.JoinSome(": ", offer.Prose(key), offer.Prose(value))), Says: term.Says})
	}
	return terms
}

func (v *visit) scenarioPath(id string, options map[string]string) string {
	query := url.Values{}
	for key, word := range options {
		query.Set(table.KeyPrefix+key, word)
	}
	return strings.TrimSuffix(v.path("scenarios")+"/"+id+"?"+query.Encode(), "?")
}

// Links leads to some scenarios' sheets.
func (p scenariosPage) Links(scenarios []app.ScenarioInfo) (links []link) {
	for _, s := range scenarios {
		links = append(links, link{Label: s.Name, Path: p.Base + "/scenarios/" + s.ID})
	}
	return links
}
