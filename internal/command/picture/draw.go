// Package picture has the commands that show a game: drawings and photos. None changes a score, so
// a game's players can give them at any time.
package picture

import (
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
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
	referee, err := d.LoadReferee(c.Game)
	if err != nil {
		return err
	}
	picture, at, err := openAt(d, c.At)
	if err != nil {
		return err
	}
	turn, drawn := picture.Turn(at), 0
	for _, t := range picture.Turns {
		drawn += len(t.Strokes)
	}
	table := picture.SceneOf(turn).Table()
	return c.Log.Each(func(line battlelog.Line) error {
		if drawn++; drawn > game.MaxActions {
			return fault.New(fault.TooLarge, "a picture holds at most %d lines", game.MaxActions)
		}
		spelled, effects, err := referee.Draw(table, line)
		if err != nil {
			return err
		}
		for _, effect := range effects {
			table.Fold(effect)
		}
		return d.Emit(events.PictureDrawn{Game: d.GameID, At: turn.At, Line: spelled, Effects: effects})
	})
}

// openAt folds the picture of the draft's game for one of its players, and reads a moment of it.
func openAt(d *campaign.Draft, moment string) (*state.Picture, events.Moment, error) {
	var at events.Moment
	if err := d.CheckPlaysIn(d.Game); err != nil {
		return nil, at, err
	}
	if err := d.Game.History.Recall(); err != nil {
		return nil, at, err
	}
	picture, err := state.PictureOf(d.Game, &d.Game.History)
	if err != nil {
		return nil, at, err
	}
	if moment = strings.TrimSpace(moment); moment == "" {
		return picture, picture.Brief(picture.Latest().At), nil
	}
	if at, err = battlelog.Moment(moment); err != nil {
		return nil, at, err
	}
	book, err := season.BookOf(d.After, d.Game)
	if err != nil {
		return nil, at, err
	}
	return picture, at, season.CheckMoment(book, d.Game, picture, at)
}
