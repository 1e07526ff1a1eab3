package example

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

const none = "none"

// expect checks "expect key=value…" against the game, or "expect NAME key=value…" against a player.
func (g *Game) expect(text string) (unmet []error) {
	line, err := battlelog.Parse(text)
	if err != nil {
		return []error{err}
	}
	facts, whose, score := g.gameFacts(), "the game's", ""
	for i, token := range line.Tokens {
		key, want, isPair := token.Pair()
		if !isPair && i == 0 {
			name, err := names.Find("player", token.Text, g.players)
			if err != nil {
				return []error{err}
			}
			player := playerID(slices.Index(g.players, name))
			facts, whose, score = g.playerFacts(player), name+"'s", g.scoreOf(player)
			continue
		}
		switch got, known := facts[key]; {
		case !known:
			unmet = append(unmet, names.Unknown("thing to expect", token.Text, slices.Sorted(maps.Keys(facts))))
		case names.Key(got) != names.Key(want):
			unmet = append(unmet, fault.New(fault.Impossible, "%s %s comes out as %s, not %s", whose, key, got, want).
				Try("%s", score).
				Try(mendOne))
		}
	}
	return unmet
}

func (g *Game) scoreOf(player events.PlayerID) string {
	var lines []string
	for _, line := range g.Board.Score {
		if line.Player == player {
			lines = append(lines, fmt.Sprintf("%s (%+d)", line.Rule.Spell(g.Name), line.Points))
		}
	}
	return "They score: " + cmp.Or(strings.Join(lines, ", "), "nothing") + "."
}

func (g *Game) gameFacts() map[string]string {
	b := &g.Board
	facts := map[string]string{"round": strconv.Itoa(b.Turn.Round), "owed": strconv.Itoa(len(b.Owed)), "result": none, "winner": none}
	if b.Outcome != nil {
		facts["result"] = string(b.Outcome.Result)
		if b.Outcome.Winner != nil {
			facts["winner"] = board.SideLabel(*b.Outcome.Winner).Spell(g.Name)
		}
	}
	return facts
}

func (g *Game) playerFacts(player events.PlayerID) map[string]string {
	paid := map[string]int{}
	if outcome := g.Board.Outcome; outcome != nil {
		for _, reward := range outcome.Rewards[player] {
			paid[reward.Currency] += reward.Amount
		}
	}
	vp, cp := g.Board.Points(player)
	return map[string]string{
		"vp": strconv.Itoa(vp), "cp": strconv.Itoa(cp), game.Glory: strconv.Itoa(paid[game.Glory]), game.Loot: strconv.Itoa(paid[game.Loot]),
	}
}
