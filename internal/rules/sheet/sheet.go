// Package sheet puts a scenario's rules into words for its players.
package sheet

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// Sheet is a scenario as scenario show prints it.
type Sheet struct {
	Summary   string   `json:"summary"`
	Setup     []string `json:"setup"`
	Options   []Term   `json:"options"`
	Places    []Term   `json:"places"`
	Markers   []Term   `json:"markers"`
	Types     []string `json:"types"`
	Flags     []Term   `json:"flags"`
	States    []Term   `json:"states"`
	Keys      []Term   `json:"keys"`
	Counters  []Term   `json:"counters"`
	Choices   []Term   `json:"choices"`
	Cards     []Term   `json:"cards"`
	Army      []string `json:"army"`
	Scoring   []string `json:"scoring"`
	Ending    []string `json:"ending"`
	Rewards   []string `json:"rewards"`
	Tables    []Table  `json:"tables"`
	Reminders []string `json:"reminders"`
	Readings  []string `json:"readings"`
	Lines     []Term   `json:"lines"`
}

// Term is a word of the battle log, and its meaning.
type Term struct {
	Name string `json:"name"`
	Says string `json:"says"`
}

// Table is a dice table.
type Table struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Die     int    `json:"die"`
	Line    string `json:"line"`
	Says    string `json:"says"`
	Results []Row  `json:"results"`
}

// Row is a result on a dice table.
type Row struct {
	Faces   string `json:"faces"`
	Name    string `json:"name"`
	Says    string `json:"says"`
	Upgrade string `json:"upgrade,omitempty"`
}

// Of describes rules with their options.
func Of(r *scenario.Rules, chosen map[string]string) Sheet {
	return Sheet{
		Summary: r.Summary,
		Setup:   append([]string{seating(r)}, r.Setup...),
		Options: each(r.Options, func(name string, o *scenario.Option) Term {
			return Term{name + "=" + chosen[name], join(o.Says, choices(o.Choice))}
		}),
		Places:  each(r.Places, func(name string, p *scenario.Place) Term { return place(r, name, p) }),
		Markers: each(r.Markers, marker),
		Types:   append([]string{}, r.Types...),
		Flags:   each(r.Flags, func(name string, says *string) Term { return Term{name, *says} }),
		States:  each(r.States, func(name string, says *string) Term { return Term{name, *says} }),
		Keys: each(r.Keys, func(name string, k *scenario.Key) Term {
			return Term{name + "=" + k.Default, join(k.Says, choices(k.Choice))}
		}),
		Counters: each(r.Counters, func(name string, c *scenario.Counter) Term { return Term{name, c.Says} }),
		Choices: each(r.Choices, func(name string, k *scenario.Key) Term {
			return Term{name + "=" + k.Default, join(k.Says, choices(k.Choice))}
		}),
		Cards:   all(r.Deck.Cards, func(c scenario.Card) Term { return Term{c.Name + " (" + c.Worth() + ")", c.Says} }),
		Army:    all(r.Army, func(c scenario.ArmyCheck) string { return c.Rule }),
		Scoring: all(r.Score, scoring),
		Ending: append(all(r.Goals, func(g scenario.Goal) string { return cmp.Or(g.Says, "At once: "+g.Because.Source+".") }),
			ending(r), cmp.Or(r.Outcome.Says, "More VP wins; equal totals are a draw."), ways(r)),
		Rewards: append(pay(r), all(r.Rewards, func(reward scenario.Reward) string {
			return cmp.Or(reward.Says, reward.Rule.Source)
		})...),
		Tables:    each(r.Tables, table),
		Reminders: all(r.Reminders, func(reminder scenario.Reminder) string { return cmp.Or(reminder.Says, reminder.Say.Source) }),
		Readings:  append([]string{}, r.Readings...),
		Lines:     all(game.Usages(r), func(u game.Usage) Term { return Term{u.Line, u.Says} }),
	}
}

func seating(r *scenario.Rules) string {
	players := "Two players"
	if r.Seats.Most > 2 {
		players = fmt.Sprintf("Two to %d players", r.Seats.Most)
	}
	if r.Seats.Roles != nil {
		players += ", each in a role: " + names.Or(r.Seats.Roles)
	}
	if r.Turns == scenario.Shared {
		return players + ". Everyone acts in the same turn, so a round is one turn."
	}
	return players + ". A round is one turn of each side."
}

