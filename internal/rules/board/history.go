package board

import (
	"crypto/sha256"
	"encoding/hex"
	"iter"
	"slices"

	"skald/events"
	"skald/internal/rules/names"
)

// checkpointEvery bounds how many actions an undo folds again.
const checkpointEvery = 32

// Action is a numbered line, and what follows from it now.
type Action struct {
	Number  int
	Line    events.Text
	Effects events.Effects
	Undoes  int
	By      events.Actor

	Undone, Struck, Amended bool
	// Late says that it was put among earlier actions, and Lapsed that one of those has ended the game before it.
	Late, Lapsed bool
}

// InForce reports whether the action shapes the game as it now stands.
func (a Action) InForce() bool { return a.Undoes == 0 && !a.Undone && !a.Struck && !a.Lapsed }

// History is a game's actions and the board that they lead to.
type History struct {
	Board Board

	forgotten   int // actions before those in the list, known only by the board they left
	stored      func() (*History, error)
	actions     []Action // in the order of play
	anyLate     bool
	standing    []int   // indexes of the actions in force
	checkpoints []Board // the board before every checkpointEvery'th of those
}

// Resume goes on from a snapshot. Most actions need no more, which keeps the
// cost of one action level however long the game is. The function gives a
// history that reaches at least as far as the snapshot.
func Resume(snapshot Board, stored func() (*History, error)) History {
	return History{Board: snapshot, forgotten: snapshot.Actions, stored: stored}
}

// Recall makes a resumed history whole. All that looks back needs it first:
// an undo, Mend, Actions, Latest, Until and InForce.
func (h *History) Recall() error {
	if h.forgotten == 0 {
		return nil
	}
	stored, err := h.stored()
	if err == nil {
		known := slices.DeleteFunc(slices.Clone(stored.actions), func(a Action) bool { return a.Number > h.forgotten })
		*h = replayed(append(known, h.actions...))
	}
	return err
}

// Latest returns the latest action in force, or the zero Action.
func (h *History) Latest() Action {
	if len(h.standing) == 0 {
		return Action{}
	}
	return h.actions[h.standing[len(h.standing)-1]]
}

// Append folds the next action.
func (h *History) Append(action Action) {
	action.Undone = false
	h.actions = append(h.actions, action)
	h.anyLate = h.anyLate || action.Late
	switch {
	case action.Undoes != 0:
		h.undo()
	case !action.Struck && !action.Lapsed:
		if len(h.standing)%checkpointEvery == 0 {
			h.checkpoints = append(h.checkpoints, h.Board)
		}
		h.standing = append(h.standing, len(h.actions)-1)
		h.Board.apply(action)
	}
	h.Board.Actions = action.Number
}

func (h *History) undo() {
	top := len(h.standing) - 1
	h.actions[h.standing[top]].Undone = true
	// The game goes on from here, so what had lapsed can no longer come back.
	for i := h.standing[top]; i < len(h.actions); i++ {
		if h.actions[i].Lapsed {
			h.actions[i].Lapsed, h.actions[i].Struck = false, true
		}
	}
	h.standing = h.standing[:top]

	checkpoint := top / checkpointEvery
	h.Board = h.checkpoints[checkpoint]
	for _, i := range h.standing[checkpoint*checkpointEvery:] {
		h.Board.apply(h.actions[i])
	}
	if top%checkpointEvery == 0 {
		h.checkpoints = h.checkpoints[:checkpoint]
	}
}

// InForce yields each action in force with the board that it left.
func (h *History) InForce() iter.Seq2[Action, Board] {
	return func(yield func(Action, Board) bool) {
		var b Board
		for _, i := range h.standing {
			b.apply(h.actions[i])
			if !yield(h.actions[i], b) {
				return
			}
		}
	}
}

func (b *Board) apply(action Action) {
	b.Actions, b.Digest = action.Number, Digest(b.Digest, action.Line)
	for _, effect := range action.Effects {
		b.Fold(effect)
	}
}

// Digest extends a digest of lines by one. Letter case makes no difference.
func Digest(before events.Hash, line events.Text) events.Hash {
	sum := sha256.Sum256([]byte(string(before) + names.Key(string(line))))
	return events.Hash(hex.EncodeToString(sum[:]))
}
