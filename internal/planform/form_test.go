package planform_test

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign/catalog"
	"skald/internal/plan"
	"skald/internal/planform"
)

func open(t *testing.T, text string) *planform.Form {
	t.Helper()
	options := planform.Options{Today: "2026-03-01"}
	for _, id := range catalog.Scenarios() {
		system, _, _ := strings.Cut(id, "/")
		if n := len(options.Games); n == 0 || options.Games[n-1].ID != system {
			options.Games = append(options.Games, planform.Game{ID: system, Name: system})
		}
		game := &options.Games[len(options.Games)-1]
		game.Scenarios = append(game.Scenarios, planform.Choice{Value: id, Label: id})
	}
	form, err := planform.Open(text, options)
	if err != nil {
		t.Fatal(err)
	}
	return form
}

func eachShipped(t *testing.T, test func(t *testing.T, text string)) {
	t.Helper()
	t.Run("open play", func(t *testing.T) { test(t, catalog.Casual) })
	for _, id := range catalog.Campaigns() {
		text, err := catalog.Campaign(id)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(id, func(t *testing.T) { test(t, text) })
	}
}

func fieldsOf(form *planform.Form, spare bool) (fields []*planform.Field) {
	for _, section := range form.Sections {
		for _, group := range section.Groups {
			if spare || !group.Spare {
				fields = append(fields, group.Fields...)
			}
		}
	}
	return fields
}

// shown gives the answers that a browser sends of an untouched form.
func shown(form *planform.Form) url.Values {
	answers := url.Values{}
	for _, field := range fieldsOf(form, true) {
		if field.Kind != planform.AnyOf {
			answers.Add(field.Name, strings.ReplaceAll(field.Value(), "\n", "\r\n"))
			continue
		}
		answers.Add(field.Name, "")
		for _, choice := range field.Choices {
			if field.Has(choice.Value) {
				answers.Add(field.Name, choice.Value)
			}
		}
	}
	return answers
}

// saved changes some answers, and holds the file to being sound.
func saved(t *testing.T, text string, changes url.Values) string {
	t.Helper()
	form := open(t, text)
	answers := shown(form)
	for name, values := range changes {
		if !answers.Has(name) {
			t.Fatalf("the form has no field %s", name)
		}
		answers[name] = values
	}
	got, err := form.Save(answers)
	if err == nil {
		_, _, err = plan.Read("saved.yaml", got, catalog.Scenarios())
	}
	if err != nil {
		t.Fatalf("with %v: %v\n%s", changes, err, got)
	}
	return got
}

func TestOpeningAShippedCampaignAndSavingChangesNothing(t *testing.T) {
	eachShipped(t, func(t *testing.T, text string) {
		t.Helper()
		if diff := cmp.Diff(text, saved(t, text, nil)); diff != "" {
			t.Error(diff)
		}
	})
}

func TestEveryNumberAndWordThatIsChangedIsReadBackAndNoCommentIsLost(t *testing.T) {
	eachShipped(t, func(t *testing.T, text string) {
		t.Helper()
		changes, before := url.Values{}, shown(open(t, text))
		for i, field := range fieldsOf(open(t, text), false) {
			if field.When.Field != "" && !slices.Contains(field.When.Values, before.Get(field.When.Field)) {
				continue
			}
			if field.Kind == planform.Number || field.Kind == planform.Formula {
				changes.Set(field.Name, strconv.Itoa(i+2))
			} else if slices.Contains([]planform.Kind{planform.Name, planform.Line, planform.Prose, planform.Lines}, field.Kind) {
				changes.Set(field.Name, `"It's": [`+strconv.Itoa(i)+"], {é} & *more")
			}
		}
		got := saved(t, text, changes)
		after := shown(open(t, got))
		for name := range before {
			if want := append(changes[name], before.Get(name))[0]; after.Get(name) != want {
				t.Errorf("%s is %q, not %q", name, after.Get(name), want)
			}
		}
		for line := range strings.Lines(text) {
			if _, comment, found := strings.Cut(" "+line, " # "); found && !strings.Contains(line, "(") && !strings.Contains(got, comment) {
				t.Errorf("the comment %q is lost", comment)
			}
		}
	})
}

