package planform

import (
	"strings"

	"skald/internal/rules/game"
)

// metOften, with a number, is the refusal that the form has a field for.
const metOften = "me.met(opponent) >= "

func (f *Form) askLimits() {
	f.section("limits", "Limits", "")
	g := f.group("")
	limit := func(name, label string) Field {
		return Field{Name: name, Label: label, Kind: Number, Blank: "no limit", Least: 1}
	}
	g.bind(limit("army", "Army points"), f.root.Key("army").Key("points"))
	g.bind(limit("roster", "Points on a whole roster"), f.root.Key("roster").Key("points"))
	g.bind(limit("most-a-round", "Most Glory in a round"), f.root.Key("most").Key(game.Glory).Key("round"))
	g.bind(limit("most-a-week", "Most Glory in a week"), f.root.Key("most").Key(game.Glory).Key("week"))
	f.askMeetings(g, limit("meetings", "Most games against one opponent"))
	if ladder := f.root.Key("ladder"); ladder.Given() {
		reach := g.ask(limit("reach", "Most rungs between opponents"), ladder.Key("reach").Text())
		f.onChange(func() {
			if reach.Value() == "" && !ladder.Key("swap").Given() {
				ladder.Key("swap").Set("false") // with no key left it would be no ladder
			}
			ladder.Key("reach").Set(reach.Value())
		}, reach)
	}
	if days := f.root.Key("challenges").Key("days"); days.Given() || f.plan.Ladder != nil {
		g.bind(limit("challenge-days", "Days to answer a challenge"), days)
	}
	g.bindTick(Field{Name: "guests", Label: "Games against guests count"}, f.plan.Guests, f.root.Key("guests"))
}

func (f *Form) askMeetings(g *Group, field Field) {
	at, most := f.root.Key("refuse").Add(), ""
	for _, refusal := range f.root.Key("refuse").Items() {
		if n, found := strings.CutPrefix(refusal.Key("when").Text(), metOften); found && wholeNumber.MatchString(n) {
			at, most = refusal, n
		}
	}
	meetings := g.ask(field, most)
	f.onChange(func() {
		if meetings.Value() == "" {
			at.Remove()
			return
		}
		at.Key("when").Set(metOften + meetings.Value())
		at.Key("because").Set("{me} and {opponent} have met as often as they may")
	}, meetings)
}
