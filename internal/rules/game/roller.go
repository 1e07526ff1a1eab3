package game

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/board"
)

// AsTyped returns an action's line without any faces that the tracker rolled or card that it drew,
// so that a log can be recognised whatever chance did.
func AsTyped(line events.Text, effects events.Effects) events.Text {
	for _, effect := range effects {
		if rolled, ok := effect.(events.Rolled); ok && rolled.Tracker {
			words := strings.Split(string(line), " ")
			return events.Text(strings.Join(slices.Delete(words, 2, 2+len(rolled.Faces)), " "))
		}
		if drawn, ok := effect.(events.CardMoved); ok && drawn.Tracker {
			return "draw " + drawn.Player.Text()
		}
	}
	return line
}

// TrackerRolled reports whether Skald rolled an action's dice.
func TrackerRolled(action board.Action) bool {
	return AsTyped(action.Line, action.Effects) != action.Line
}

// KeepRoller keeps on record who rolled an action's dice, in the effects of deciding its line again.
func KeepRoller(old board.Action, effects events.Effects) {
	if !TrackerRolled(old) {
		return
	}
	onPhone := slices.ContainsFunc(old.Effects, func(effect events.Effect) bool {
		rolled, _ := effect.(events.Rolled)
		drawn, _ := effect.(events.CardMoved)
		return rolled.Phone || drawn.Phone
	})
	markRoller(effects, onPhone)
}

// markRoller says that Skald came up with the faces, or the card, that a line gives.
func markRoller(effects events.Effects, onPhone bool) {
	for i, effect := range effects {
		switch e := effect.(type) {
		case events.Rolled:
			e.Tracker, e.Phone = true, onPhone
			effects[i] = e
		case events.CardMoved:
			if e.To == events.HandPile {
				e.Tracker, e.Phone = true, onPhone
				effects[i] = e
			}
		}
	}
}
