package terminal

import (
	"cmp"
	"strings"

	"skald/internal/render/wording"
	"skald/internal/view"
)

// Lands lists a map.
func (p *Page) Lands(lands []view.Land) {
	var rows [][]string
	for _, land := range lands {
		owner := *cmp.Or(land.Owner, new("–")) + wording.When(land.Home, " (home)") + wording.When(land.CutOff, " (cut off)")
		more := wording.JoinSome("; ", strings.Join(land.Neighbours, ", "), strings.Join(land.Bonuses, ", "))
		rows = append(rows, []string{land.ID, owner, land.Yields, more})
	}
	p.List([]string{"Land", "Owner", "Income", "Neighbours; bonuses"}, rows)
}
