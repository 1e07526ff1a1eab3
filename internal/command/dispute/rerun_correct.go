package dispute

import (
	"fmt"
	"reflect"
	"slices"

	"skald/campaign"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// edit plays a game's actions in force again, with some edits.
func (r *rerun) edit(history *board.History, edits []Edit) error {
	actions, at := history.Actions(), map[int][]Edit{}
	for _, e := range edits {
		if err := e.check(actions, at[e.Action]); err != nil {
			return err
		}
		at[e.Action] = append(at[e.Action], e)
	}
	end := board.Action{Number: len(actions) + 1, Struck: true}
	for _, action := range append(slices.Clip(history.AsPlayed()), end) {
		number := action.Number
		var change *Edit
		for _, e := range at[number] {
			if e.Do != InsertAction {
				change = &e
			} else if err := r.playOne(e.Line); err != nil {
				return fault.While(err, "the line to insert before action %d", number)
			}
		}
		switch {
		case change != nil && change.Do == ReplaceAction:
			if err := r.playOne(change.Line); err != nil {
				return fault.While(err, "the line to replace action %d", number)
			}
		case change == nil && action.InForce():
			if err := r.playOne(battlelog.Spell(action.Line, r.Name)); err != nil {
				return r.errImpossible(action, err)
			}
		}
	}
	return nil
}

// playLog plays a corrected log. It may be as it was typed, so the campaign
// completes its muster as it did then; a line that is on record stays as it is.
func playLog(d *campaign.Draft, r *rerun, log campaign.Log, complete bool) error {
	before := state.ActionsInForce(&d.Game.History)
	gone, position := takenBack(log), 0
	muster := before[:min(len(before), d.Game.History.Board.StartedAt)]
	return log.Each(func(line battlelog.Line) (err error) {
		position++
		switch {
		case gone[position]:
		case complete || r.history.Board.StartedAt != 0:
			err = r.play(line)
		default:
			err = r.playCompleted(d, line, muster)
		}
		if err == nil {
			return nil
		}
		if stored, played := r.actionsLike(line, before), r.actionsLike(line, r.history.Actions()); len(played) < len(stored) {
			return r.errImpossible(stored[len(played)], err)
		}
		return err
	})
}

func (r *rerun) playCompleted(d *campaign.Draft, line battlelog.Line, muster []board.Action) error {
	lines, err := r.complete(d, line, muster)
	if err != nil {
		return err
	}
	for _, line := range lines {
		if err := r.play(line); err != nil {
			return err
		}
	}
	return nil
}

// complete returns the lines that one line of a corrected muster stands for.
func (r *rerun) complete(d *campaign.Draft, line battlelog.Line, muster []board.Action) ([]battlelog.Line, error) {
	lines, err := play.Retyped(d, r.referee, &r.history.Board, line)
	if err != nil || line.Verb == game.Start || len(r.actionsLike(lines[0], muster)) > 0 {
		return lines, err
	}
	return play.Complete(d, r.referee.Book.Defaults, &r.history.Board, lines[0])
}

// takenBack marks a log's undos and the lines that they take back, by position
// from 1. A revision holds neither, and they must use up none of the stored dice.
func takenBack(log campaign.Log) map[int]bool {
	gone, position, started := map[int]bool{}, 0, false
	var playing []int
	// What is wrong with the log is told when it is played.
	_ = log.Each(func(line battlelog.Line) error {
		position++
		switch {
		case line.Verb == game.Undo && len(line.Tokens) == 0 && len(playing) > 0:
			gone[position], gone[playing[len(playing)-1]] = true, true
			playing = playing[:len(playing)-1]
		case started && line.Verb != game.Undo:
			playing = append(playing, position)
		}
		started = started || line.Verb == game.Start
		return nil
	})
	return gone
}

func (r *rerun) actionsLike(line battlelog.Line, actions []board.Action) []board.Action {
	return slices.DeleteFunc(slices.Clone(actions), func(action board.Action) bool {
		stored, _ := battlelog.Reread(battlelog.Spell(action.Line, r.Name))
		return !reflect.DeepEqual(stored, line)
	})
}

func (r *rerun) errImpossible(action board.Action, cause error) error {
	named := fmt.Sprintf("action %d (%s)", action.Number, battlelog.Spell(action.Line, r.Name))
	// The cause counts actions as the corrected log has them.
	if now := r.history.Board.Actions + 1; now != action.Number {
		named += fmt.Sprintf(", number %d once corrected,", now)
	}
	return fault.While(cause, "%s would become impossible", named)
}
