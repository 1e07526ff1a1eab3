package menu

import (
	"cmp"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/scenario"
	"skald/internal/view/offer"
)

// Muster says what the lines before the start may hold, in a campaign that adds some counters.
func Muster(r *scenario.Rules, added []events.Counter) offer.Muster {
	m := offer.Muster{
		MinPlayers: max(2, len(r.Seats.Roles)), MaxPlayers: r.Seats.Most, Roles: r.Seats.Roles, Teams: r.Seats.Teams,
		Types: r.Types, Flags: r.Flags.Names(), MaxModels: r.Units.MostModels, Totals: totals(r, added),
	}
	m.FlagsSay = map[string]string{}
	for name, says := range r.Flags.All() {
		m.FlagsSay[name] = *says
	}
	for name, option := range r.Options.All() {
		blank := keyBlank(name, option.Choice)
		blank.Player = option.Player
		m.Options = append(m.Options, blank)
	}
	for name, key := range r.Keys.All() {
		m.Keys = append(m.Keys, keyBlank(name, key.Choice))
	}
	for name, choice := range r.Choices.All() {
		m.Choices = append(m.Choices, keyBlank(name, choice.Choice))
	}
	for _, check := range r.Army {
		m.Army = append(m.Army, check.Rule)
	}
	return m
}

func keyBlank(name string, c scenario.Choice) offer.Blank {
	blank := offer.Blank{Label: title(name), Key: name, Says: c.Says, Choices: choices(c.Values), Default: c.Default, Optional: true}
	if c.Values == nil {
		blank.Min, blank.Max = c.Least, cmp.Or(c.Most, battlelog.Largest)
	}
	return blank
}

func choices(names []string) (list []offer.Choice) {
	for _, name := range names {
		list = append(list, offer.Choice{Label: offer.Prose(name), Word: name})
	}
	return list
}

func title(name string) string { return strings.ToUpper(name[:1]) + offer.Prose(name[1:]) }
