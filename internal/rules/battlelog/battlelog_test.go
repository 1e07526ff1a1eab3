package battlelog_test

import (
	"flag"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
)

func init() { _ = flag.Set("rapid.seed", "1") }

// words lists a line's verb, tokens and note. A pair is written key→value.
func words(text string) ([]string, error) {
	line, err := battlelog.Parse(text)
	list := []string{line.Verb}
	for _, token := range line.Tokens {
		if key, value, ok := token.Pair(); ok {
			token.Text = key + "→" + value
		}
		list = append(list, token.Text)
	}
	if line.Note != "" {
		list = append(list, line.Note)
	}
	return list, err
}

func TestLinesAreNumberedAsAnEditorShowsThem(t *testing.T) {
	got := maps.Collect(battlelog.Lines("\ufeffstart\r\n\r\n  # a comment\n\tend-turn \rundo"))
	if diff := cmp.Diff(map[int]string{1: "start", 4: "end-turn", 5: "undo"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestHowALineIsSplit(t *testing.T) {
	for text, want := range map[string][]string{
		"MOVE\tSaurus \u00a0track":      {"move", "Saurus", "track"},
		`move a "Old Guard":deployment`: {"move", "a", "Old Guard:deployment"},
		`unit a NAME="6"" of steel"`:    {"unit", "a", `name→6" of steel`},
		`unit a name=“Old Guard” b=c=d`: {"unit", "a", "name→Old Guard", "b→c=d"},
		`player "a=b" ""`:               {"player", "a=b", ""},
		`exit a#1 "#2" # the "rest`:     {"exit", "a#1", "#2"},
		`Note  a 6" charge, “just” # 1`: {"note", `a 6" charge, “just” # 1`},
	} {
		if got, err := words(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s is %q (%v), want %q", text, got, err, want)
		}
	}
}

func TestLinesThatCannotBeRead(t *testing.T) {
	for _, text := range []string{`player "Old Guard`, `player "a""`, "note \x1b[2J", "s\x00t\x00", "note caf\xe9"} {
		if _, err := battlelog.Parse(text); fault.CodeOf(err) != fault.Malformed {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAnyQuotedWordReadsBackAsItself(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		word := rapid.StringOf(rapid.RuneFrom([]rune("aé翡 \t\u00a0\"'#=:{}"))).Draw(t, "word")
		stored := "player " + battlelog.Word(word) + " " + events.PlayerID("p1").Text()
		got, err := words(battlelog.Spell(stored, func(events.PlayerID) string { return word }))
		if err != nil || !slices.Equal(got, []string{"player", word, word}) {
			t.Fatalf("%s reads as %q (%v)", stored, got, err)
		}
	})
}

func TestALineMustFitItsForm(t *testing.T) {
	form := battlelog.Form{Words: 1, Spare: 1, Keys: []string{"by"}}
	for text, want := range map[string]fault.Code{
		"x a": "", "x BY=c a b": "", "x a=b": "",
		"x": fault.Malformed, "x by=c": fault.Malformed, "x a b c": fault.Malformed, "x a by=c By=c": fault.Malformed,
		"x a bye=c": fault.UnknownName, "x bye=c a": fault.UnknownName,
	} {
		line, _ := battlelog.Parse(text)
		if _, err := line.Fit(form); fault.CodeOf(err) != want {
			t.Errorf("%s: %v, want %q", text, err, want)
		}
	}
}

func TestArgumentsMeanWhatTheyMeantToTheShell(t *testing.T) {
	for _, c := range []struct{ args, want []string }{
		{[]string{`player "Old Guard"`}, []string{"player", "Old Guard"}},
		{[]string{"player", "Old Guard"}, []string{"player", "Old Guard"}},
		{[]string{"player", `"Old Guard"`}, []string{"player", "Old Guard"}},
		{[]string{"player", `Jade "the Bold" II`}, []string{"player", `Jade "the Bold" II`}},
		{[]string{"unit", "#1", "name=Old Guard"}, []string{"unit", "#1", "name→Old Guard"}},
		{[]string{"move", "a", "Old Guard:track"}, []string{"move", "a", "Old Guard:track"}},
		{[]string{"note", "a long", `6"`}, []string{"note", `a long 6"`}},
	} {
		if got, err := words(battlelog.Join(c.args)); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%q is %q (%v), want %q", c.args, got, err, c.want)
		}
	}
}

func TestNumbers(t *testing.T) {
	count := func(word string) (int, error) { return battlelog.Count("a count", word) }
	for _, c := range []struct {
		read func(string) (int, error)
		good map[string]int
		bad  []string
	}{
		{count, map[string]int{"1": 1, "010": 10, "1000000": 1e6}, []string{"", "0", "-1", "+1", "1.0", "1e3", "1000001", "99999999999999999999"}},
		{battlelog.Pool, map[string]int{"3": 3, "12+4": 16}, []string{"12+", "+4", "3+0", "999999+2"}},
		{battlelog.Cost, map[string]int{"0": 0, "286.4": 28640, "0.07": 7}, []string{"1.234", "1,5", ".5", "-1", "1000000.01"}},
	} {
		for word, want := range c.good {
			if got, err := c.read(word); err != nil || got != want {
				t.Errorf("%s is %d (%v), want %d", word, got, err, want)
			}
		}
		for _, word := range c.bad {
			if got, err := c.read(word); fault.CodeOf(err) != fault.Malformed {
				t.Errorf("%q is %d (%v)", word, got, err)
			}
		}
	}
}

func TestAnyCostIsWrittenAsItIsRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cost := rapid.IntRange(0, 100*battlelog.Largest).Draw(t, "cost")
		if got, err := battlelog.Cost(battlelog.FormatCost(cost)); err != nil || got != cost {
			t.Fatalf("read %d (%v)", got, err)
		}
	})
}

func TestSpots(t *testing.T) {
	if spot, err := battlelog.Point("036,24.50"); err != nil || battlelog.FormatPoint(*spot) != "36,24.5" {
		t.Errorf("%v (%v)", spot, err)
	}
	for _, word := range []string{"36", "36,", "-1,2", "1,2,3", "NaN,1", "1e9,1"} {
		if _, err := battlelog.Point(word); fault.CodeOf(err) != fault.Malformed {
			t.Errorf("%s: %v", word, err)
		}
	}
}
