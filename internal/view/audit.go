package view

import (
	"fmt"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/state"
)

// Audit is all that is on record about a game.
type Audit struct {
	Game     Game      `json:"game"`     // its score lines name actions of the last revision
	Findings []Finding `json:"findings"` // what an arbiter would want to see first
	// Revisions holds every version of the game, the first one first.
	Revisions []Revision     `json:"revisions"`
	History   []AuditEvent   `json:"history"`
	Disputes  []Dispute      `json:"disputes"`
	Entries   []AuditedEntry `json:"entries"`
}

// Revision is one version of a game, as it last stood.
type Revision struct {
	Number  int             `json:"number"`
	Actions []AuditedAction `json:"actions"`
	Outcome Outcome         `json:"outcome"`
}

// AuditedAction is an action, and who recorded it or last amended it. A line
// that a ruling kept has the byline that it had before.
type AuditedAction struct {
	Action
	Byline
	Dice     string `json:"dice,omitempty" enum:"typed,tracker,phone"`
	Was      int    `json:"was,omitempty"`       // its number in the revision before
	ByRuling bool   `json:"by_ruling,omitempty"` // a correction brought it in

	recorder events.PlayerID
	late     bool
}

// AuditedEntry is an entry of the ledger, and who posted it.
type AuditedEntry struct {
	Entry
	Byline
}

// AuditEvent is a turn in the game's fortunes after the fact.
type AuditEvent struct {
	Byline
	Kind     string `json:"kind" enum:"undo,strike,amend,late,conflict,confirmation,dispute,withdrawal,ruling,photo,drawing"`
	Text     string `json:"text"`
	Revision int    `json:"revision"`
	// AfterConfirmation marks a photo or a drawing that came when the result stood already.
	AfterConfirmation bool `json:"after_confirmation,omitempty"`
	// Before and After are set for those that can change the score.
	Before *Outcome `json:"before,omitempty"`
	After  *Outcome `json:"after,omitempty"`
}

// auditor folds a game from its first event, and takes notes.
type auditor struct {
	Audit
	state state.Campaign
	game  state.Game

	actions   []AuditedAction      // of the revision being folded; their views are added at its end
	overruled *state.Game          // as it stood before the ruling that is being folded
	latest    events.Event         // the last that recorded an action
	strokes   int                  // in the latest entry of the history, if that is a drawing
	held      map[int]events.Event // the lines that have been held, by number
	ended     bool                 // the game has been finished at some time
}

// AuditOf audits a game.
func AuditOf(l *state.Loaded, id events.GameID) (Audit, error) {
	g, err := l.Game(id)
	if err != nil {
		return Audit{}, err
	}
	all, err := g.Record()
	if err != nil {
		return Audit{}, err
	}
	x := &auditor{state: l.Campaign, Audit: Audit{
		Game:     newPresenter(l, g).show(&g.History.Board),
		Findings: []Finding{}, History: []AuditEvent{}, Disputes: []Dispute{}, Entries: []AuditedEntry{},
	}}
	for command := range state.ByCommand(all) {
		if err := x.takeIn(command); err != nil {
			return Audit{}, err
		}
	}
	x.closeRevision(&x.game)
	x.findInGame()
	return x.Audit, nil
}

func (x *auditor) takeIn(command []events.Event) error {
	for _, event := range command {
		before := x.game
		if err := x.game.Fold(event); err != nil {
			return err
		}
		x.note(event, &before)
		x.notePicture(event)
		x.noteLate(event, &before)
		x.findIn(event, &before)
		x.ended = x.ended || x.game.History.Board.Outcome != nil
	}
	if x.overruled != nil {
		x.closeRuling(command)
		x.History[len(x.History)-1].After = new(outcomeOfGame(&x.game, &x.state))
	}
	return nil
}

func (x *auditor) note(event events.Event, before *state.Game) {
	happened := func(kind, format string, args ...any) *AuditEvent {
		x.History = append(x.History, AuditEvent{Byline: bylineOf(&x.state, event), Kind: kind, Text: fmt.Sprintf(format, args...), Revision: before.Revision})
		return &x.History[len(x.History)-1]
	}
	changed := func(h *AuditEvent) {
		h.Before, h.After = new(outcomeOfGame(before, &x.state)), new(outcomeOfGame(&x.game, &x.state))
	}
	line := func(g *state.Game, number int) string {
		return battlelog.Spell(g.History.Action(number).Line, x.state.PlayerName)
	}

	switch e := event.Payload.(type) {
	case events.ActionRecorded:
		x.actions = append(x.actions, x.audited(event, e))
		if e.Undoes != 0 {
			changed(happened("undo", "Undid #%d: %s", e.Undoes, line(before, e.Undoes)))
		}
	case events.ActionMended:
		if e.Line == "" {
			changed(happened("strike", "Struck #%d: %s", e.Number, line(before, e.Number)))
			return
		}
		changed(happened("amend", "Amended #%d from “%s” to “%s”", e.Number, line(before, e.Number), line(&x.game, e.Number)))
		x.actions[e.Number-1] = AuditedAction{Byline: bylineOf(&x.state, event), recorder: event.By.Player, late: x.ended}
	case events.GameConfirmed:
		if x.overruled == nil {
			happened("confirmation", "Confirmed %s", outcomeOfGame(&x.game, &x.state))
		}
	case events.LedgerPosted:
		x.Entries = append(x.Entries, AuditedEntry{EntryOf(&x.state, e), bylineOf(&x.state, event)})
	case events.DisputeOpened:
		x.noteDispute(event, before)
		happened("dispute", "Opened dispute %d", e.Dispute)
	case events.DisputeWithdrawn:
		x.noteDispute(event, before)
		happened("withdrawal", "Withdrew dispute %d", e.Dispute)
	case events.RulingMade:
		x.noteDispute(event, before)
		changed(happened("ruling", "Closed dispute %d: %s", e.Dispute, e.Verdict))
		if e.Verdict == events.Corrected {
			x.closeRevision(before)
		}
	case events.StatementMade, events.CorrectionProposed, events.CorrectionAccepted, events.CorrectionDeclined:
		x.noteDispute(event, before)
	}
}

func (x *auditor) audited(event events.Event, e events.ActionRecorded) AuditedAction {
	action := AuditedAction{Byline: bylineOf(&x.state, event), recorder: event.By.Player}
	switch {
	case e.Was != 0:
		action = x.Revisions[len(x.Revisions)-1].Actions[e.Was-1]
		action.Was = e.Was
	case x.overruled != nil:
		action.ByRuling = true
	default:
		action.late = e.Effects.ChangeRecord() && (x.ended || x.afterLongSilence(event))
	}
	x.latest = event
	return action
}

func (x *auditor) closeRevision(g *state.Game) {
	var so board.History
	for _, action := range g.History.AsPlayed() {
		i := action.Number - 1
		x.actions[i].Action, x.actions[i].Dice = viewAction(&x.state, &g.History, so.Board, action), diceOf(action)
		so.Append(action)
	}
	x.Revisions = append(x.Revisions, Revision{g.Revision, x.actions, outcomeOfGame(g, &x.state)})
	x.actions = nil
}

func diceOf(action board.Action) string {
	for _, effect := range action.Effects {
		rolled, ok := effect.(events.Rolled)
		switch {
		case !ok:
		case rolled.Phone:
			return "phone"
		case rolled.Tracker:
			return "tracker"
		default:
			return "typed"
		}
	}
	return ""
}
