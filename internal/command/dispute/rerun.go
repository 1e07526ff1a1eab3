package dispute

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// rerun plays a stored game again on an empty board, by the rules pinned to it.
// It is the referee's list of players, and lets in only those who played.
type rerun struct {
	campaign state.Campaign
	players  []events.PlayerID
	referee  game.Referee
	history  board.History
	// rolls is the stored rolls of the tracker's that no line has used yet.
	rolls        []board.Action
	rolledAfresh bool
}

func newRerun(l *state.Loaded, g *state.Game, dice func(sides int) int) (*rerun, error) {
	book, err := season.BookOf(l, g)
	if err != nil {
		return nil, err
	}
	if err := g.History.Recall(); err != nil {
		return nil, err
	}
	r := &rerun{campaign: l.Campaign, players: g.History.Board.Players()}
	r.referee = game.Referee{Book: book, Players: r, Dice: dice, Counters: g.History.Board.Counters}
	for _, action := range state.ActionsInForce(&g.History) {
		if game.TrackerRolled(action) {
			r.rolls = append(r.rolls, action)
		}
	}
	return r, nil
}

func (r *rerun) Name(id events.PlayerID) string { return r.campaign.PlayerName(id) }

func (r *rerun) Enrol(name string) (events.PlayerID, error) {
	i := slices.IndexFunc(r.players, func(id events.PlayerID) bool { return names.Key(r.Name(id)) == names.Key(name) })
	if i < 0 {
		return "", r.errOtherPlayers()
	}
	return r.players[i], nil
}

func (r *rerun) errOtherPlayers() error {
	return fault.New(fault.Impossible, "a correction keeps the game's players: %s", strings.Join(state.PlayerNames(&r.campaign, r.players), ", ")).
		Try("If others played, void this game and record theirs.")
}

func (r *rerun) playOne(text string) error {
	line, err := campaign.OneLine(text)
	if err != nil {
		return err
	}
	return r.play(line)
}

func (r *rerun) play(line battlelog.Line) error {
	action, err := r.referee.Decide(&r.history, line)
	if err != nil {
		return err
	}
	if action.Undoes != 0 {
		return fault.New(fault.Impossible, "a correction holds no undo").Try("Strike the action instead.")
	}
	if stored, found := r.takeRoll(action); found && stored.Line != action.Line {
		if line, err = battlelog.Reread(battlelog.Spell(stored.Line, r.Name)); err != nil {
			return err
		}
		if action, err = r.referee.Decide(&r.history, line); err != nil {
			return err
		}
		game.KeepRoller(stored, action.Effects)
	} else if !found && game.TrackerRolled(action) {
		r.rolledAfresh = true
	}
	r.history.Append(action)
	return nil
}

// takeRoll uses up the stored roll that an action repeats. A line with no faces
// repeats the first like it, so that a log can be corrected as it was typed.
func (r *rerun) takeRoll(action board.Action) (stored board.Action, found bool) {
	i := slices.IndexFunc(r.rolls, func(stored board.Action) bool {
		if game.TrackerRolled(action) {
			return game.AsTyped(stored.Line, stored.Effects) == game.AsTyped(action.Line, action.Effects)
		}
		return stored.Line == action.Line
	})
	if i >= 0 {
		stored, r.rolls = r.rolls[i], slices.Delete(slices.Clone(r.rolls), i, i+1)
	}
	return stored, i >= 0
}

func (r *rerun) checkIsSameGame(before *board.Board) error {
	switch b := &r.history.Board; {
	case len(b.Seats) != len(before.Seats) || b.Scenario == "":
		return r.errOtherPlayers()
	case b.Outcome == nil && before.Outcome != nil:
		return fault.New(fault.Impossible, "the correction leaves the game unfinished").
			Try(`End it with "end-game" or a "result" line, or void the game.`)
	}
	return nil
}
