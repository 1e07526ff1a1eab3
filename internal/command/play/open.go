package play

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/command/picture"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/season"
	"skald/internal/state"
)

// Terms are what a game is played for.
type Terms struct {
	Round    int    `json:"round,omitempty"`    // of the campaign; 0 for none
	Friendly bool   `json:"friendly,omitempty"` // it pays nothing, and does not count
	Played   string `json:"played,omitempty" doc:"Its day, as 2026-03-08, in place of today."`
}

// New begins a game that is mustering.
type New struct {
	Scenario string `json:"scenario"` // its id and any options, as on a scenario line
	Terms
}

// Import stores a whole battle log. A finished game that the organiser
// imports is confirmed at once, and a report that repeats an opponent's confirms theirs.
type Import struct {
	Log campaign.Log `json:"log"`
	Terms
	Repeat
	campaign.Expecting

	scenarioUnsaid bool // the log's scenario is a guess
}

// Decide implements [campaign.Command].
func (c New) Decide(d *campaign.Draft) error {
	if _, err := OpenGame(d, campaign.Log{Text: game.Scenario + " " + c.Scenario}, c.Terms); err != nil {
		return err
	}
	return checkDay(d)
}

// Decide implements [campaign.Command].
func (c Import) Decide(d *campaign.Draft) error {
	if answered, err := c.answerWaiting(d); answered || err != nil {
		return err
	}
	d.Again = c.Again
	digest, err := OpenGame(d, c.Log, c.Terms)
	if err != nil {
		return err
	}
	// The digest is known only now, but belongs in the game's first event.
	d.Game.Opened.Import = digest
	for i, payload := range d.Events {
		if _, ok := payload.(events.GameOpened); ok {
			d.Events[i] = d.Game.Opened
		}
	}

	if err := checkDay(d); err != nil {
		return err
	}
	if err := checkScoredAlike(d, c.Log); err != nil {
		return err
	}
	if err := d.CheckPlaysIn(d.Game); err != nil {
		return err
	}
	if err := c.checkIsNew(d); err != nil {
		return err
	}
	if err := picture.Redraw(d, c.Log.Text); err != nil {
		return err
	}
	if d.Game.History.Board.Outcome != nil && d.Actor().Organiser {
		return EmitConfirmation(d)
	}
	return nil
}

// OpenGame records a log as a new game, and returns a digest of its lines as typed.
func OpenGame(d *campaign.Draft, log campaign.Log, terms Terms) (digest events.Hash, err error) {
	if terms.Round < 0 || terms.Round > state.LastRound {
		return "", fault.New(fault.Malformed, "there can be no round %d", terms.Round).
			Try("Give one from 1 to %d, or none.", state.LastRound)
	}
	if terms.Played != "" {
		if err := state.CheckDay(terms.Played); err != nil {
			return "", err
		}
	}
	if err := d.EnsureCreated(); err != nil {
		return "", err
	}
	var referee game.Referee
	recorded := func(_ board.Board, action board.Action) {
		digest = board.Digest(digest, game.AsTyped(action.Line, action.Effects))
	}
	seats := 0
	err = log.Each(func(line battlelog.Line) (err error) {
		switch {
		case d.Game == nil:
			if referee, err = pinRulesAndOpen(d, line, terms); err != nil {
				return err
			}
			if playsDoubles(d, referee) {
				players := playersOf(d.Campaign, log)
				seats = len(players)
			}
			return enterFirst(d, referee, line, terms.Played, recorded)
		case line.Verb == playedVerb && len(line.Tokens) == 1 && line.Tokens[0].Text == terms.Played:
			return nil
		case seats > 2:
			line, _ = withTeam(d, line)
		}
		return enter(d, referee, line, recorded)
	})
	return digest, err
}

const playedVerb = "played"

// enterFirst records the scenario line, and after it the game's day if that is given.
func enterFirst(d *campaign.Draft, referee game.Referee, line battlelog.Line, day string, recorded func(board.Board, board.Action)) error {
	if err := enter(d, referee, line, recorded); err != nil || day == "" {
		return err
	}
	line, err := battlelog.Parse(playedVerb + " " + battlelog.Quote(day))
	if err != nil {
		return err
	}
	return enter(d, referee, line, recorded)
}

func pinRulesAndOpen(d *campaign.Draft, first battlelog.Line, terms Terms) (referee game.Referee, err error) {
	id, err := game.ScenarioOf(first)
	if err != nil {
		return referee, err
	}
	pinned, err := season.FindScenario(d.After, id)
	if err != nil {
		return referee, err
	}
	book, err := season.OpenBook(pinned)
	if err != nil {
		return referee, err
	}
	if err := d.Pin(pinned); err != nil {
		return referee, err
	}
	opened := events.GameOpened{Game: state.GameID(d.Campaign.Games + 1), Rules: pinned.Hash(), Round: terms.Round, Friendly: terms.Friendly}
	if err := d.Emit(opened); err != nil {
		return referee, err
	}
	return d.Referee(book), d.LoadGame(opened.Game)
}
