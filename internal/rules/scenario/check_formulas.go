package scenario

import (
	"slices"
	"strconv"

	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/mechanism"
)

// Edges are the edges by which a unit can exit; the first is the default.
var Edges = []string{"far", "own", "side"}

var (
	aboutGame = formula.Scope{}
	aboutMe   = formula.Scope{Me: true}
)

// language gathers the names that the file's formulas may use.
func (r *Rules) language(options map[string]string) *formula.Language {
	var placeKinds, markerIDs []string
	for _, place := range r.Places.All() {
		placeKinds = append(placeKinds, place.Kind)
	}
	placeKinds = union(placeKinds)
	for kind, marker := range r.Markers.All() {
		markerIDs = append(markerIDs, marker.Names(kind)...)
	}
	language := &formula.Language{
		Names: map[formula.Noun][]string{
			formula.Trait:      union(r.Types, r.Flags.Names(), r.States.Names()),
			formula.UnitType:   r.Types,
			formula.StateName:  r.States.Names(),
			formula.KeyName:    r.Keys.Names(),
			formula.Role:       r.Seats.Roles,
			formula.Counter:    r.Counters.Names(),
			formula.Edge:       Edges,
			formula.PlaceKind:  placeKinds,
			formula.PlaceName:  union(placeKinds, r.Places.Names()),
			formula.MarkerKind: r.Markers.Names(),
			formula.MarkerName: union(r.Markers.Names(), markerIDs),
			formula.CardName:   r.Deck.Names(),
			formula.TableName:  r.Tables.Names(),
		},
		Keys:    map[string][]string{},
		Options: map[string]formula.Option{},
		Terms:   map[formula.Type]map[string]*formula.Term{},
	}
	for name, key := range r.Keys.All() {
		language.Keys[name] = key.Values
	}
	for name, choice := range r.Choices.All() {
		for _, value := range choice.Values {
			language.Names[formula.Choice] = append(language.Names[formula.Choice], name+"="+value)
		}
	}
	mechanism.AddNames(r.Mechanisms, language.Names)
	for name, option := range r.Options.All() {
		if option.Player {
			language.Names[formula.PlayerOption] = append(language.Names[formula.PlayerOption], name)
			continue
		}
		number, _ := strconv.Atoi(options[name])
		language.Options[name] = formula.Option{Number: number, Word: options[name], Choices: option.Values}
	}
	for owner, terms := range r.Terms.byOwner() {
		language.Terms[owner] = map[string]*formula.Term{}
		for name, term := range terms.All() {
			language.Terms[owner][name] = (*formula.Term)(term)
		}
	}
	return language
}

func union(lists ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}

func (t *Terms) byOwner() map[formula.Type]datafile.Map[Term] {
	return map[formula.Type]datafile.Map[Term]{
		formula.Side: t.Side, formula.Unit: t.Unit, formula.Marker: t.Marker, formula.Place: t.Place,
	}
}

func (r *Rules) checkTables(site datafile.Site, language *formula.Language) {
	for name, table := range r.Tables.All() {
		at := site.Key(name)
		at.Need("name")
		table.Check(at)
		checkCoined(at.Key("keys"), table.Keys.Names())
		for key, names := range table.Keys.All() {
			at.Key("keys").Key(key).OneOf("thing to roll for", *names, append([]string{"player", "unit"}, language.Names[formula.PlaceKind]...))
		}
	}
}

// binder binds the formulas of one mapping.
type binder struct {
	datafile.Site
	language *formula.Language
	scope    formula.Scope
}

func (b binder) within(site datafile.Site, scope formula.Scope) binder {
	return binder{site, b.language, scope}
}

func (b binder) bind(key string, x *formula.Expr, wanted ...formula.Type) {
	if !b.Hopeless() {
		b.Key(key).Fault(b.language.Bind(x, b.scope, wanted...))
	}
}

func (b binder) template(key string, t *formula.Template) {
	b.Need(key)
	if !b.Hopeless() {
		b.Key(key).Fault(b.language.BindTemplate(t, b.scope))
	}
}

