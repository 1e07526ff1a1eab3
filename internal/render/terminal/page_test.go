package terminal

import "testing"

func TestATableFitsItsTerminal(t *testing.T) {
	rows := [][]string{{"A1", "saurus", "14", "convergence · standard · Saurus Warriors"}, {"J1", "翡翠", "5", ""}}
	for width, want := range map[int]string{
		80: "A1  saurus  14  convergence · standard · Saurus Warriors\nJ1  翡翠     5\n",
		40: "A1  saurus  14  convergence · standard ·\n                Saurus Warriors\nJ1  翡翠     5\n",
		30: "A1  saurus  14\n    convergence · standard ·\n    Saurus Warriors\nJ1  翡翠     5\n",
	} {
		page := &Page{Width: width}
		page.table("", "llrw", rows)
		if got := page.Take(); got != want {
			t.Errorf("in %d columns:\n%swant\n%s", width, got, want)
		}
	}
}
