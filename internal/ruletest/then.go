package ruletest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
)

// Then checks facts, each a subject and pairs: "saurus models=14 place=Jade:track".
// A list is joined by commas, and what is absent is empty.
//
//	game      status round turn acting actions played winner result drawn owed, and each option
//	a player  vp cp team, each currency that the game pays them, and each counter
//	a piece   status models wounds there place at holder by edge flags states name cost, and each key
//	a place   controller destroyed
func (g *Game) Then(expectations ...string) *Game {
	g.t.Helper()
	known := g.facts()
	for _, expectation := range expectations {
		tokens := g.parse("then " + expectation)[0].Tokens
		for _, token := range tokens[1:] {
			key, want, _ := token.Pair()
			if got, found := known[names.Key(tokens[0].Text)][key]; !found || got != want {
				g.t.Errorf("%s: %s is %q, want %q", tokens[0].Text, key, got, want)
			}
		}
	}
	return g
}

// ThenScore checks all of a player's score lines, each as "+20 saurus left by the far edge [7]".
func (g *Game) ThenScore(player string, want ...string) *Game {
	g.t.Helper()
	var got []string
	for _, line := range g.Board.Score {
		if g.name(line.Player) == player {
			got = append(got, fmt.Sprintf("%+d %s %v", line.Points, line.Rule.Spell(g.name), line.Actions))
		}
	}
	if !slices.Equal(got, want) {
		g.t.Errorf("%s scores %q, want %q", player, got, want)
	}
	return g
}

// ThenSpelled checks how the latest line in force is stored and exported.
func (g *Game) ThenSpelled(want string) *Game {
	g.t.Helper()
	if got := battlelog.Spell(g.Latest().Line, g.name); got != want {
		g.t.Errorf("the line is spelled\n%s\nwant\n%s", got, want)
	}
	return g
}

type facts = map[string]string

func (g *Game) facts() map[string]facts {
	b := &g.Board
	all := map[string]facts{"game": g.gameFacts(b)}
	for _, place := range b.Places {
		all[names.Key(g.ref(place.ID))] = facts{"controller": g.name(place.Controller), "destroyed": strconv.FormatBool(place.RazedAt != 0)}
	}
	for _, piece := range b.Pieces {
		all[names.Key(g.ref(piece.ID))] = g.pieceFacts(piece)
	}
	for _, seat := range b.Seats {
		all[names.Key(g.name(seat.Player))] = playerFacts(b, seat)
	}
	return all
}

func (g *Game) gameFacts(b *board.Board) facts {
	f := facts{
		"status": "mustering", "round": strconv.Itoa(b.Turn.Round), "turn": strconv.Itoa(b.Turn.Turn), "acting": g.names(b.Turn.Players),
		"actions": strconv.Itoa(b.Actions), "played": b.Played, "owed": strconv.Itoa(len(b.Owed)), "winner": "", "result": "",
	}
	maps.Copy(f, b.Options)
	if b.Playing() {
		f["status"] = "playing"
	}
	if outcome := b.Outcome; outcome != nil {
		f["status"], f["result"], f["drawn"] = "finished", string(outcome.Result), g.names(outcome.Drawn)
		if outcome.Winner != nil {
			f["winner"] = board.SideLabel(*outcome.Winner).Spell(g.name)
		}
	}
	return f
}

func playerFacts(b *board.Board, seat board.Seat) facts {
	numbers := map[string]int{"glory": 0, "loot": 0}
	for name, counter := range seat.Counters {
		numbers[name] = counter.Value
	}
	numbers["vp"], numbers["cp"] = b.Points(seat.Player)
	if b.Outcome != nil {
		for _, reward := range b.Outcome.Rewards[seat.Player] {
			numbers[names.Key(reward.Currency)] += reward.Amount
		}
	}
	f := facts{"team": seat.Team}
	for name, n := range numbers {
		f[name] = strconv.Itoa(n)
	}
	return f
}

func (g *Game) pieceFacts(p *board.Piece) facts {
	f := facts{
		"status": string(p.Status), "models": strconv.Itoa(p.Models()), "wounds": strconv.Itoa(p.Wounds.Value),
		"there": strconv.Itoa(p.ModelsThere()), "place": g.ref(p.Place), "at": "", "holder": string(p.Holder),
		"by": g.name(p.KilledBy), "edge": p.Edge, "name": p.Name, "cost": battlelog.FormatCost(p.Cost),
		"flags": strings.Join(p.Flags, ","), "states": strings.Join(p.StateNames(), ","),
	}
	maps.Copy(f, p.Keys)
	if p.At != nil {
		f["at"] = battlelog.FormatPoint(*p.At)
	}
	return f
}

// name is empty for an id that is nobody's.
func (g *Game) name(id events.PlayerID) string {
	if g.Board.Seat(id) == nil {
		return ""
	}
	return g.Name(id)
}

func (g *Game) names(ids []events.PlayerID) string {
	spelled := make([]string, len(ids))
	for i, id := range ids {
		spelled[i] = g.name(id)
	}
	return strings.Join(spelled, ",")
}

func (g *Game) ref(ref events.Ref) string {
	if owner, name := ref.Split(); g.name(owner) != "" {
		return g.name(owner) + ":" + name
	}
	return string(ref)
}