// selection binds a Selection, and returns a binder that knows its "it".
// It is not ok if the list is at fault, since all that follows would be too.
func (b binder) selection(s *Selection) (_ binder, ok bool) {
	b.bind("when", &s.When, formula.Test)
	b.bind("each", &s.Each, formula.List)
	b.scope.It = s.Each.Type().Item()
	if s.Each.Given() && b.scope.It == "" {
		return b, false
	}
	b.bind("where", &s.Where, formula.Test)
	if s.Where.Given() && !s.Each.Given() {
		b.Key("where").Faultf(`Add "each", or write "when".`, `"where" picks from a list, and there is none`)
	}
	return b, true
}

func (r *Rules) checkFormulas(site datafile.Site, language *formula.Language) {
	file := binder{site, language, aboutGame}
	for owner, terms := range r.Terms.byOwner() {
		for name := range terms.All() {
			if !site.Hopeless() {
				site.Key("terms").Key(string(owner)).Key(name).Fault(language.CheckTerm(owner, name))
			}
		}
	}
	for kind, marker := range r.Markers.All() {
		file.within(site.Key("markers").Key(kind), aboutGame).bind("wounds", &marker.Wounds, formula.Number)
	}
	for i := range r.Army {
		b := file.within(site.Key("army").Index(i), aboutMe)
		b.Need("rule", "check")
		b.bind("check", &r.Army[i].Check, formula.Test)
	}
	for i := range r.Score {
		site.Key("score").Index(i).Key("cap").OneOf("cap", r.Score[i].Cap, r.Caps.Names())
		r.Score[i].check(file.within(site.Key("score").Index(i), aboutMe))
	}
	for i := range r.Rewards {
		b := file.within(site.Key("rewards").Index(i), aboutMe)
		b.template("rule", &r.Rewards[i].Rule)
		b.bind("glory", &r.Rewards[i].Glory, formula.Number)
		b.bind("loot", &r.Rewards[i].Loot, formula.Number)
	}
	for i := range r.Reminders {
		r.Reminders[i].check(file.within(site.Key("reminders").Index(i), aboutGame))
	}
	for i := range r.Owed {
		if b, ok := file.within(site.Key("owed").Index(i), aboutGame).selection(&r.Owed[i].Selection); ok {
			b.template("what", &r.Owed[i].What)
			b.template("line", &r.Owed[i].Line)
		}
	}
	for i := range r.Goals {
		b := file.within(site.Key("goals").Index(i), aboutMe)
		b.Need("when")
		b.bind("when", &r.Goals[i].When, formula.Test)
		b.template("because", &r.Goals[i].Because)
	}
	ending := file.within(site.Key("ending"), aboutGame)
	ending.bind("rounds", &r.Ending.Rounds, formula.Number)
	ending.bind("when", &r.Ending.When, formula.Test)
	r.Outcome.check(file.within(site.Key("outcome"), aboutMe))
}

func (s *ScoreRule) check(b binder) {
	b.Need("points")
	b.Key("into").OneOf("kind of points", s.Into, []string{VP, CP})
	b.bind("most", &s.Most, formula.Number)
	if s.Most.Given() && s.Each.Given() || s.Tied != 0 && !s.Most.Given() {
		b.Faultf("Split the rule in two.", `"most" does not go with "each", and "tied" needs "most"`)
	}
	if b, ok := b.selection(&s.Selection); ok {
		b.template("rule", &s.Rule)
		b.bind("points", &s.Points, formula.Number)
	}
	unlimited := s.At == mechanism.EveryLine && s.Rounds == nil && s.Max == 0 && s.Cap == ""
	s.UnitByUnit = unlimited && b.language.ListsUnitsAlone(&s.Each) &&
		s.When.OnlyAboutIt() && s.Where.OnlyAboutIt() && s.Points.OnlyAboutIt() && s.Rule.OnlyAboutIt()
}

func (r *Reminder) check(b binder) {
	b.Key("at").OneOf("moment for a reminder", string(r.At), []string{string(mechanism.Start)})
	if b, ok := b.selection(&r.Selection); ok {
		b.template("say", &r.Say)
	}
}

func (o *Outcome) check(b binder) {
	for i := range o.Rank {
		b.Key("rank").Index(i).Fault(b.language.Bind(&o.Rank[i], b.scope, formula.Number, formula.Test))
	}
	b.bind("wins", &o.Wins, formula.Test)
	b.bind("decisive", &o.Decisive, formula.Test)
}
