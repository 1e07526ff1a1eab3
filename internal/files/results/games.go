package results

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/internal/command/sheets"
	"skald/internal/files/sheet"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// Games is the games, then the byes and forfeits, as a sheet that Read takes back. A game that is
// unfinished, or of more than two players, has no scores, so that it is not taken back as something else.
func Games(games []view.Game, walkovers []view.Walkover) sheet.Sheet {
	s := sheet.Sheet{Name: "Results"}
	for _, field := range fields {
		s.Header = append(s.Header, field.Name)
	}
	met := map[[5]string]bool{}
	for i := range games {
		g := &games[i]
		first, second := sides(g)
		round, result := roundOf(g.CampaignRound, g.RoundLabel), resultOf(g)
		var scores [2]sheet.Value
		if hasScores(g) {
			scores = [2]sheet.Value{sheet.Number(g.Players[0].VP), sheet.Number(g.Players[1].VP)}
		}
		if meeting := [5]string{min(first, second), max(first, second), g.Played, round, g.Event}; g.Confirmed && g.Status != view.Void {
			result, met[meeting] = wording.When(met[meeting], rematch+" ")+result, true
		}
		s.Rows = append(s.Rows, []sheet.Value{
			sheet.Text(first), sheet.Text(second), scores[0], scores[1], sheet.Text(g.Played), sheet.Text(round),
			sheet.Text(g.Event), sheet.Text(g.Scenario), sheet.Text(winnerOf(g)), sheet.Text(result),
		})
	}
	for _, w := range walkovers {
		s.Rows = append(s.Rows, walkoverRow(w))
	}
	addCounters(&s, games)
	return s
}

func hasScores(g *view.Game) bool { return g.Result != nil && len(g.Players) == 2 }

func roundOf(number int, label string) string {
	if number != 0 {
		return strconv.Itoa(number)
	}
	return label
}

func walkoverRow(w view.Walkover) []sheet.Value {
	players, result := slices.Concat(w.Winners, w.Forfeited), forfeit
	switch {
	case w.Forfeited == nil:
		players = append(players, bye)
		result = bye
	case len(players) != 2: // a row holds two, so this one is skipped on import
		players, result = []string{strings.Join(w.Winners, " & "), strings.Join(w.Forfeited, " & ")}, "given up"
	case w.Winners == nil:
		result = double + " " + forfeit
	}
	return []sheet.Value{
		sheet.Text(players[0]), sheet.Text(players[1]), {}, {}, sheet.Text(w.Day), sheet.Text(roundOf(w.Round, w.RoundLabel)),
		sheet.Text(w.Event), {}, sheet.Text(strings.Join(w.Winners, " & ")), sheet.Text(result),
	}
}

// sides names the first player with any team-mates, and then everyone else.
func sides(g *view.Game) (first, second string) {
	var ours, theirs []string
	for i, p := range g.Players {
		if i == 0 || p.Team != nil && *p.Team == wording.OrEmpty(g.Players[0].Team) {
			ours = append(ours, cellOf(p))
		} else {
			theirs = append(theirs, cellOf(p))
		}
	}
	return strings.Join(ours, " & "), strings.Join(theirs, " & ")
}

func cellOf(p view.Player) string { return p.Name + wording.When(p.Guest, sheets.GuestMark) }

// winnerOf names the player where a team has but one.
func winnerOf(g *view.Game) string {
	for _, p := range g.Players {
		winner := wording.OrEmpty(g.Winner)
		if p.Name == winner || len(g.Players) == 2 && p.Team != nil && *p.Team == winner {
			return cellOf(p)
		}
	}
	return wording.OrEmpty(g.Winner)
}

func resultOf(g *view.Game) string {
	result := cmp.Or(wording.OrEmpty(g.Result), string(g.Status))
	if g.Friendly {
		result = friendly + " " + result
	}
	if g.Result != nil && !g.Confirmed {
		result = unconfirmed + " " + result
	}
	return result
}
