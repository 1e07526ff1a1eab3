package menu_test

import (
	"slices"
	"testing"

	"skald/campaign/catalog"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/example"
	"skald/internal/rules/scenario"
	"skald/internal/view/menu"
	"skald/internal/view/offer"
)

const armies = `
player Amber
unit saurus type=infantry models=20 standard
unit hero type=infantry wounds=2 leader battle-standard
unit skinks type=infantry models=10
player Jade
unit warboss type=infantry wounds=3 leader
start
`

// offered returns a way to find the offer that begins a line, after some lines of a game.
func offered(t *testing.T, id, lines string) func(line string) *offer.Offer {
	t.Helper()
	pinned, err := catalog.Scenario(id)
	if err != nil {
		t.Fatal(err)
	}
	book, err := scenario.Open(id, pinned)
	if err != nil {
		t.Fatal(err)
	}
	g := example.New(book)
	for _, line := range battlelog.Lines("scenario " + id + armies + lines) {
		if err := g.Record(line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	m, err := menu.Of(g.Referee, g.Board)
	if err != nil {
		t.Fatal(err)
	}
	return func(line string) *offer.Offer {
		if i := slices.IndexFunc(m.Offers, func(o offer.Offer) bool { return o.Line == line }); i >= 0 {
			return &m.Offers[i]
		}
		return nil
	}
}

func TestAStateIsOfferedOnlyToTheUnitsThatItIsFor(t *testing.T) {
	find := offered(t, "lustria/first-blood", "mark warboss standard-lost")
	for line, want := range map[string]bool{
		"mark saurus standard-lost":    true,
		"mark hero standard-lost":      true,
		"mark skinks standard-lost":    false,
		"mark skinks fleeing":          true,
		"unmark warboss standard-lost": true, // a typed slip can still be taken back
	} {
		if got := find(line) != nil; got != want {
			t.Errorf("%s: offered %v", line, got)
		}
	}
}

func TestAMoveAsksForModelsOnlyWhereTheyCount(t *testing.T) {
	for id, counts := range map[string]bool{"lustria/locating-the-crater": false, "lustria/jade-vein": true} {
		blanks := offered(t, id, "")("move saurus").Blanks
		stays := slices.ContainsFunc(blanks[0].Choices, func(c offer.Choice) bool { return c.Label == "deployment" })
		if asks := len(blanks) > 1; asks != counts || stays != counts {
			t.Errorf("%s: asks for models %v, offers to stay %v", id, asks, stays)
		}
	}
}

func TestAFaceThatCallsForAnotherIsOfferedWithIt(t *testing.T) {
	var words []string
	for _, choice := range offered(t, "lustria/locating-the-crater", "")("roll defense for=Amber").Blanks[0].Choices {
		words = append(words, choice.Word)
	}
	if want := []string{"1", "2", "3", "4", "5", "6", "7", "8", "9", "10 1", "10 2", "10 3"}; !slices.Equal(words, want) {
		t.Errorf("the faces are %q", words)
	}
}