func choices(c scenario.Choice) string {
	switch {
	case c.Values != nil:
		return "One of: " + strings.Join(c.Values, ", ") + "."
	case c.Most != 0:
		return fmt.Sprintf("From %d to %d.", c.Least, c.Most)
	}
	return ""
}

// place falls back on what the file says of another place of the same kind.
func place(r *scenario.Rules, name string, p *scenario.Place) Term {
	says := cmp.Or(p.Says, map[string]string{scenario.Table: "Anywhere without a name.", scenario.Deployment: "Where units begin."}[name])
	for _, other := range r.Places.All() {
		if other.Kind == p.Kind {
			says = cmp.Or(says, other.Says)
		}
	}
	return Term{name, join(cmp.Or(says, r.Machinery.ControlOf(p.Kind)), owned(p.Own))}
}

func marker(kind string, m *scenario.Marker) Term {
	return Term{cmp.Or(strings.Join(m.Names(kind), ", "), kind+"-N"), join(m.Says, owned(m.Own))}
}

func owned(own bool) string {
	if own {
		return "One for each player."
	}
	return ""
}

// scoring words a rule that the file leaves unexplained.
func scoring(s scenario.ScoreRule) string {
	if s.Says != "" {
		return s.Says
	}
	says, points := strings.NewReplacer("{it}", "one", "{round}", "N").Replace(s.Rule.Source), strings.ToUpper(cmp.Or(s.Into, "vp"))
	if _, err := strconv.Atoi(s.Points.Source); err == nil {
		says += ": " + s.Points.Source + " " + points
	}
	if s.Each.Given() {
		says += ", for each"
	}
	if s.Tied != 0 {
		says += fmt.Sprintf(", or %d each for a tie", s.Tied)
	}
	if s.Max != 0 {
		says += fmt.Sprintf(", and at most %d", s.Max)
	}
	return says + "."
}

func ending(r *scenario.Rules) string {
	switch {
	case r.Ending.Says != "":
		return r.Ending.Says
	case r.Ending.Rounds.Given():
		return "After " + r.Ending.Rounds.Source + " rounds."
	}
	return "There is no last round: the players call time."
}

func ways(r *scenario.Rules) string {
	known := all(r.Ways(), func(w scenario.Way) string { return w.Name })
	return "A result from paper may say that it was won by " + names.Or(known) + "."
}

func pay(r *scenario.Rules) (lines []string) {
	p := r.Pays
	for i, purse := range []scenario.Purse{p.Decisive, p.Victory, p.Draw} {
		var parts []string
		if purse.Glory > 0 {
			parts = append(parts, fmt.Sprintf("%d Glory", purse.Glory))
		}
		if purse.Loot > 0 {
			parts = append(parts, fmt.Sprintf("%d Loot", purse.Loot))
		}
		if purse.Item != "" {
			parts = append(parts, "the item "+purse.Item)
		}
		if i == 0 && r.Outcome.NeverDecisive {
			continue
		}
		result := []string{"A decisive win", "A victory", "A draw"}[i]
		lines = append(lines, result+" pays "+cmp.Or(names.And(parts), "nothing")+".")
	}
	return lines
}

func table(id string, t *dice.Table) Table {
	return Table{ID: id, Name: t.Name, Die: t.Die, Line: game.RollUsage(id, t), Says: t.Says, Results: rows("", t.Chart)}
}

func rows(before string, chart dice.Chart) []Row {
	list := []Row{}
	for _, result := range chart.Results {
		row := Row{before + result.Faces.String(), result.Name, result.Says, result.Upgrade}
		if result.Then == nil {
			list = append(list, row)
			continue
		}
		row.Says = join(row.Says, fmt.Sprintf("Roll a D%d as well.", result.Then.Die))
		list = append(append(list, row), rows(row.Faces+" ", *result.Then)...)
	}
	return list
}

func join(sentences ...string) string { return strings.TrimSpace(strings.Join(sentences, " ")) }

// each and all never return nil, so that JSON has [] for an empty list.

func each[From, To any](m datafile.Map[From], describe func(string, *From) To) []To {
	return all(m.Names(), func(name string) To { return describe(name, m.Get(name)) })
}

func all[From, To any](list []From, describe func(From) To) []To {
	described := make([]To, len(list))
	for i, item := range list {
		described[i] = describe(item)
	}
	return described
}
