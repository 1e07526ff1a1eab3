package catalog_test

import (
	"encoding/json"
	"flag"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/example"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
	"skald/internal/view/menu"
	"skald/internal/view/offer"
)

func init() {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.checks", "5")
}

const longestRandomGame = 70

// Each game begins with an example's muster, and goes on by whatever the menu offers.
func TestRandomGamesOfEveryScenario(t *testing.T) {
	forEachScenario(t, func(t *testing.T, id string, book *scenario.Book) {
		logs := slices.Sorted(maps.Values(examples(t, id)))
		rapid.Check(t, func(t *rapid.T) {
			muster, _, _ := strings.Cut(rapid.SampledFrom(logs).Draw(t, "muster"), "\nstart")
			g := played(t, book, muster+"\nstart")
			g.Referee.Dice = func(sides int) int { return rapid.IntRange(1, sides).Draw(t, "face") }
			for g.Board.Playing() && g.Board.Actions < longestRandomGame {
				playAtRandom(t, g)
				checkBoard(t, g)
			}
			checkLinesAddUp(t, g)
			checkReplayEqualsLive(t, g)
			checkExportRoundTrips(t, g)
		})
	})
}

func played(t *rapid.T, book *scenario.Book, log string) *example.Game {
	g := example.New(book)
	for _, line := range battlelog.Lines(log) {
		if err := g.Record(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	return g
}

func playAtRandom(t *rapid.T, g *example.Game) {
	m, err := menu.Of(g.Referee, g.Board)
	if err != nil {
		t.Fatal(err)
	}
	// Left to chance, most games would be conceded in their first round.
	offers := slices.DeleteFunc(m.Offers, func(o offer.Offer) bool { return o.Group == offer.Turn && o.Line != "end-turn" })
	endTurn := slices.IndexFunc(offers, func(o offer.Offer) bool { return o.Line == "end-turn" })
	// Multiplying spreads the small numbers that rapid prefers.
	o := offers[rapid.IntRange(0, 1<<20).Draw(t, "offer")*7919%len(offers)]
	switch kind := rapid.IntRange(0, 9).Draw(t, "kind"); {
	case kind == 9 && g.Latest().Number > g.Board.StartedAt:
		o = offer.Offer{Line: game.Undo}
	case kind%3 == 1 && endTurn >= 0:
		o = offers[endTurn]
	}

	var words []string
	for _, blank := range o.Blanks {
		words = append(words, randomWord(t, blank))
	}
	// An offer with one blank to fill is a promise. Several blanks may not suit each other.
	switch err := g.Record(o.Fill(words...)); {
	case err == nil:
	case fault.CodeOf(err) == fault.Internal, len(o.Blanks) == 0, len(o.Blanks) == 1 && !o.Blanks[0].Optional:
		t.Fatalf("%s was offered, and is refused: %v", o.Fill(words...), err)
	}
}

func randomWord(t *rapid.T, blank offer.Blank) string {
	switch {
	case blank.Optional && rapid.Bool().Draw(t, "left out"):
		return ""
	case blank.Choices != nil:
		return rapid.SampledFrom(blank.Choices).Draw(t, blank.Label).Word
	}
	return strconv.Itoa(rapid.IntRange(blank.Min, min(blank.Max, 40)).Draw(t, blank.Label))
}

func checkBoard(t *rapid.T, g *example.Game) {
	b := &g.Board
	if _, err := game.Brief(g.Referee.Book, *b); err != nil {
		t.Fatal(err)
	}
	// Calling time works the whole score out again, and must find nothing to change.
	timeUp, _ := g.Referee.Decide(&g.History, battlelog.Line{Verb: "end-game"})
	for _, effect := range timeUp.Effects {
		if scored, isScore := effect.(events.Scored); isScore {
			t.Fatalf("the score is stale: %+v", scored)
		}
	}
	for _, piece := range b.Pieces {
		if holder := b.Piece(piece.Holder); holder != nil && (!holder.Active() || holder.Place != piece.Place) {
			t.Fatalf("%s is not with its holder", piece.ID)
		}
	}
}

// checkLinesAddUp holds the score lines that are left to the sum of the changes that were announced.
func checkLinesAddUp(t *rapid.T, g *example.Game) {
	b := &g.Board
	told := map[events.PlayerID]int{}
	var before board.Board
	for action, after := range g.InForce() {
		for _, text := range board.Narrate(before, action) {
			if words := strings.Fields(string(text)); len(words) > 2 && words[2] == "VP," {
				change, _ := strconv.Atoi(words[1])
				told[events.PlayerID(strings.Trim(words[0], "{}"))] += change
			}
		}
		before = after
	}
	for _, player := range b.Players() {
		if vp, _ := b.Points(player); vp < 0 || vp != told[player] {
			t.Fatalf("%s has %d VP, and was told of %d", player, vp, told[player])
		}
	}
}

// checkReplayEqualsLive folds the effects afresh, from their stored form.
func checkReplayEqualsLive(t *rapid.T, g *example.Game) {
	var replayed board.History
	for _, action := range g.Actions() {
		stored, err := json.Marshal(action.Effects)
		if action.Effects = nil; err != nil || json.Unmarshal(stored, &action.Effects) != nil {
			t.Fatalf("action %d does not survive storing: %v", action.Number, err)
		}
		replayed.Append(action)
	}
	if live, again := asJSON(t, g.Board, g.Board.Score), asJSON(t, replayed.Board, replayed.Board.Score); live != again {
		t.Fatalf("-live +replayed:\n%s", cmp.Diff(live, again))
	}
}

func checkExportRoundTrips(t *rapid.T, g *example.Game) {
	var log strings.Builder
	for action := range g.InForce() {
		log.WriteString(battlelog.Spell(action.Line, g.Name) + "\n")
	}
	imported := played(t, g.Referee.Book, log.String())
	if want, got := outline(g.Board), outline(imported.Board); !reflect.DeepEqual(want, got) {
		t.Fatalf("-live +imported:\n%s", cmp.Diff(want, got))
	}
}

// outline is a board without its action numbers, which an undo shifts.
func outline(b board.Board) []any {
	all := []any{b.Digest, b.Turn, b.Awaiting, b.Owed, b.Outcome}
	for _, line := range b.Score {
		all = append(all, line.Player, line.Rule, line.Points)
	}
	for _, p := range b.Pieces {
		all = append(all, p.ID, p.Status, p.Place, p.Holder, p.Wounds.Value, p.StateNames())
	}
	for _, p := range b.Places {
		all = append(all, p.Controller, p.RazedAt != 0)
	}
	return all
}

func asJSON(t *rapid.T, values ...any) string {
	text, err := json.MarshalIndent(values, "", " ")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}
