package campaign

import (
	"fmt"
	"iter"
	"slices"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
)

// Audit is all that is on record about a game.
type Audit struct {
	Game     GameView  `json:"game"`     // its score lines name actions of the last revision
	Findings []Finding `json:"findings"` // what an arbiter would want to see first
	// Revisions holds every version of the game, the first one first.
	Revisions []RevisionView `json:"revisions"`
	History   []Happening    `json:"history"`
	Disputes  []DisputeView  `json:"disputes"`
	Entries   []AuditedEntry `json:"entries"`
}

// RevisionView is one version of a game, as it last stood.
type RevisionView struct {
	Number  int             `json:"number"`
	Actions []AuditedAction `json:"actions"`
	Outcome Outcome         `json:"outcome"`
}

// AuditedAction is an action, and who recorded it or last amended it. A line
// that a ruling kept has the byline that it had before.
type AuditedAction struct {
	ActionView
	Byline
	Dice     string `json:"dice,omitempty" enum:"typed,tracker"`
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

// Happening is a turn in the game's fortunes after the fact.
type Happening struct {
	Byline
	Kind     string `json:"kind" enum:"undo,strike,amend,confirmation,dispute,withdrawal,ruling"`
	Text     string `json:"text"`
	Revision int    `json:"revision"`
	// Before and After are set for those that can change the score.
	Before *Outcome `json:"before,omitempty"`
	After  *Outcome `json:"after,omitempty"`
}

// examiner folds a game from its first event, and takes notes.
type examiner struct {
	Audit
	state State
	game  Game

	actions   []AuditedAction // of the revision being folded; their views are added at its end
	overruled *Game           // as it stood before the ruling that is being folded
	latest    events.Event    // the last that recorded an action
	ended     bool            // the game has been finished at some time
}

// Examine audits a game.
func Examine(a Archive, id events.GameID) (Audit, error) {
	g, err := findGame(a, id)
	if err != nil {
		return Audit{}, err
	}
	all, err := g.stored()
	if err != nil {
		return Audit{}, err
	}
	x := &examiner{state: a.State(), Audit: Audit{
		Game:     newPresenter(a, g).show(&g.history.Board),
		Findings: []Finding{}, History: []Happening{}, Disputes: []DisputeView{}, Entries: []AuditedEntry{},
	}}
	for command := range byCommand(all) {
		if err := x.takeIn(command); err != nil {
			return Audit{}, err
		}
	}
	x.closeRevision(&x.game)
	x.findInGame()
	return x.Audit, nil
}

// byCommand splits events into the runs that were stored together.
func byCommand(all []events.Event) iter.Seq[[]events.Event] {
	return func(yield func([]events.Event) bool) {
		for len(all) > 0 {
			end := slices.IndexFunc(all, func(e events.Event) bool { return e.Command != all[0].Command })
			if end < 0 {
				end = len(all)
			}
			if !yield(all[:end]) {
				return
			}
			all = all[end:]
		}
	}
}

func (x *examiner) takeIn(command []events.Event) error {
	for _, event := range command {
		before := x.game
		if err := x.game.Fold(event); err != nil {
			return err
		}
		x.note(event, &before)
		x.findIn(event, &before)
		x.ended = x.ended || x.game.history.Board.Outcome != nil
	}
	if x.overruled != nil {
		x.closeRuling(command)
		x.History[len(x.History)-1].After = new(x.game.outcome(&x.state))
	}
	return nil
}

func (x *examiner) note(event events.Event, before *Game) {
	happened := func(kind, format string, args ...any) *Happening {
		x.History = append(x.History, Happening{Byline: x.state.byline(event), Kind: kind, Text: fmt.Sprintf(format, args...), Revision: before.Revision})
		return &x.History[len(x.History)-1]
	}
	changed := func(h *Happening) { h.Before, h.After = new(before.outcome(&x.state)), new(x.game.outcome(&x.state)) }
	line := func(g *Game, number int) string {
		return battlelog.Spell(g.history.Actions()[number-1].Line, x.state.PlayerName)
	}

	switch e := event.Payload.(type) {
	case events.ActionRecorded:
		if x.actions = append(x.actions, x.audited(event, e)); e.Undoes != 0 {
			changed(happened("undo", "Undid #%d: %s", e.Undoes, line(before, e.Undoes)))
		}
	case events.ActionMended:
		if e.Line == "" {
			changed(happened("strike", "Struck #%d: %s", e.Number, line(before, e.Number)))
			return
		}
		changed(happened("amend", "Amended #%d from “%s” to “%s”", e.Number, line(before, e.Number), line(&x.game, e.Number)))
		x.actions[e.Number-1] = AuditedAction{Byline: x.state.byline(event), recorder: event.By.Player, late: x.ended}
	case events.GameConfirmed:
		if x.overruled == nil {
			happened("confirmation", "Confirmed %s", x.game.outcome(&x.state))
		}
	case events.LedgerPosted:
		x.Entries = append(x.Entries, AuditedEntry{x.state.Entry(e), x.state.byline(event)})
	case events.DisputeOpened:
		x.noteDispute(event, before)
		happened("dispute", "Opened dispute %d", e.Dispute)
	case events.DisputeWithdrawn:
		x.noteDispute(event, before)
		happened("withdrawal", "Withdrew dispute %d", e.Dispute)
	case events.RulingMade:
		x.noteDispute(event, before)
		if changed(happened("ruling", "Closed dispute %d: %s", e.Dispute, e.Verdict)); e.Verdict == events.Corrected {
			x.closeRevision(before)
		}
	case events.StatementMade, events.CorrectionProposed, events.CorrectionAccepted:
		x.noteDispute(event, before)
	}
}

func (x *examiner) audited(event events.Event, e events.ActionRecorded) AuditedAction {
	action := AuditedAction{Byline: x.state.byline(event), recorder: event.By.Player}
	switch {
	case e.Was != 0:
		action = x.Revisions[len(x.Revisions)-1].Actions[e.Was-1]
		action.Was = e.Was
	case x.overruled != nil:
		action.ByRuling = true
	default:
		action.late = len(e.Effects) > 0 && (x.ended || x.afterLongSilence(event))
	}
	x.latest = event
	return action
}

func (x *examiner) closeRevision(g *Game) {
	var so board.History
	for i, action := range g.history.Actions() {
		x.actions[i].ActionView, x.actions[i].Dice = viewAction(&x.state, &g.history, so.Board, action), diceOf(action)
		so.Append(action)
	}
	x.Revisions = append(x.Revisions, RevisionView{g.Revision, x.actions, g.outcome(&x.state)})
	x.actions = nil
}

func diceOf(action board.Action) string {
	for _, effect := range action.Effects {
		if rolled, ok := effect.(events.Rolled); ok && rolled.Tracker {
			return "tracker"
		} else if ok {
			return "typed"
		}
	}
	return ""
}