func TestAnythingCanBeAddedToAnyShippedCampaign(t *testing.T) {
	eachShipped(t, func(t *testing.T, text string) {
		t.Helper()
		changes := url.Values{
			"every": {"2w"}, "auto": {"yes"}, "new-title1.name": {"絵"}, "new-title1.by": {"vp"},
			"new-claim1.name": {"VP"}, "new-claim1.amount": {"2"}, "new-claim1.title": {"yes"}, "new-claim2.name": {"{me} 1"},
			"new-claim2.amount": {"1"},
		}
		for _, field := range fieldsOf(open(t, text), true) {
			if strings.HasPrefix(field.Name, "ready.") {
				changes.Set(field.Name, planform.Ticked)
			}
			for i := 0; field.Name == "new-rule1.for" && i < len(field.Choices); i++ {
				saved(t, text, url.Values{field.Name: {field.Choices[i].Value}, "new-rule1.amount": {"1"}})
			}
		}
		p, err := plan.Pinned(saved(t, text, changes))
		if err != nil || p.Titles.Get("painter") == nil || p.Titles.Get("title").Name != "絵" || p.Claims.Get("vp-2") == nil || !p.Schedule.Auto {
			t.Errorf("%v: %+v", err, p)
		}
	})
}

const ours = `format: 1
name: Ours
rank: [glory, {name: Few losses, by: me.losses, lowest: true}]
bye: {} # nobody needs one

claims:
  duel: {most: 1}
rules:
  - {rule: A duel, claim: duel, pays: {glory: 2 * amount}}

stages:
  - name: Heats
    rounds: 3
    tables: challenges
    games: 2
    scenario: lustria/first-blood
`

func TestAnswersBecomeAnOrdinaryFile(t *testing.T) {
	for answers, change := range map[string][]string{
		"rule1.glory=05":           {"2 * amount", "5 * amount"},
		"bye.glory=2":              {"{} #", "{glory: 2} #"},
		"bye.glory=":               {"bye: {} # nobody needs one\n", ""},
		"stage1.tables=knockout":   {"    rounds: 3\n    tables: challenges\n    games: 2\n", "    tables: knockout\n"},
		"stage1.game=":             {"    scenario: lustria/first-blood\n", ""},
		"stage1.game=matched":      {"scenario: lustria/first-blood", "choose: [matched]"},
		"claim.duel.remove=yes":    {"\nclaims:\n  duel: {most: 1}\nrules:\n  - {rule: A duel, claim: duel, pays: {glory: 2 * amount}}\n", ""},
		"rank1=wins&rank3=wins":    {"[glory,", "[wins,"},
		"every=1m":                 {"blood\n", "blood\n\nschedule:\n  begins: 2026-03-01\n  every: 1m\n"},
		"stage2.name=Final":        {"blood\n", "blood\n  - {name: Final}\n"},
		"rank1=tie-break+2&rank2=": {"glory, {name", "{name"},

		"stage1.draw=yes&stage1.scenarios=lustria/jade-vein&stage1.scenarios=lustria/star-charts&stage1.scenarios=plain": {
			"scenario: lustria/first-blood", "draw: [lustria/jade-vein, lustria/star-charts]",
		},
	} {
		changes, _ := url.ParseQuery(answers)
		if diff := cmp.Diff(strings.Replace(ours, change[0], change[1], 1), saved(t, ours, changes)); diff != "" {
			t.Errorf("%s:\n%s", answers, diff)
		}
	}
}

func TestABadAnswerIsRefusedByItsQuestion(t *testing.T) {
	for answers, want := range map[string]string{
		"stage1.rounds=0":           "How many rounds",
		"win.glory=1.5":             "A win",
		"every=1m&begins=March":     "The first day",
		"stage1.tables=darts":       "Who meets whom",
		"new-claim1.amount=2":       "Called",
		"new-title1.name=Best":      "It goes by",
		"new-rule1.for=upset":       "It pays",
		"rank1=&rank2=":             "Ranked by",
		"stage2.game=several+games": "Its scenarios",
	} {
		changes, _ := url.ParseQuery(answers)
		if _, err := open(t, ours).Save(changes); err == nil || !strings.Contains(err.Error(), "“"+want+"”") {
			t.Errorf("%s: %v", answers, err)
		}
	}
}

func TestALengthThatTheFormDoesNotOfferIsKeptAndWorded(t *testing.T) {
	text := ours + "schedule: {begins: 2026-01-05, every: 10d}\n"
	every := fieldsOf(open(t, text), false)[0]
	if last := every.Choices[len(every.Choices)-1]; !every.Has(last.Value) || last.Label != "10 days" || saved(t, text, nil) != text {
		t.Errorf("%+v", every)
	}
}
