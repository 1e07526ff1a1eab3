// Package wording puts a game in the words that the pages, the terminal, reports and chat messages share.
package wording

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// Score gives the players with their points: "Amber 45–25 Jade".
func Score(g *view.Game) string {
	anyCP := AnyCP(g)
	if p := g.Players; len(p) == 2 && !anyCP {
		return fmt.Sprintf("%s %d–%d %s", p[0].Name, p[0].VP, p[1].VP, p[1].Name)
	}
	parts := make([]string, len(g.Players))
	for i, p := range g.Players {
		parts[i] = fmt.Sprintf("%s %d", p.Name, p.VP)
		if anyCP {
			parts[i] += fmt.Sprintf(" (%d CP)", p.CP)
		}
	}
	return strings.Join(parts, ", ")
}

// AnyCP reports whether Control Points have been scored, and so need showing.
func AnyCP(g *view.Game) bool {
	return slices.ContainsFunc(g.Players, func(p view.Player) bool { return p.CP != 0 })
}

// Players names them: "Amber v Jade".
func Players(g *view.Game) string {
	parts := make([]string, len(g.Players))
	for i, p := range g.Players {
		parts[i] = p.Name
	}
	return strings.Join(parts, " v ")
}

// Verdict says how a game ended, or how far it has got, and why it may not count.
func Verdict(g *view.Game) string {
	var verdict string
	switch {
	case g.Status == view.Void:
		return "Void: the game counts for nothing"
	case g.Result == nil && g.Round == 0:
		verdict = "Not started"
	case g.Result == nil:
		verdict = fmt.Sprintf("Being played, in round %d", g.Round)
	case g.Winner == nil:
		verdict = "A draw"
	case *g.Result == events.Decisive:
		verdict = "A decisive victory for " + *g.Winner
	default:
		verdict = "A victory for " + *g.Winner
	}
	switch {
	case g.Status == view.Disputed:
		verdict += " (disputed)"
	case g.Result != nil && !g.Confirmed:
		verdict += " (not confirmed yet)"
	case g.Friendly:
		verdict += " (a friendly game)"
	}
	return verdict
}

// Rewards says what a game has paid a player, or "" for nothing: "2 Glory and 1 Loot".
func Rewards(g *view.Game, p view.Player) string {
	return When(g.Confirmed, purse(p))
}

// Pays says what a result pays, or "" for nothing: "Amber 2 Glory and 1 Loot; Jade 1 Loot".
func Pays(g *view.Game) string {
	var paid []string
	for _, p := range g.Players {
		paid = append(paid, When(purse(p) != "", p.Name+" "+purse(p)))
	}
	return JoinSome("; ", paid...)
}

func purse(p view.Player) string {
	amount := func(n int, of string) string { return When(n != 0, fmt.Sprintf("%d %s", n, of)) }
	parts := []string{amount(p.Glory, "Glory"), amount(p.Loot, "Loot")}
	for _, name := range slices.Sorted(maps.Keys(p.Prizes)) {
		parts = append(parts, amount(p.Prizes[name], name))
	}
	return names.And(Some(parts...))
}

// Occasion lists what is known of when, and for what, a game was played.
func Occasion(g *view.Game) []string {
	round := g.RoundLabel
	if g.CampaignRound != 0 {
		round = fmt.Sprintf("round %d", g.CampaignRound)
	}
	return slices.DeleteFunc([]string{g.Event, round, g.Played, When(g.Stake != "", "for "+g.StakeName)}, func(part string) bool { return part == "" })
}

// Dispute says what was disputed, and how it ended.
func Dispute(d view.Dispute) string {
	opened := withReason("Disputed", d.Opened.Text)
	if d.Closed == nil {
		return opened + " There is no ruling yet."
	}
	return opened + " " + Ruling(d)
}

// Ruling says how a dispute was closed, and why.
func Ruling(d view.Dispute) string {
	ending := map[string]string{
		"withdrawn":              "The dispute was withdrawn",
		string(events.Upheld):    "The result was upheld",
		string(events.Voided):    "The game was declared void",
		string(events.Corrected): "The game was corrected",
	}[d.Status]
	if d.Agreed {
		ending = "The players agreed on a correction"
	}
	return withReason(ending, d.Closed.Text)
}

func withReason(clause, reason string) string {
	if reason == "" {
		return clause + "."
	}
	if strings.ContainsAny(reason[len(reason)-1:], ".!?") {
		return clause + ": “" + reason + "”"
	}
	return clause + ": “" + reason + "”."
}

// Round names a round: "Round 2: Into the Jungle".
func Round(r view.Round) string {
	return strings.TrimSuffix(fmt.Sprintf("Round %d: %s", r.Round, r.Name), ": ")
}

// Table says how far a table has come.
func Table(t view.Table) string {
	switch t.Status {
	case view.Played:
		return t.Score
	case view.Forfeited:
		return "Forfeited by " + names.And(t.Forfeits)
	case view.Begun:
		return "Begun"
	}
	return "Not played yet"
}
