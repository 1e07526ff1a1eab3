package web

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/view"
	"skald/internal/web/table"
)

// stop is a moment of a replay: an action, or a turn that only the picture has.
type stop struct {
	action   int
	at       string // if it is no action
	steps    int    // how many actions have been played by then
	endsTurn bool
}

func (s stop) query() string {
	if s.at != "" {
		return "at=" + s.at
	}
	return fmt.Sprintf("action=%d", s.action)
}

// stopsOf lists every moment in the order of play.
func stopsOf(steps table.Timeline, turns []view.TurnName) (stops []stop) {
	drawnAfter := map[int][]string{} // by the last action of each turn that has any
	last := 0
	for _, turn := range turns {
		if turn.Action != 0 {
			last, drawnAfter[turn.Action] = turn.Action, nil
		} else if turn.Shows {
			drawnAfter[last] = append(drawnAfter[last], turn.At)
		}
	}
	for i, step := range steps {
		_, ends := drawnAfter[step.Number]
		ends = ends || i+1 == len(steps) || !sameTurn(step, steps[i+1])
		stops = append(stops, stop{action: step.Number, steps: i + 1, endsTurn: ends})
		for _, at := range drawnAfter[step.Number] {
			stops = append(stops, stop{at: at, steps: i + 1, endsTurn: true})
		}
	}
	return stops
}

func sameTurn(a, b view.Step) bool { return a.Round == b.Round && a.Turn == b.Turn }

// replayRoute is the stops that a replay steps through, and where it stands among them.
type replayRoute struct {
	stops []stop
	here  int  // the stop that is shown, or else the next
	early bool // the moment lies before that stop, within its turn
}

func routeOf(all []stop, shown int, byTurn bool) (r replayRoute) {
	for i, s := range all {
		if i == shown {
			r.here, r.early = len(r.stops), byTurn && !s.endsTurn
		}
		if s.endsTurn || !byTurn {
			r.stops = append(r.stops, s)
		}
	}
	return r
}

// Position is the slider's, from 0 to LastPosition.
func (r replayRoute) Position() int { return r.here }

// LastPosition is that of the game's last moment.
func (r replayRoute) LastPosition() int { return len(r.stops) - 1 }

// Early reports whether the moment lies between two stops.
func (r replayRoute) Early() bool { return r.early }

// Queries lists the stops for the script that steps through them.
func (r replayRoute) Queries() string {
	queries := make([]string, len(r.stops))
	for i, s := range r.stops {
		queries[i] = s.query()
	}
	return strings.Join(queries, " ")
}

// towards finds where a button leads: "first", "back", "on" or "last".
func (r replayRoute) towards(way string) stop {
	next := r.here + 1
	if r.early {
		next = r.here
	}
	to := []int{0, r.here - 1, next, len(r.stops)}[slices.Index([]string{"first", "back", "on", "last"}, way)]
	return r.stops[max(0, min(to, r.LastPosition()))]
}
