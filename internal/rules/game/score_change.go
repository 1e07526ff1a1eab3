package game

import (
	"slices"

	"skald/events"
)

type lineID struct {
	player events.PlayerID
	key    string
}

func idOf(line *events.ScoreLine) lineID { return lineID{line.Player, line.Key} }

// lineSet is some of the board's score lines.
type lineSet map[lineID]*events.ScoreLine

func (d *decision) linesThat(are func(*events.ScoreLine) bool) lineSet {
	lines := lineSet{}
	for _, line := range d.Board.Score {
		if are(line) {
			lines[idOf(line)] = line
		}
	}
	return lines
}

func (s lineSet) causesOf(line *events.ScoreLine) []int {
	if old := s[idOf(line)]; old != nil {
		return old.Actions
	}
	return nil
}

// replaceLines emits what turns the stale lines into the fresh ones.
func (d *decision) replaceLines(stale lineSet, fresh []events.ScoreLine) {
	before := d.Board.Score
	for _, line := range fresh {
		change := events.Scored{ScoreLine: line}
		if old := stale[idOf(&line)]; old != nil {
			delete(stale, idOf(old))
			if old.Points == line.Points && old.Rule == line.Rule && slices.Equal(old.Actions, line.Actions) {
				continue
			}
			change.Actions, change.Without = difference(line.Actions, old.Actions), difference(old.Actions, line.Actions)
		}
		d.Emit(change)
	}
	if len(stale) == 0 {
		return
	}
	for _, line := range before {
		if stale[idOf(line)] != nil {
			d.Emit(events.Scored{ScoreLine: events.ScoreLine{Player: line.Player, Key: line.Key}})
		}
	}
}

// difference returns the numbers of a that b lacks. Both are in rising order.
func difference(a, b []int) (rest []int) {
	for _, n := range a {
		if _, found := slices.BinarySearch(b, n); !found {
			rest = append(rest, n)
		}
	}
	return rest
}
