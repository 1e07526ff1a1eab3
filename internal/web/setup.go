package web

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/planform"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/state"
	"skald/internal/view"
	"skald/internal/web/table"
)

const (
	// rulesFile is what faults call a campaign's file that has been typed.
	rulesFile = "The rules"
	// openPlay is what a campaign that begins from no file is called, unless it is given a name.
	openPlay = "Open play"
)

// setupPage is where a campaign's rules are written, in a form or as text: for a new one, or to amend it.
type setupPage struct {
	frame
	beginning
	Source string
	// Switched says that Source is a draft, brought from the other way of writing it.
	Switched bool
	Form     *planform.Form // unless it is as text
	// Drafts is the address under which the rules are tried and downloaded.
	Drafts           string
	FormWay, TextWay string

	From, Name string // of a new one

	Version, Round int // of one that is running
	Dates          string
}

// beginning is for the questions beside the rules, such as who plays.
type beginning struct {
	Campaigns []listed
	Typed     url.Values // the answers so far
}

// startsFrom returns the text that a form's answers change.
type startsFrom func(*visit) string

// shipped is the file that a new campaign begins from.
func shipped(v *visit) string {
	switch {
	case app.ImportCampaign.Allows(v.caller):
	case v.caller.Role == app.Anyone:
		v.fail(fault.New(fault.Stranger, "that takes an invitation").Try("Ask the organiser for your link."))
	default:
		v.fail(fault.New(fault.Forbidden, "only whoever runs this Skald begins a campaign").Try("Ask them."))
	}
	if !v.ticked("from") {
		return catalog.Casual
	}
	text, err := catalog.Campaign(v.field("from"))
	v.fail(err)
	return text
}

// inForce is the version of the running campaign's file that the form was opened with.
func inForce(v *visit) string {
	source := ask(v, app.ShowVersion, app.OneVersion{Version: v.number("version")}).Source
	if source != "" {
		return source
	}
	source, err := planform.Named(catalog.Casual, v.me.CampaignName)
	v.fail(err)
	return source
}

func showNew(v *visit) error {
	p := setupPage{frame: v.frame("Begin a campaign", ""), Source: shipped(v), Drafts: "/new", From: v.field("from"), Name: openPlay}
	if v.err != nil {
		return v.err
	}
	if p.From != "" {
		info, err := view.ShippedPlan(p.From)
		p.Name = info.Name
		v.fail(err)
	}
	p.FormWay = "/new?from=" + url.QueryEscape(p.From)
	p.TextWay, p.Campaigns = p.FormWay+"&as=text", tellApart(ask(v, app.ListCampaigns, app.None{}))
	return v.showSetup(p, shipped)
}

// showSetup shows the rules in the way that is asked for. Posted to, it shows the draft that the other way had.
func (v *visit) showSetup(p setupPage, start startsFrom) error {
	p.Switched = v.r.Method == http.MethodPost
	if p.Switched {
		p.Source, p.Typed = v.draft(start), v.r.PostForm
	}
	if v.field("as") != "text" {
		p.Form = v.rulesForm(p.Source)
	}
	if v.byScript() {
		return v.done() // it asks first, so that a refusal does not cost the page
	}
	return v.show("setup", p)
}

func showAmending(v *visit) error {
	overview := ask(v, app.ShowCampaign, app.None{})
	p := setupPage{frame: v.frame("Amend the rules", organiseTab), Source: inForce(v), Round: overview.Round}
	p.Version, p.Dates = cmp.Or(v.number("version"), overview.Version), datesOf(ask(v, app.ShowCourse, app.None{}))
	p.Drafts, p.FormWay = v.path("rules"), v.path("rules", "amendment")
	p.TextWay = p.FormWay + "?as=text"
	return v.showSetup(p, inForce)
}

// PastRounds lists those from which an amendment can apply.
func (p setupPage) PastRounds() (rounds []int) {
	for round := p.Round; round > 0; round-- {
		rounds = append(rounds, round)
	}
	return rounds
}

func (v *visit) rulesForm(source string) *planform.Form {
	options := planform.Options{Games: gamesOf(v.scenarios()), Today: state.DayOf(time.Now())}
	if v.err != nil {
		return nil
	}
	form, err := planform.Open(source, options)
	v.fail(err)
	return form
}

// scenarios lists those that a campaign's file can name.
func (v *visit) scenarios() []app.ScenarioInfo {
	if v.me.Campaign == "" {
		return ask(v, app.ListScenarios, app.None{})
	}
	return ask(v, app.ListCampaignScenarios, app.None{})
}

// gamesOf sorts scenarios by the first part of their ids, as a file names them.
func gamesOf(scenarios []app.ScenarioInfo) (games []planform.Game) {
	for _, s := range scenarios {
		id, _, _ := strings.Cut(s.ID, "/")
		i := slices.IndexFunc(games, func(g planform.Game) bool { return g.ID == id })
		if i < 0 {
			name := cmp.Or(wording.When(id == s.ID, s.Name), wording.When(id == s.System, s.SystemName), wording.Capital(id))
			i = len(games)
			games = append(games, planform.Game{ID: id, Name: name})
		}
		games[i].Scenarios = append(games[i].Scenarios, planform.Choice{Value: s.ID, Label: s.Name})
	}
	return games
}

// draft returns the campaign's file as the visitor has typed it, or as their answers make it.
func (v *visit) draft(start startsFrom) string {
	source := start(v)
	if v.r.PostForm.Has("text") {
		return v.typed()
	}
	if v.r.PostForm.Has("draft") {
		source = v.fileIn("draft")
	}
	form := v.rulesForm(source)
	if v.err != nil {
		return ""
	}
	text, err := form.Save(v.r.PostForm)
	v.fail(err)
	return text
}

// typed returns a file that has been typed, with every line where it was.
func (v *visit) typed() string { return v.fileIn("text") }

func (v *visit) fileIn(field string) string {
	return strings.TrimRight(strings.ReplaceAll(v.r.PostForm.Get(field), "\r\n", "\n"), " \n") + "\n"
}

// named gives a new campaign's file the name that was typed, if one was.
func (v *visit) named(text string) string {
	if v.err != nil || v.me.Campaign != "" || !v.ticked("name") {
		return text
	}
	v.fail(names.Check("a campaign's name", v.field("name"), names.Longest))
	text, err := planform.Named(text, v.field("name"))
	v.fail(err)
	return text
}

func downloadDraft(start startsFrom) func(*visit) error {
	return func(v *visit) error {
		name := cmp.Or(string(v.me.Campaign), table.Slug(v.field("name")), table.Slug(v.field("from")), "campaign")
		return v.downloadYAML(name, v.named(v.draft(start)))
	}
}

func downloadRules(v *visit) error { return v.downloadYAML(string(v.me.Campaign), inForce(v)) }

func (v *visit) downloadYAML(name, text string) error {
	return v.download(app.Download{Name: name + ".yaml", Type: "application/yaml", Data: []byte(text)})
}
