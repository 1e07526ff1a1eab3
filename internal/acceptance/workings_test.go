package acceptance

import (
	"slices"
	"strconv"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func TestAnEntryShowsItsNumbersOnceItIsReversed(t *testing.T) {
	s := skaldtest.New(t)
	file := "format: 1\nname: Club\nscenario-pays: false\nrules: [{rule: A share, when: game.won, pays: {loot: game.vp}}]\n"
	s.Must("campaign", "create", "club", "--from", s.File("club.yaml", file))
	s.Import("scenario plain\nplayer Amber\nplayer Jade\nstart\nresult Amber=7 Jade=1")
	id := strconv.FormatUint(skaldtest.JSON[[]view.Entry](s, "ledger")[0].ID, 10)
	s.Must("dispute", "open", "g1", "--reason", "Never played")
	s.Must("dispute", "rule", "g1", "--void", "--reason", "Never played")
	w := skaldtest.JSON[view.Working](s, "ledger", "explain", id)
	if w.ReversedBy == 0 || !slices.Contains(w.Numbers, view.Number{Formula: "game.vp", Value: "7"}) {
		t.Errorf("once reversed it is %+v", w)
	}
}
