package catalog_test

import (
	"testing"

	"skald/campaign/catalog"
	"skald/internal/rules/mechanism"
	"skald/internal/rules/scenario"
)

func TestWordsThatSkaldKnowsMatchInAnyCase(t *testing.T) {
	pinned, err := catalog.WithSystem("own.yaml", "format: 1\nid: club/own\nname: Own\nsystem: TORNSCAPE\nturns: Alternating\n"+
		"score: [{rule: Alive, at: Round-End, into: CP, points: me.hoard}]")
	if err != nil {
		t.Fatal(err)
	}
	book, err := scenario.Check("own.yaml", pinned)
	if err != nil {
		t.Fatal(err)
	}
	if r := book.Defaults; r.System != "tornscape" || r.Turns != scenario.Alternating || r.Score[0].At != mechanism.RoundEnd || r.Score[0].Into != "cp" {
		t.Errorf("read as %s, %s, %s, %s", r.System, r.Turns, r.Score[0].At, r.Score[0].Into)
	}
}
