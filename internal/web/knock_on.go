package web

import (
	"slices"

	"skald/internal/view"
	"skald/internal/web/table"
)

// keptAround is how many kept lines are shown on each side of a change.
const keptAround = 2

// knockOn is a game as it is and as a ruling would leave it, side by side.
type knockOn struct {
	*view.KnockOn
	Versions []version
}

type version struct {
	Title string
	Game  table.Game
}

func knockOnOf(r view.Rehearsal) *knockOn {
	if r.KnockOn == nil {
		return nil
	}
	return &knockOn{r.KnockOn, []version{{"As recorded", gameInPreview(&r.KnockOn.Before)}, {"As it would be", gameInPreview(&r.KnockOn.After)}}}
}

// changedLines leaves out the kept lines that are far from any change. An empty line stands for each gap.
func changedLines(lines []view.LineChange) (shown []view.LineChange) {
	changed := func(line view.LineChange) bool { return !line.Kept() }
	gap := false
	for i, line := range lines {
		if !slices.ContainsFunc(lines[max(0, i-keptAround):min(len(lines), i+keptAround+1)], changed) {
			gap = shown != nil
			continue
		}
		if gap {
			shown = append(shown, view.LineChange{})
			gap = false
		}
		shown = append(shown, line)
	}
	return shown
}
