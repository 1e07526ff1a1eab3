package play

import (
	"errors"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// mostHeld is how many lines a game holds at once. Beyond it they are refused, and stay on their phone.
const mostHeld = 200

// Settle decides about a line that conflicts with the game.
type Settle struct {
	Game     events.GameID `json:"game"`
	Conflict int           `json:"conflict"`
	Record   bool          `json:"record,omitempty" doc:"Records the line, and strikes what stands in its way. Otherwise it is left out."`
	campaign.Expecting
}

// Decide implements [campaign.Command].
func (c Settle) Decide(d *campaign.Draft) error {
	referee, err := loadOwnOpenGame(d, c.Game)
	if err != nil {
		return err
	}
	conflicts := d.Game.Conflicts()
	i := slices.IndexFunc(conflicts, func(h state.Held) bool { return h.Held == c.Conflict })
	if i < 0 {
		return fault.New(fault.UnknownName, "game %s has no conflict %d", d.GameID, c.Conflict).
			Try("Someone else may have settled it.")
	}
	if !c.Record {
		return d.Emit(events.LineDropped{Game: d.GameID, Held: c.Conflict})
	}
	e, err := heldEntry(d, referee, conflicts[i])
	if err != nil {
		return err
	}
	if err := e.force(); err != nil {
		return err
	}
	return retryHeld(d, referee)
}

func heldEntry(d *campaign.Draft, referee game.Referee, held state.Held) (*entry, error) {
	line, err := battlelog.Parse(held.Line.Spell(d.Name))
	referee.PhoneRolled = held.Tap.Rolled
	return &entry{d: d, referee: referee, line: line, turn: held.Turn, by: held.By, tap: &held.Tap, held: held}, err
}

// hold keeps a phone's line that was refused, if what the phone did not know can be the cause.
func (e *entry) hold(text string, refusal error) error {
	g := e.d.Game
	if e.tap == nil || !isMisfit(refusal) || len(g.Late.Held) >= mostHeld {
		return refusal
	}
	if err := g.History.Recall(); err != nil {
		return err
	}
	missed := func(action board.Action) bool { return e.missed(state.Step{Action: action}) }
	beyondEnd := state.CompareMoments(e.turn, e.board().Now()) > 0
	if len(g.Late.Held) == 0 && !beyondEnd && !slices.ContainsFunc(g.History.AsPlayed(), missed) {
		return refusal
	}
	held := events.LineHeld{Game: e.d.GameID, Held: g.Late.EverHeld + 1, Turn: e.turn, Line: events.Literal(text), Tap: *e.tap}
	if game.MovesOn(e.line.Verb) && len(e.line.Tokens) == 0 {
		held.Line = events.Text(e.line.Verb)
	} else {
		e.d.Warn("In %s (game %s), “%s” conflicts with what the other phone recorded. Settle it on the game's page.",
			g.History.Board.Name, e.d.GameID, text)
	}
	return e.d.Emit(held)
}

// retryHeld records the held lines that fit now. A line often fits only once the rest of its phone's have come.
func retryHeld(d *campaign.Draft, referee game.Referee) error {
	for stored := -1; stored != len(d.Events); {
		stored = len(d.Events)
		for i := 0; i < len(d.Game.Late.Held); i++ {
			held := d.Game.Late.Held[i]
			if err := retry(d, referee, held); err != nil && !isMisfit(err) {
				return err
			}
			if i == len(d.Game.Late.Held) || d.Game.Late.Held[i].Held != held.Held {
				i--
			}
		}
	}
	return nil
}

func retry(d *campaign.Draft, referee game.Referee, held state.Held) error {
	e, err := heldEntry(d, referee, held)
	switch {
	case err != nil:
		return err
	case e.isNeedless():
		return d.Emit(events.LineDropped{Game: d.GameID, Held: held.Held})
	case state.CompareMoments(e.turn, e.board().Now()) > 0 && !held.OnlyMovesOn():
		return nil // no turn is ended for the sake of a line that may still not fit
	}
	return e.land()
}

// force records the line, and strikes what stands in its way.
func (e *entry) force() error {
	e.insists = true
	for {
		err := e.land()
		if other, ok := errors.AsType[*otherFacesError](err); ok {
			if err := e.mend(other.Action, &e.line); err != nil {
				return err
			}
			return e.d.Emit(events.LineDropped{Game: e.d.GameID, Held: e.held.Held})
		}
		obstacle, err := e.obstacle(err)
		if obstacle == 0 {
			return err
		}
		if err := e.mend(obstacle, nil); err != nil {
			return err
		}
	}
}

// obstacle returns the action to strike so that a refusal may not come again, or else 0 and the refusal.
func (e *entry) obstacle(refusal error) (int, error) {
	if !isMisfit(refusal) {
		return 0, refusal
	}
	history, number := &e.d.Game.History, 0
	if err := history.Recall(); err != nil {
		return 0, err
	}
	if clash, ok := errors.AsType[*game.ClashError](refusal); ok {
		number = clash.Action
	} else if state.CompareMoments(e.turn, e.board().Now()) > 0 && e.board().Outcome != nil {
		steps := state.StepsInForce(history)
		number = steps[endOf(steps, e.board().Now())].Action.Number
	}
	// Without its start or the end of a turn, all that follows would be in the wrong turn.
	if number == 0 || number == e.board().StartedAt || history.Action(number).Line == game.EndTurn {
		return 0, refusal
	}
	return number, nil
}

// mend replaces an action or, with no line, strikes it. What depends on it is struck first.
func (e *entry) mend(number int, line *battlelog.Line) error {
	for history := &e.d.Game.History; ; {
		mended, err := e.referee.Mend(history, number, line)
		if err == nil {
			step := &state.Step{Action: history.Action(number)}
			e.d.Warn("%s, recorded by %s, is taken out.", e.quote(step), e.author(step))
			mended.ActionID = e.d.Game.ActionID(number)
			return e.d.Emit(mended)
		}
		obstacle, err := e.obstacle(err)
		if obstacle == 0 || obstacle == number {
			return err
		}
		if err := e.mend(obstacle, nil); err != nil {
			return err
		}
	}
}

// checkNoConflicts keeps a result from counting while a line waits to be settled.
func checkNoConflicts(d *campaign.Draft) error {
	conflicts := d.Game.Conflicts()
	if len(conflicts) == 0 {
		return nil
	}
	first := conflicts[0]
	return fault.New(fault.Impossible, "“%s”, recorded by %s in turn %s, conflicts with game %s",
		first.Line.Spell(d.Name), d.Campaign.ActorName(first.By), first.Turn, d.GameID).
		TryCommand(`Settle that first, with "skald game settle %s %d record" or "… drop".`, d.GameID, first.Held).
		TryOnPage("Settle that first, on the game's page.")
}
