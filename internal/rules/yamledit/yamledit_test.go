package yamledit_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/internal/rules/yamledit"
)

const file = `# Ours.
name:    Winter   # for now
summary: >-
  Two lines,
  folded.

# Agreed in March.
pays:
  win: {glory: 3} # generous
  draw:   { glory: 1 }

stages:
  - name: One
    # Short, this one.
    rounds: 2

  # The end.
  - {name: Two}
# Last words.
`

func edited(t *testing.T, text string, change func(*yamledit.Place)) string {
	t.Helper()
	f, err := yamledit.Open("ours.yaml", text)
	if err != nil {
		t.Fatal(err)
	}
	change(f.Root())
	got, err := f.Text()
	if err != nil {
		t.Fatal(err)
	}
	return got
}

func TestOnlyTheLinesOfWhatIsChangedChange(t *testing.T) {
	stage := func(root *yamledit.Place, i int) *yamledit.Place { return root.Key("stages").Items()[i] }
	for name, c := range map[string]struct {
		change     func(*yamledit.Place)
		was, isNow string
	}{
		"the same value":  {func(p *yamledit.Place) { p.Key("name").Set("Winter") }, "", ""},
		"what is absent":  {func(p *yamledit.Place) { p.Key("army").Key("points").Set("") }, "", ""},
		"awkward text":    {func(p *yamledit.Place) { p.Key("name").Set("a: #b") }, "name:    Winter   #", "name: 'a: #b' #"},
		"a word of YAML":  {func(p *yamledit.Place) { p.Key("name").Set("null") }, "name:    Winter   #", `name: "null" #`},
		"folded text":     {func(p *yamledit.Place) { p.Key("summary").Set("One.") }, ">-\n  Two lines,\n  folded.", "One."},
		"within braces":   {func(p *yamledit.Place) { p.Key("pays").Key("win").Key("glory").Set("4") }, "glory: 3", "glory: 4"},
		"an emptied key":  {func(p *yamledit.Place) { p.Key("pays").Key("draw").Key("glory").Remove() }, "  draw:   { glory: 1 }\n", ""},
		"within an item":  {func(p *yamledit.Place) { stage(p, 0).Key("rounds").Set("3") }, "rounds: 2", "rounds: 3"},
		"on a dash":       {func(p *yamledit.Place) { stage(p, 0).Key("name").Set("First") }, "One", "First"},
		"a key of a dash": {func(p *yamledit.Place) { stage(p, 0).Key("name").Remove() }, "  - name: One\n    # Short, this one.\n    ", "    # Short, this one.\n  - "},
		"a new key":       {func(p *yamledit.Place) { stage(p, 0).Key("draw").SetTexts([]string{"a", "b"}) }, "2\n", "2\n    draw: [a, b]\n"},
		"a new item":      {func(p *yamledit.Place) { p.Key("stages").Add().Key("name").Set("A, B") }, "Two}\n", "Two}\n  - {name: 'A, B'}\n"},
		"an item less":    {func(p *yamledit.Place) { stage(p, 1).Remove() }, "\n  # The end.\n  - {name: Two}\n", ""},
		"a new section":   {func(p *yamledit.Place) { p.Key("most").Key("glory").Key("week").Set("5") }, "Two}\n", "Two}\n\nmost:\n  glory: {week: 5}\n"},
	} {
		if diff := cmp.Diff(strings.Replace(file, c.was, c.isNow, 1), edited(t, file, c.change)); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestRareLayoutsKeepTheirMeaningAndComments(t *testing.T) {
	for _, text := range []string{
		"# Ours\nstages:\n-\n  name: One\n-\n  name: Two\n",
		"# Ours\r\nstages:\r\n- name: One\r\n- name: Two",
		"```yaml\n# Ours\nstages: [{name: One},\n  {name: Two}]\n```\n",
		"# Ours\n{stages: [{name: One}, {name: Two}]}\n",
		"\ufeff# Ours\n---\nstages:\n    -   name: One\n    -   name: Two\n",
	} {
		got := edited(t, text, func(p *yamledit.Place) { p.Key("stages").Items()[0].Key("name").Set("First") })
		edited(t, got, func(p *yamledit.Place) {
			items := p.Key("stages").Items()
			if len(items) != 2 || items[0].Key("name").Text() != "First" || items[1].Key("name").Text() != "Two" || strings.Count(got, "# Ours") != 1 {
				t.Errorf("%q became %q", text, got)
			}
		})
	}
}
