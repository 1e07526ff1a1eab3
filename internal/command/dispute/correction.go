package dispute

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// Correction is a game as it should have been recorded: a whole log, or edits
// to the one in force. With neither, the same lines are scored again.
type Correction struct {
	Log   *campaign.Log `json:"log,omitempty"`
	Edits []Edit        `json:"edits,omitempty"`

	proposed bool // the log is a proposal's, which has been completed once already
}

// given reports whether it has a log or edits.
func (c Correction) given() bool { return c.Log != nil || len(c.Edits) > 0 }

// Edit changes one action. All the edits of a correction name actions by the numbers that they have before it.
type Edit struct {
	Do     EditKind `json:"do" enum:"strike,replace,insert"`
	Action int      `json:"action"`
	Line   string   `json:"line,omitempty"`
}

// EditKind is what an [Edit] does.
type EditKind string

// The kinds of edit.
const (
	StrikeAction  EditKind = "strike"
	ReplaceAction EditKind = "replace"
	InsertAction  EditKind = "insert" // before the action; one past the last adds to the end
)

func (e Edit) check(actions []board.Action, earlier []Edit) error {
	last := len(actions)
	switch e.Do {
	case InsertAction:
		last++
	case StrikeAction, ReplaceAction:
	default:
		return fault.New(fault.Usage, "%s is no edit", fault.Quote(string(e.Do))).Try("An edit is strike, replace or insert.")
	}
	switch {
	case e.Action < 1 || e.Action > last:
		return game.NoSuchAction(e.Action, len(actions))
	case e.Do == InsertAction:
		return nil
	case !actions[e.Action-1].InForce():
		return fault.New(fault.Impossible, "action %d is not in force", e.Action).
			Try("An undo, and a line that was undone or struck, has no effect to change.")
	case slices.ContainsFunc(earlier, func(other Edit) bool { return other.Action == e.Action && other.Do != InsertAction }):
		return fault.New(fault.Duplicate, "action %d is changed twice", e.Action).Try("Strike it or replace it, once.")
	}
	return nil
}

// revision is a corrected game, decided and not yet stored.
type revision struct {
	actions []board.Action
	was     []int // for each, its number before, or 0 if it is new
	before  int   // how many actions were in force
}

func (r revision) changesNothing() bool {
	return len(r.actions) == r.before && !slices.Contains(r.was, 0)
}

// revise decides the current game afresh, by its pinned rules and with its stored dice.
func revise(d *campaign.Draft, c Correction) (revision, error) {
	r, err := newRerun(d.After, d.Game, d.Request.Roll)
	if err != nil {
		return revision{}, err
	}
	// A correction can make a claim that an amendment has brought in since the game.
	for _, counter := range d.Referee(r.referee.Book).Counters {
		if !slices.ContainsFunc(r.referee.Counters, func(had events.Counter) bool { return had.Name == counter.Name }) {
			r.referee.Counters = append(slices.Clip(r.referee.Counters), counter)
		}
	}
	switch {
	case c.Log != nil && len(c.Edits) > 0:
		err = fault.New(fault.Usage, "a correction is a whole log or single edits").Try("Make the edits in the log.")
	case c.Log != nil:
		err = playLog(d, r, *c.Log, c.proposed)
	default:
		err = r.edit(&d.Game.History, c.Edits)
	}
	if err == nil {
		err = r.checkIsSameGame(&d.Game.History.Board)
	}
	if err != nil {
		return revision{}, err
	}
	old := state.ActionsInForce(&d.Game.History)
	corrected := revision{actions: r.history.Actions(), before: len(old)}
	for _, pair := range state.PairLines(state.LinesOf(old), state.LinesOf(corrected.actions)) {
		switch {
		case pair.New < 0:
		case pair.Old < 0:
			corrected.was = append(corrected.was, 0)
		default:
			corrected.was = append(corrected.was, old[pair.Old].Number)
			game.KeepRoller(old[pair.Old], corrected.actions[pair.New].Effects)
		}
	}
	if r.rolledAfresh {
		d.Warn("The correction has Skald roll dice that the game never had, so a preview's dice are not the ones that will count. Write the faces to fix them.")
	}
	return corrected, nil
}
