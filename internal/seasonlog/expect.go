package seasonlog

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/view"
)

// expect checks "order NAME…", "winners NAME…", "round N STAGE", "tables NAME,NAME…",
// "title ID NAME…", or "NAME key=value…" for a player or a team.
func (c *Club) expect(words []string) []error {
	if len(words) == 0 {
		return []error{fault.New(fault.Usage, "what is expected?").Try(`Write "expect Amber glory=3".`)}
	}
	overview, err := view.ShowCampaign(c.Loaded)
	if err != nil {
		return []error{err}
	}
	switch {
	case words[0] == "order":
		rows, err := view.Standings(c.Loaded)
		if err != nil {
			return []error{err}
		}
		var order []string
		for _, row := range rows {
			order = append(order, row.Player)
		}
		return compare("the order", strings.Join(order, " "), strings.Join(words[1:], " "))
	case words[0] == "round" && overview.Current == nil:
		return compare("the open round", "", strings.Join(words[1:], " "))
	case words[0] == "round":
		return compare("the open round", strings.TrimSpace(fmt.Sprint(overview.Round, " ", overview.Current.Name)), strings.Join(words[1:], " "))
	case words[0] == "tables" && overview.Current != nil:
		var tables []string
		for _, table := range overview.Current.Tables {
			tables = append(tables, strings.Join(table, ","))
		}
		return compare("the pairing", strings.Join(tables, " "), strings.Join(words[1:], " "))
	case words[0] == "lands" && len(words) > 1:
		return c.expectLands(words[1], words[2:])
	case words[0] == "unit" && len(words) > 2:
		return c.expectUnit(words[1], words[2], words[3:])
	case words[0] == "winners":
		return compare("who wins", sorted(overview.Winners), sorted(words[1:]))
	case words[0] == "title" && len(words) > 1:
		leaders, known := overview.Titles[words[1]]
		if !known {
			return []error{names.Unknown("title", words[1], slices.Sorted(maps.Keys(overview.Titles)))}
		}
		return compare("who leads "+words[1], sorted(leaders), sorted(words[2:]))
	}
	return c.expectOf(words[0], words[1:])
}

func sorted(list []string) string { return strings.Join(slices.Sorted(slices.Values(list)), " ") }

func compare(what, got, want string) []error {
	if names.Key(got) == names.Key(want) {
		return nil
	}
	return []error{fault.New(fault.Impossible, "%s comes out as %s, not %s", what, fault.Quote(got), fault.Quote(want)).
		Try(mendOne)}
}

func (c *Club) expectOf(name string, pairs []string) (unmet []error) {
	s, err := season.Of(c.Loaded)
	if err != nil {
		return []error{err}
	}
	rows := slices.Concat(s.Standings(settle.Query{}), settle.Standings(s.Season, settle.Query{Teams: true}))
	var known []string
	for _, row := range rows {
		known = append(known, s.HolderName(row.HolderID))
	}
	if name, err = names.Find("player or team in the standings", name, known); err != nil {
		return []error{err}
	}
	facts := factsOf(s, rows[slices.Index(known, name)])
	for _, pair := range pairs {
		key, want, _ := strings.Cut(pair, "=")
		if got, has := facts[key]; has || strings.HasPrefix(key, game.Item) {
			unmet = append(unmet, compare(name+"'s "+key, strconv.Itoa(got), want)...)
		} else {
			unmet = append(unmet, names.Unknown("thing to expect", key, slices.Sorted(maps.Keys(facts))))
		}
	}
	return unmet
}

// factsOf gives a row's figures and balances, and a player's limit and counters for their next game.
func factsOf(s *season.Season, row settle.Row) map[string]int {
	t := row.Totals
	facts := map[string]int{"rank": row.Rank, "wins": t.Wins, "draws": t.Draws, "losses": t.Losses, "byes": t.Byes, "vp": t.VP}
	if row.Player != "" {
		terms := s.TermsIn(s.NextRound(), row.Player)
		maps.Copy(facts, terms.Counters)
		if terms.Army != nil {
			facts["army"] = *terms.Army
		}
	}
	for _, currency := range s.Plan.AllCurrencies() {
		facts[currency] = 0
	}
	maps.Copy(facts, row.Balances)
	return facts
}
