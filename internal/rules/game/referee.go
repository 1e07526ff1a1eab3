// Package game decides what each line of a battle log leads to under a
// scenario's rules. It does no I/O, reads no clock, and is handed its dice.
package game

import (
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/dice"
	"skald/internal/rules/mechanism"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

// Engine is stored with every action. Raise it when a line can lead to other
// effects than before, so that an audit can tell a new engine from tampering.
const Engine = 2

// The limits on one game.
const (
	MaxActions = 25_000
	MaxUnits   = 1_000
	// maxScoreLines also bounds the dice that are listed as owed, and the reminders.
	maxScoreLines = 5_000
)

// Players is the campaign's list of players.
type Players interface {
	Name(events.PlayerID) string
	// Enrol finds a player by name, or lets them join.
	Enrol(name string) (events.PlayerID, error)
}

// Referee decides the actions of one game.
type Referee struct {
	Book    *scenario.Book
	Players Players
	Dice    dice.Source
	// Guest, if set, gives an id to someone from outside. Otherwise Players has to know them.
	Guest func(name string) (events.PlayerID, error)
	// Counters are those that the campaign adds. The scenario line stores them, and later lines go by that.
	Counters []events.Counter
	// PhoneRolled says that a phone, and no player, came up with the faces or the card that a line gives.
	PhoneRolled bool
	// Warn, if set, is told of what is odd but allowed.
	Warn func(format string, args ...any)
}

// decision is one line on its way to becoming an action.
type decision struct {
	*mechanism.Play
	Referee
	rules *scenario.Rules
	line  battlelog.Line
	form  battlelog.Form
	args  battlelog.Args
	// spelled is the line in standard spelling, written as its words are understood.
	spelled events.Text
	// scored is the pieces as they were when the score was last worked out.
	scored []*board.Piece
	// doubt is the failure of a formula on which the winner would rest.
	doubt error
}

// Decide returns the action that a line would be, or refuses it. It leaves the game as it is.
func (r Referee) Decide(history *board.History, line battlelog.Line) (board.Action, error) {
	number := history.Board.Actions + 1
	if err := CheckRoom(number, line); err != nil {
		return board.Action{}, err
	}
	d, err := r.try(history.Board, line)
	if err != nil {
		return board.Action{}, err
	}
	if d.Board.Playing() && d.Effects.ChangeRecord() {
		d.settle()
		d.checkGoals(mechanism.EveryLine)
	}
	if err := d.checkFormulas(); err != nil {
		return board.Action{}, err
	}
	if r.PhoneRolled {
		markRoller(d.Effects, true)
	}
	action := board.Action{Number: number, Line: d.spelled, Effects: d.Effects}
	if line.Verb == Undo {
		action.Undoes, err = undoTarget(history)
	}
	return action, err
}

// Allows reports whether a line could be recorded, without working out the score that follows.
func (r Referee) Allows(b board.Board, line battlelog.Line) bool {
	_, err := r.try(b, line)
	return err == nil
}

// try does what a line says on a copy of the board.
func (r Referee) try(b board.Board, line battlelog.Line) (*decision, error) {
	rules, err := r.Book.Rules(b.Options)
	if err != nil {
		return nil, err
	}
	b.Actions++
	d := &decision{Play: rules.Machinery.Begin(b, r.Players.Name), Referee: r, rules: rules}
	if b.Playing() {
		d.scored = b.Pieces
	}
	return d, d.decide(line)
}

// CheckRoom refuses a line whose number is beyond the limit, unless it is one that ends a game: a full game must still be able to count.
func CheckRoom(number int, line battlelog.Line) error {
	if number <= MaxActions || slices.Contains([]string{"end-game", "result", "concede"}, line.Verb) {
		return nil
	}
	return fault.New(fault.TooLarge, "a game holds at most %d actions", MaxActions).
		Try(`End it with "end-game", "result" or "concede", which always fit, or record only what scores.`)
}

func (d *decision) decide(line battlelog.Line) error {
	v, err := findVerb(d.rules, line.Verb)
	if err != nil {
		return err
	}
	if err := d.admit(v); err != nil {
		return err
	}
	d.line, d.form, d.spelled = line, v.form(d.rules, d.Board), events.Literal(v.name)
	if !v.freeForm {
		if d.args, err = line.Fit(d.form); err != nil {
			return err
		}
	}
	added, err := d.readAddedKeys()
	if err != nil {
		return err
	}
	err = v.decide(d)
	d.spelled += added
	return err
}

// readAddedKeys reads the keys that mechanisms add to the verb, and returns them in standard spelling.
func (d *decision) readAddedKeys() (spelled events.Text, err error) {
	for _, key := range d.rules.Machinery.Keys(d.line.Verb) {
		if word, given := d.args.Pairs[key.Name]; given {
			if d.Given[key.Name], err = names.Find("value of "+key.Name, word, key.Values); err != nil {
				return "", err
			}
			spelled += " " + events.Literal(key.Name) + "=" + battlelog.Word(d.Given[key.Name])
		}
	}
	return spelled, nil
}

// settle works out what follows from any change to the board.
func (d *decision) settle() {
	d.Reach(mechanism.EveryLine)
	d.rescore()
	d.updateOwed()
}

func undoTarget(history *board.History) (int, error) {
	if err := history.Recall(); err != nil {
		return 0, err
	}
	if latest := history.Latest().Number; history.Board.StartedAt != 0 && latest != history.Board.StartedAt {
		return latest, nil
	}
	return 0, fault.New(fault.Impossible, "there is nothing to take back").
		Try("The muster and the start cannot be undone, only struck or amended.")
}

func (d *decision) write(word events.Text) { d.spelled += " " + word }

func (d *decision) writePair(key string, value events.Text) {
	d.write(events.Literal(key) + "=" + value)
}
