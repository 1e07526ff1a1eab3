package board

import (
	"slices"

	"skald/events"
)

// Actions lists the actions by number, struck and undone ones too. The caller must not change it.
func (h *History) Actions() []Action {
	if !h.anyLate {
		return h.actions
	}
	return slices.SortedFunc(slices.Values(h.actions), func(a, b Action) int { return a.Number - b.Number })
}

// AsPlayed is Actions in the order of play. That differs where an action came late.
func (h *History) AsPlayed() []Action { return h.actions }

// Position returns where the action with a number comes in the order of play, from 0.
func (h *History) Position(number int) int {
	if !h.anyLate {
		return number - 1
	}
	return slices.IndexFunc(h.actions, func(a Action) bool { return a.Number == number })
}

// Action returns the action with a number.
func (h *History) Action(number int) Action { return h.actions[h.Position(number)] }

// Until returns the history as it stood after the action with that number.
func (h *History) Until(number int) History {
	until := replayed(h.actions[:h.Position(number)+1])
	until.Board.Actions = number
	return until
}

// Before returns the history that the action with that number met.
func (h *History) Before(number int) History {
	before := replayed(h.actions[:h.Position(number)])
	before.Board.Actions = number - 1
	return before
}

// Mend folds a strike or an amendment.
func (h *History) Mend(e events.ActionMended) {
	actions := h.redecided(e.Later)
	mended := &actions[h.Position(e.Number)]
	mended.Effects, mended.Struck = e.Effects, e.Line == ""
	if !mended.Struck {
		mended.Line, mended.Amended = e.Line, true
	}
	*h = replayed(actions)
}

// Insert folds an action that came late.
func (h *History) Insert(e events.ActionInserted, by events.Actor) {
	position := len(h.actions)
	if e.Before != 0 {
		position = h.Position(e.Before)
	}
	action := Action{Number: e.Number, Line: e.Line, Effects: e.Effects, By: by, Late: true}
	*h = replayed(slices.Insert(h.redecided(e.Later), position, action))
}

func (h *History) redecided(later []events.Redecided) []Action {
	changes := make(map[int]events.Redecided, len(later))
	for _, change := range later {
		changes[change.Number] = change
	}
	actions := slices.Clone(h.actions)
	for i := range actions {
		if change, changed := changes[actions[i].Number]; changed {
			actions[i].Line, actions[i].Effects, actions[i].Lapsed = change.Line, change.Effects, change.Lapsed
		}
	}
	return actions
}

func replayed(actions []Action) (h History) {
	for _, action := range actions {
		h.Append(action)
	}
	h.Board.Actions = len(actions)
	return h
}

// Now returns the turn that is being played, or the last that was.
func (b *Board) Now() events.Moment { return events.Moment{Round: b.Turn.Round, Turn: b.Turn.Turn} }

// TurnsInRound is how many turns a round has, once the game has started.
func (b *Board) TurnsInRound() int {
	if b.Turn.Players == nil {
		return 1
	}
	return len(b.Sides)
}

// TurnAfter returns the turn that follows another, if the game goes on so far.
func TurnAfter(turn events.Moment, turnsInRound int) events.Moment {
	if turn.Round == 0 || turn.Turn >= turnsInRound {
		return events.Moment{Round: turn.Round + 1, Turn: 1}
	}
	return events.Moment{Round: turn.Round, Turn: turn.Turn + 1}
}
