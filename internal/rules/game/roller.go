package game

import (
	"skald/events"
	"skald/internal/rules/board"
)

// TrackerRolled reports whether Skald rolled an action's dice.
func TrackerRolled(action board.Action) bool {
	return AsTyped(action.Line, action.Effects) != action.Line
}

// KeepRoller keeps on record who rolled an action's dice, in the effects of deciding its line again.
func KeepRoller(old board.Action, effects events.Effects) {
	for i, effect := range effects {
		if rolled, ok := effect.(events.Rolled); ok && TrackerRolled(old) {
			rolled.Tracker = true
			effects[i] = rolled
		}
	}
}
