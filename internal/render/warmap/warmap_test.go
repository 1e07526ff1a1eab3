package warmap

import (
	"fmt"
	"testing"

	"skald/internal/view"
)

func TestRegionsLieApartAndOnTheSheetHoweverTheyArePlaced(t *testing.T) {
	for name, at := range map[string][]int{"by their borders": nil, "all on one spot": {50, 50}} {
		war := view.War{Lands: []view.Land{{ID: "hub", At: at}}}
		for i := range 14 {
			id := fmt.Sprint("spoke-", i)
			war.Lands[0].Neighbours = append(war.Lands[0].Neighbours, id)
			war.Lands = append(war.Lands, view.Land{ID: id, Neighbours: []string{"hub"}, At: at})
		}
		s := layOut(&war)
		for i, p := range s.at {
			if !(p.X >= radius && p.Y >= radius && p.X <= s.width-radius && p.Y <= s.height-radius) {
				t.Errorf("%s: land %d lies at %v, off a sheet of %v by %v", name, i, p, s.width, s.height)
			}
			for j, q := range s.at[:i] {
				if p.Distance(q) < 2*radius {
					t.Errorf("%s: lands %d and %d overlap", name, i, j)
				}
			}
		}
	}
}

func TestOwnersAreToldApartWithoutColour(t *testing.T) {
	seen := map[string]string{}
	for name, a := range armsOf([]string{"Amber", "Amethyst", "Agate", "Jade", "jasper", "Onyx", "Øpal", "P"}) {
		shape := fmt.Sprint(a.badge)
		if other, taken := seen[shape]; taken || a.letters == "" {
			t.Errorf("%s has the letters %q, and the badge of %q", name, a.letters, other)
		}
		seen[shape] = name
	}
}
