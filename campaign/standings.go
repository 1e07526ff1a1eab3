package campaign

import (
	"cmp"
	"slices"
	"strings"

	"skald/internal/rules/names"
)

// Standing is a row of the standings.
type Standing struct {
	Rank   int    `json:"rank"`
	Player string `json:"player"`
	Glory  int    `json:"glory"`
	Loot   int    `json:"loot"`
	Wins   int    `json:"wins"`
	Draws  int    `json:"draws"`
	Losses int    `json:"losses"`
	VP     int    `json:"vp"`
}

// Rank sorts the rows by Glory, then wins, then draws, and numbers them.
// Players whom nothing separates share a rank, and are listed by name.
func Rank(rows []Standing) {
	compare := func(a, b Standing) int { return cmp.Or(b.Glory-a.Glory, b.Wins-a.Wins, b.Draws-a.Draws) }
	slices.SortFunc(rows, func(a, b Standing) int {
		return cmp.Or(compare(a, b), strings.Compare(names.Key(a.Player), names.Key(b.Player)))
	})
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && compare(rows[i-1], rows[i]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
}
