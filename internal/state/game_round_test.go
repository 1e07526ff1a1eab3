package state_test

import (
	"testing"

	"skald/events"
	"skald/internal/state"
)

func TestAGameStoredInAnImpossibleRoundIsInNone(t *testing.T) {
	for stored, want := range map[int]int{-1: 0, 1 << 31: 0, 3: 3} {
		var g state.Game
		for _, payload := range []events.Payload{events.GameOpened{Game: "g1", Round: stored}, events.GamePlaced{Game: "g1", Round: stored}} {
			if err := g.Fold(events.Event{Payload: payload}); err != nil {
				t.Fatal(err)
			}
			if got := g.Result().Round; got != want {
				t.Errorf("after %T, round %d is %d, want %d", payload, stored, got, want)
			}
		}
	}
}
