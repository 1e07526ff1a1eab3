package game_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign/catalog"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/fuzztest"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// openField lets anyone join.
type openField []string

func (f *openField) Name(id events.PlayerID) string { return (*f)[id[1]-'a'] }

func (f *openField) Enrol(name string) (events.PlayerID, error) {
	i := slices.IndexFunc(*f, func(known string) bool { return names.Key(known) == names.Key(name) })
	if i < 0 {
		i, *f = len(*f), append(*f, name)
	}
	return events.PlayerID(fmt.Sprintf("p%c", 'a'+i)), nil
}

// fuzzedBooks keeps the scenarios that have been opened, by id.
type fuzzedBooks map[string]*scenario.Book

func (b fuzzedBooks) open(first battlelog.Line) (*scenario.Book, error) {
	id, err := game.ScenarioOf(first)
	if err != nil || b[id] != nil {
		return b[id], err
	}
	pinned, err := catalog.Scenario(id)
	if err == nil {
		b[id], err = scenario.Open(id, pinned)
	}
	return b[id], err
}

// playOn goes past the lines that are refused, as a player at the table does. It returns the log in force, and the score.
func (b fuzzedBooks) playOn(t *testing.T, log string) (inForce string, score []string) {
	field := &openField{}
	referee := game.Referee{Players: field, Dice: func(sides int) int { return sides }}
	var history board.History
	for number, text := range battlelog.Lines(log) {
		line, err := battlelog.Parse(text)
		if err == nil && history.Board.Actions == 0 {
			referee.Book, err = b.open(line)
		}
		var action board.Action
		if err == nil {
			action, err = referee.Decide(&history, line)
		}
		switch before := history.Board; {
		case fault.CodeOf(err) == fault.Internal:
			t.Fatalf("line %d is neither taken nor refused: %v", number, err)
		case err == nil:
			history.Append(action)
			board.Narrate(before, action)
		}
	}
	for _, action := range history.Actions() {
		if action.InForce() {
			inForce += battlelog.Spell(action.Line, field.Name) + "\n"
		}
	}
	for _, line := range history.Board.Score {
		score = append(score, fmt.Sprint(field.Name(line.Player), line.Points, line.Rule.Spell(field.Name)))
	}
	return inForce, score
}

// Whatever is taken of a log must export as a log that is taken whole, with the same score.
func FuzzBattleLog(f *testing.F) {
	examples, _ := filepath.Glob("../../../campaign/catalog/*/*/1-*.log")
	for _, path := range examples {
		log, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(log))
	}
	f.Add("scenario plain\r\nplayer “Old Guard”\nunit \"a=b\" cost=1.5 # c\nplayer {p1}\nstart\nmove a=b 1,2\nnote \"#\nundo\nresult \"Old Guard\"=1 {p1}=2 decisive")
	books := fuzzedBooks{}
	f.Fuzz(func(t *testing.T, log string) {
		fuzztest.Cap(t)
		exported, score := books.playOn(t, log)
		again, scoreAgain := books.playOn(t, exported)
		if diff := cmp.Diff(exported, again) + cmp.Diff(score, scoreAgain); diff != "" {
			t.Fatal(diff)
		}
	})
}
