// Package picture has the commands that show a game: drawings and photos. None changes a score, so
// a game's players can give them at any time.
package picture

import (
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

// Draw adds picture lines to one moment of a game, all or none.
type Draw struct {
	Game events.GameID `json:"game"`
	At   string        `json:"at,omitempty" doc:"R or R.T; 0 is the start. Without it, the present moment."`
	Log  campaign.Log  `json:"log"`
}

// Decide implements [campaign.Command].
func (c Draw) Decide(d *campaign.Draft) error {
	e, err := newEasel(d, c.Game)
	if err != nil {
		return err
	}
	if err := e.turnTo(c.At); err != nil {
		return err
	}
	return c.Log.Each(e.draw)
}

// Redraw gives a game that has just been imported the drawing that its export carries.
// A correction may have taken away a line's unit or turn, which is no reason to refuse the game.
func Redraw(d *campaign.Draft, log string) error {
	if !strings.Contains(log, state.DrawnNote) {
		return nil
	}
	e, err := newEasel(d, d.GameID)
	if err != nil {
		return err
	}
	var left []string
	for moment, text := range state.FindDrawnNotes(log) {
		switch err := e.drawAt(moment, text); {
		case err == nil:
		case fault.CodeOf(err) == fault.Internal || fault.CodeOf(err) == fault.TooLarge:
			return err
		default:
			left = append(left, text)
		}
	}
	if left != nil {
		d.Warn("The drawing is without %s that the game has no place for, such as %s.", names.Counted(len(left), "line"), fault.Quote(left[0]))
	}
	return nil
}

// easel holds a picture, open at one turn.
type easel struct {
	d       *campaign.Draft
	referee game.Referee
	picture *state.Picture
	lines   int // that the picture has, or was offered

	moment string // as it was given
	turn   *state.PictureTurn
	table  board.Board
}

func newEasel(d *campaign.Draft, id events.GameID) (*easel, error) {
	referee, err := d.LoadReferee(id)
	if err != nil {
		return nil, err
	}
	picture, err := open(d)
	if err != nil {
		return nil, err
	}
	e := &easel{d: d, referee: referee, picture: picture}
	for _, turn := range picture.Turns {
		e.lines += len(turn.Strokes)
	}
	return e, nil
}

func (e *easel) turnTo(moment string) error {
	if e.turn != nil && moment == e.moment {
		return nil
	}
	at, err := readMoment(e.d, e.picture, moment)
	if err != nil {
		return err
	}
	e.moment, e.turn = moment, e.picture.Turn(at)
	e.table = e.picture.SceneOf(e.turn).Table()
	return nil
}

func (e *easel) drawAt(moment, text string) error {
	line, err := battlelog.Parse(text)
	if err != nil {
		return err
	}
	if err := e.turnTo(moment); err != nil {
		return err
	}
	return e.draw(line)
}

func (e *easel) draw(line battlelog.Line) error {
	e.lines++
	if e.lines > game.MaxActions {
		return fault.New(fault.TooLarge, "a picture holds at most %d lines", game.MaxActions)
	}
	spelled, effects, err := e.referee.Draw(e.table, line)
	if err != nil {
		return err
	}
	for _, effect := range effects {
		e.table.Fold(effect)
	}
	e.turn.Draw(effects)
	return e.d.Emit(events.PictureDrawn{Game: e.d.GameID, At: e.turn.At, Line: spelled, Effects: effects})
}

// open folds the picture of the draft's game for one of its players.
func open(d *campaign.Draft) (*state.Picture, error) {
	if err := d.CheckPlaysIn(d.Game); err != nil {
		return nil, err
	}
	if err := d.Game.History.Recall(); err != nil {
		return nil, err
	}
	return state.PictureOf(d.Game, &d.Game.History)
}

// momentOf reads a moment of the draft's game for one of its players.
func momentOf(d *campaign.Draft, moment string) (events.Moment, error) {
	picture, err := open(d)
	if err != nil {
		return events.Moment{}, err
	}
	return readMoment(d, picture, moment)
}

// readMoment gives the present one for no text.
func readMoment(d *campaign.Draft, picture *state.Picture, moment string) (at events.Moment, err error) {
	moment = strings.TrimSpace(moment)
	if moment == "" {
		return picture.Brief(picture.Latest().At), nil
	}
	if at, err = battlelog.Moment(moment); err != nil {
		return at, err
	}
	book, err := season.BookOf(d.After, d.Game)
	if err != nil {
		return at, err
	}
	return at, season.CheckMoment(book, d.Game, picture, at)
}
