package results

import (
	"cmp"
	"strconv"
	"strings"

	"skald/internal/files/sheet"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// Standings is the standings as a sheet, headed by their JSON fields.
func Standings(rows []view.Standing) sheet.Sheet {
	s := sheet.Sheet{Name: "Standings", Header: []string{"rank", "player", "glory", "loot", "wins", "draws", "losses", "vp"}}
	for _, r := range rows {
		s.Rows = append(s.Rows, []sheet.Value{
			sheet.Number(r.Rank), sheet.Text(r.Player), sheet.Number(r.Glory), sheet.Number(r.Loot),
			sheet.Number(r.Wins), sheet.Number(r.Draws), sheet.Number(r.Losses), sheet.Number(r.VP),
		})
	}
	return s
}

// Ledger is the ledger as a sheet, headed by its JSON fields.
func Ledger(entries []view.Entry) sheet.Sheet {
	s := sheet.Sheet{Name: "Ledger", Header: []string{"player", "currency", "amount", "reason", "game"}}
	for _, e := range entries {
		s.Rows = append(s.Rows, []sheet.Value{sheet.Text(e.Player), sheet.Text(e.Currency), sheet.Number(e.Amount), sheet.Text(e.Reason), sheet.Text(wording.OrEmpty(e.Game))})
	}
	return s
}

// Games is the games as a sheet that Read takes back. A game that is unfinished,
// or of more than two players, has no scores, so that it is not taken back as something else.
func Games(games []view.Game) sheet.Sheet {
	s := sheet.Sheet{Name: "Results"}
	for _, field := range fields {
		s.Header = append(s.Header, field.Name)
	}
	for i := range games {
		g := &games[i]
		var scores [2]sheet.Value
		if g.Result != nil && len(g.Players) == 2 {
			scores = [2]sheet.Value{sheet.Number(g.Players[0].VP), sheet.Number(g.Players[1].VP)}
		}
		round := g.RoundLabel
		if g.CampaignRound != 0 {
			round = strconv.Itoa(g.CampaignRound)
		}
		first, second := sides(g)
		s.Rows = append(s.Rows, []sheet.Value{
			sheet.Text(first), sheet.Text(second), scores[0], scores[1],
			sheet.Text(g.Played), sheet.Text(round), sheet.Text(g.Event), sheet.Text(g.Scenario), sheet.Text(winnerOf(g)), sheet.Text(resultOf(g)),
		})
	}
	return s
}

// sides names the first player with any team-mates, and then everyone else.
func sides(g *view.Game) (first, second string) {
	var ours, theirs []string
	for i, p := range g.Players {
		if i == 0 || p.Team != nil && *p.Team == wording.OrEmpty(g.Players[0].Team) {
			ours = append(ours, p.Name)
		} else {
			theirs = append(theirs, p.Name)
		}
	}
	return strings.Join(ours, " & "), strings.Join(theirs, " & ")
}

// winnerOf names the player where a team has but one.
func winnerOf(g *view.Game) string {
	for _, p := range g.Players {
		if len(g.Players) == 2 && p.Team != nil && *p.Team == wording.OrEmpty(g.Winner) {
			return p.Name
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
