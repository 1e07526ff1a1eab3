package state

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// Late is what phones that were out of touch have left in a game, beside its actions. A fold replaces what it changes.
type Late struct {
	Held     []Held `json:",omitempty"` // the oldest first
	EverHeld int    `json:",omitempty"`
	// Superseded is the result that the game had before any action came late.
	Superseded *Superseded `json:",omitempty"`
}

// Held is a line that does not fit the game yet.
type Held struct {
	events.LineHeld
	By events.Actor
	// Its author's actions with numbers above Actions were made after it, except for those that are played up to Follows.
	Actions, Follows int
}

// Superseded is how a game stood when it first ended.
type Superseded struct {
	Outcome *events.Finished
	Score   []*events.ScoreLine
}

// OnlyMovesOn reports whether the line merely ends a turn, or the game. It waits to be needed, and is nobody's to settle.
func (h Held) OnlyMovesOn() bool { return h.Line == "end-turn" || h.Line == "end-game" }

// Conflicts lists the held lines that the players have to settle.
func (g *Game) Conflicts() []Held {
	if g.Confirmed || g.Void {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(g.Late.Held), Held.OnlyMovesOn)
}

// foldLate sees every event of the game before the rest of the fold does.
func (g *Game) foldLate(event events.Event) error {
	late := &g.Late
	switch e := event.Payload.(type) {
	case events.ActionInserted:
		return g.foldInserted(event.By, e)
	case events.LineHeld:
		late.EverHeld = e.Held
		late.Held = append(slices.Clip(late.Held), Held{LineHeld: e, By: event.By, Actions: g.History.Board.Actions})
	case events.LineDropped:
		late.letGo(func(h Held) bool { return h.Held == e.Held })
	case events.ActionRecorded:
		// Whoever takes a line back is at the table now, and ends the turns that follow anew.
		if e.Undoes != 0 {
			late.Superseded = nil
			late.letGo(Held.OnlyMovesOn)
		}
	case events.GameConfirmed:
		late.Held, late.Superseded = nil, nil
	case events.RulingMade:
		if e.Verdict == events.Corrected {
			late.Held, late.Superseded = nil, nil
		}
	}
	return nil
}

func (g *Game) foldInserted(by events.Actor, e events.ActionInserted) error {
	if err := g.History.Recall(); err != nil {
		return err
	}
	if b := &g.History.Board; b.Outcome != nil && g.Late.Superseded == nil {
		g.Late.Superseded = &Superseded{b.Outcome, b.Score}
	}
	sender, before := by, g.upshot()
	if i := slices.IndexFunc(g.Late.Held, func(h Held) bool { return h.Held == e.Held }); i >= 0 {
		by = g.Late.Held[i].By
		g.Late.letGo(func(h Held) bool { return h.Held == e.Held })
		for j := i; j < len(g.Late.Held); j++ {
			if g.Late.Held[j].By == by {
				g.Late.Held[j].Follows = e.Number
			}
		}
	}
	g.noteSeats(by, e.Effects)
	g.History.Insert(e, by)
	if e.Effects.ChangeRecord() {
		g.noteReviser(sender, before)
	}
	g.noteEngine(e.Engine)
	return nil
}

func (l *Late) letGo(which func(Held) bool) { l.Held = slices.DeleteFunc(slices.Clone(l.Held), which) }

// StepsInForce lists the actions that shape a game, in the order of play, each with the board that it met.
func StepsInForce(h *board.History) (steps []Step) {
	var before board.Board
	for action, after := range h.InForce() {
		steps = append(steps, Step{Before: before, Action: action})
		before = after
	}
	return steps
}
