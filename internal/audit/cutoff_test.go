package audit_test

import (
	"testing"
	"time"

	"skald/events"
	"skald/internal/audit"
)

func TestOneWrongClockMovesNoOtherCommandAcrossADay(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2026, 3, n, 0, 0, 0, 0, time.UTC) }
	for name, c := range map[string]struct {
		days         []int
		before, want int
	}{
		"right clocks":          {[]int{1, 2, 3, 11, 12}, 10, 3},
		"before the first":      {[]int{11, 12}, 10, 0},
		"ahead":                 {[]int{1, 15, 3, 11, 12}, 10, 3},
		"ahead at the start":    {[]int{15, 2, 3, 11}, 10, 3},
		"ahead for an evening":  {[]int{1, 900, 900, 900, 3, 11}, 10, 5},
		"ahead, asked of today": {[]int{1, 2, 900}, 21, 3},
		"far behind":            {[]int{1, 2, 11, -900}, 10, 2},
		"a little behind":       {[]int{1, 2, 11, 12, 5, 13}, 10, 2},
		"behind, within":        {[]int{1, -900, 3, 11}, 10, 3},
	} {
		commands := func(yield func([]events.Event) bool) {
			for i, n := range c.days {
				yield([]events.Event{{Stamp: events.Stamp{At: day(n)}, Seq: uint64(i + 1)}})
			}
		}
		if got := audit.Cutoff(commands, day(c.before), day(20)); got != uint64(c.want) {
			t.Errorf("%s: cut after %d, want %d", name, got, c.want)
		}
	}
}
