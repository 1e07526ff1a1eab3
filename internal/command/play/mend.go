package play

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/state"
)

// Strike takes an action out of a game that is not confirmed. It stays in the
// history, and no action's number changes.
type Strike struct {
	Game   events.GameID `json:"game"`
	Action int           `json:"action"`
}

// Amend is [Strike], with another line in the action's place.
type Amend struct {
	Game   events.GameID `json:"game"`
	Action int           `json:"action"`
	Line   string        `json:"line"`
}

// Decide implements [campaign.Command].
func (c Strike) Decide(d *campaign.Draft) error { return mendAction(d, c.Game, c.Action, nil) }

// Decide implements [campaign.Command].
func (c Amend) Decide(d *campaign.Draft) error {
	line, err := campaign.OneLine(c.Line)
	if err != nil {
		return err
	}
	return mendAction(d, c.Game, c.Action, &line)
}

// loadOwnOpenGame loads a game that the actor may still change without a ruling.
func loadOwnOpenGame(d *campaign.Draft, id events.GameID) (game.Referee, error) {
	referee, err := d.LoadReferee(id)
	if err != nil {
		return referee, err
	}
	if err := d.CheckPlaysIn(d.Game); err != nil {
		return referee, err
	}
	return referee, CheckOpen(d.Game)
}

func mendAction(d *campaign.Draft, id events.GameID, number int, line *battlelog.Line) error {
	referee, err := loadOwnOpenGame(d, id)
	if err != nil {
		return err
	}
	history := &d.Game.History
	seated := history.Board.Players()
	mended, err := referee.Mend(history, number, line)
	if err != nil {
		return err
	}
	mended.ActionID = d.Game.ActionID(number)
	if err := d.Emit(mended); err != nil {
		return err
	}
	d.Recorded = []state.Step{{Before: history.Before(number).Board, Action: history.Action(number)}}
	if err := CheckRevised(d); err != nil {
		return err
	}
	return warnOfStrays(d, state.Except(seated, history.Board.Players()))
}

// warnOfStrays offers the cure for players who have lost their seat in the command's game, and have nothing else.
func warnOfStrays(d *campaign.Draft, unseated []events.PlayerID) error {
	if len(unseated) == 0 || d.Campaign.Round != 0 { // once there are rounds, nobody joins by a slip
		return nil
	}
	s, err := d.Season()
	if err != nil {
		return err
	}
	for _, id := range unseated {
		plays := slices.ContainsFunc(s.ResultsOf(id), func(r *state.Result) bool { return r.Game != d.GameID && !r.Void })
		if player := s.Player(id); !s.OnRecord(id) && !plays && !player.Dropped {
			d.Warn(`%s has no game now. If the name was a slip, "skald player drop" takes it out of the standings.`, player.Name)
		}
	}
	return nil
}
