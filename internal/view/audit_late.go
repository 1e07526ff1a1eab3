package view

import (
	"fmt"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/state"
)

// noteLate takes notes on what came from a phone that had been out of touch.
func (x *auditor) noteLate(event events.Event, before *state.Game) {
	happened := AuditEvent{Byline: bylineOf(&x.state, event), Revision: before.Revision}
	switch e := event.Payload.(type) {
	case events.ActionInserted:
		sent := event
		if held, was := x.held[e.Held]; was {
			sent = held
		}
		x.actions = append(x.actions, AuditedAction{Byline: bylineOf(&x.state, sent), recorder: sent.By.Player, late: x.ended})
		met := x.game.History.Before(e.Number).Board
		into := "turn " + met.Now().String()
		if met.StartedAt == 0 {
			into = "the muster"
		}
		happened.Kind = "late"
		happened.Text = fmt.Sprintf("#%d came late, and went into %s: %s", e.Number, into, battlelog.Spell(e.Line, x.state.PlayerName))
		happened.Before, happened.After = new(outcomeOfGame(before, &x.state)), new(outcomeOfGame(&x.game, &x.state))
	case events.LineHeld:
		if x.held == nil {
			x.held = map[int]events.Event{}
		}
		x.held[e.Held] = event
		happened.Kind, happened.Text = "conflict", x.tellHeld("Held", e)
	case events.LineDropped:
		held, _ := x.held[e.Held].Payload.(events.LineHeld)
		happened.Kind, happened.Text = "conflict", x.tellHeld("Left out", held)
	}
	if happened.Text != "" {
		x.History = append(x.History, happened)
	}
}

// tellHeld is empty for a line that only moves the game on.
func (x *auditor) tellHeld(fate string, e events.LineHeld) string {
	if (state.Held{LineHeld: e}).OnlyMovesOn() {
		return ""
	}
	return fmt.Sprintf("%s a line for turn %s that did not fit: %s", fate, e.Turn, e.Line.Spell(x.state.PlayerName))
}
