package board_test

import (
	"encoding/json"
	"flag"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"skald/events"
	"skald/internal/rules/board"
)

func init() { _ = flag.Set("rapid.seed", "1") }

var muster = events.Effects{
	events.Seated{Player: "p1"},
	events.Mustered{Unit: "saurus", Owner: "p1", Models: 100, Profile: 3, Place: "table"},
	events.Started{Sides: []events.Side{{Players: []events.PlayerID{"p1"}}}, Places: []events.Place{{ID: "table"}, {ID: "hill"}}},
	events.Placed{Marker: "relic", Place: "table"},
}

func scored(points int, gained, lost []int) events.Scored {
	return events.Scored{ScoreLine: events.ScoreLine{Player: "p1", Key: "1", Rule: "Held the hill", Points: points, Actions: gained}, Without: lost}
}

// play is an effect on each part of a board.
var play = []events.Effect{
	events.Moved{Piece: "saurus", Place: "hill"}, events.Moved{Piece: "saurus", Place: "table", Models: 2},
	events.Wounded{Piece: "saurus", Wounds: 1, By: "p1"}, events.Healed{Piece: "saurus", Wounds: 1},
	events.Marked{Piece: "saurus", State: "fleeing"}, events.Marked{Piece: "saurus", State: "fleeing", Off: true},
	events.Taken{Marker: "relic", Unit: "saurus"}, events.Dropped{Marker: "relic"},
	events.Controlled{Place: "hill", By: "p1"}, events.Razed{Place: "hill"},
	events.Counted{Player: "p1", Counter: "faith", Change: 1}, events.Remembered{Key: "streak", Value: 2},
	events.Rolled{Table: "wind", Faces: []int{4}, For: "p1"}, scored(3, []int{1}, []int{1}), scored(5, []int{2}, []int{1, 2}),
}

func record(h *board.History, effects ...events.Effect) {
	number := h.Board.Actions + 1
	h.Append(board.Action{Number: number, Line: events.Text(strconv.Itoa(number)), Effects: effects})
}

func undo(h *board.History) {
	h.Append(board.Action{Number: h.Board.Actions + 1, Undoes: h.Latest().Number})
}

// picture shares no memory with the board, and leaves out the count that an undo raises.
func picture(b board.Board) string {
	b.Actions = 0
	text, _ := json.Marshal([]any{b, b.Score})
	return string(text)
}

func TestACopyOfABoardNeverChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var h board.History
		record(&h, muster...)
		for _, effect := range rapid.SliceOfN(rapid.SampledFrom(play), 20, 40).Draw(t, "effects") {
			copied, before := h.Board, picture(h.Board)
			if record(&h, effect); picture(copied) != before {
				t.Fatalf("%+v wrote through", effect)
			}
		}
	})
}

// The runs are long enough to cross the history's checkpoints in both directions.
func TestUndoGivesBackEachEarlierBoard(t *testing.T) {
	var h board.History
	record(&h, muster...)
	var earlier []string
	for _, run := range []struct{ lines, undos int }{{70, 7}, {1, 1}, {2, 40}, {45, 70}} {
		for i := range run.lines {
			earlier = append(earlier, picture(h.Board))
			record(&h, play[i%len(play)])
		}
		for range run.undos {
			undo(&h)
			if got, want := picture(h.Board), earlier[len(earlier)-1]; got != want {
				t.Fatalf("after action %d:\n%s\nwant\n%s", h.Board.Actions, got, want)
			}
			earlier = earlier[:len(earlier)-1]
		}
	}
}

func TestAResumedHistoryRecallsItsPastOnlyWhenAsked(t *testing.T) {
	var stored board.History
	record(&stored, muster...)
	mustered := picture(stored.Board)
	record(&stored, play[0])

	recalls := 0
	h := board.Resume(stored.Board, func() (*board.History, error) { recalls++; return &stored, nil })
	if record(&h, play[2]); recalls != 0 {
		t.Fatal("an ordinary action read the past")
	}
	if err := h.Recall(); err != nil || len(h.Actions()) != 3 {
		t.Fatalf("recalled %d actions: %v", len(h.Actions()), err)
	}
	undo(&h)
	if undo(&h); picture(h.Board) != mustered {
		t.Errorf("two undos left %s", picture(h.Board))
	}
}

func TestAScoreLineIsStoredAsItsChanges(t *testing.T) {
	var h board.History
	record(&h, muster...)
	record(&h, scored(3, []int{2, 5}, nil), scored(4, []int{3}, []int{2}))
	if diff := cmp.Diff([]*events.ScoreLine{new(scored(4, []int{3, 5}, nil).ScoreLine)}, h.Board.Score); diff != "" {
		t.Error(diff)
	}
	removal := board.Action{Number: 3, Effects: events.Effects{scored(0, nil, nil)}}
	if told := board.Narrate(h.Board, removal); !slices.Equal(told, []events.Text{"{p1} -4 VP, no longer: Held the hill"}) {
		t.Errorf("told %q", told)
	}
	if h.Append(removal); len(h.Board.Score) != 0 {
		t.Errorf("a line of no points stays: %+v", h.Board.Score)
	}
}
