package play

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/state"
)

// Repeat says what to make of a report that may be of a game which is stored already.
type Repeat struct {
	Again bool `json:"again,omitempty" doc:"It is another game, however like an earlier one."`
	// Agree and Dispute hold the digest of the waiting result, so that nobody answers one that they have not seen.
	Agree   events.Hash `json:"agree,omitempty" doc:"Confirm the opponent's other result, which has this digest, in the place of this one."`
	Dispute events.Hash `json:"dispute,omitempty" doc:"Dispute that result, and propose this one."`
	Ask     bool        `json:"ask,omitempty" doc:"Also refuse a report that is only likely to be of a stored game."`
}

// SecondGame is the answer that a report is of no game that is stored.
var SecondGame = fault.Way{Label: "It was another game", Field: "again", Value: "yes"}

// answerWaiting takes a report as the answer to one of the same game that waits for confirmation, if there is one.
func (c Import) answerWaiting(d *campaign.Draft) (answered bool, err error) {
	players := playersOf(d.Campaign, c.Log)
	waiting, err := c.waitingGames(d, players)
	if err != nil {
		return false, err
	}
	var other, mine *state.Game
	for _, theirs := range waiting {
		report := c.inPlaceOf(d, theirs)
		switch {
		case report == nil:
		case sameResult(theirs, report):
			return true, c.confirmReport(d, theirs)
		case other == nil && c.contradicts(d, theirs, report):
			other, mine = theirs, report
		}
	}
	if other == nil {
		return false, c.checkNoneDisputed(d, players)
	}
	switch other.History.Board.Digest {
	case c.Agree:
		return true, Confirm{Game: other.Opened.Game}.Decide(d)
	case c.Dispute:
		return true, disputeReport(d, other, mine)
	}
	return true, errReportsDiffer(d, other, mine)
}

// waitingGames lists the finished games of some players that nobody has confirmed or disputed.
func (c Import) waitingGames(d *campaign.Draft, players []events.PlayerID) ([]*state.Game, error) {
	if c.Again || len(d.Campaign.Open) == 0 {
		return nil, nil
	}
	open, err := d.After.EachGame(d.Campaign.Open)
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(open, func(g *state.Game) bool {
		return !c.mayBeOf(g, players) || g.Dispute != nil
	}), nil
}

// mayBeOf reports whether a game is a finished one of just these players, and of any round that the report names.
func (c Import) mayBeOf(g *state.Game, players []events.PlayerID) bool {
	b := &g.History.Board
	alike := len(b.Seats) == len(players) && len(state.Except(players, b.Players())) == 0
	return alike && b.Outcome != nil && (c.Round == 0 || c.Round == g.Opened.Round)
}

func sameTerms(theirs, mine *state.Game) bool {
	return theirs.History.Board.Scenario == mine.History.Board.Scenario && theirs.Opened.Friendly == mine.Opened.Friendly
}

// playersOf reads a log's players. What is wrong with the log is told when it is played.
func playersOf(c *state.Campaign, log campaign.Log) (players []events.PlayerID) {
	for _, text := range battlelog.Lines(log.Text) {
		line, err := battlelog.Parse(text)
		switch {
		case err != nil || line.Verb == "start":
			return players
		case line.Verb == "player" && len(line.Tokens) > 0:
			players = append(players, seatedBy(c, line))
		}
	}
	return players
}

// seatedBy returns the member or the guest that a player line names, or "" for a name that is new.
func seatedBy(c *state.Campaign, line battlelog.Line) events.PlayerID {
	name := strings.TrimSpace(line.Tokens[0].Text)
	find := c.PlayerCalled
	if slices.ContainsFunc(line.Tokens[1:], func(token battlelog.Token) bool { return subjectOf(token) == "guest" }) {
		find = c.GuestCalled
	}
	if player := find(name); player != nil {
		return player.ID
	}
	return ""
}

// inPlaceOf plays the log as if a waiting game had never been. It returns nil unless that gives a result of the same day.
func (c Import) inPlaceOf(d *campaign.Draft, theirs *state.Game) *state.Game {
	trial, terms := d.Trial(), c.Terms
	terms.Round = theirs.Opened.Round
	void := events.RulingMade{DisputeID: events.DisputeID{Game: theirs.Opened.Game}, Verdict: events.Voided}
	if trial.Emit(void) != nil {
		return nil
	}
	trial.Again = true
	if _, err := OpenGame(trial, withStakeOf(d.Campaign, theirs, c.Log), terms); err != nil {
		return nil
	}
	if mine := &trial.Game.History.Board; mine.Outcome == nil || !mayBeOn(theirs, mine.Played) {
		return nil
	}
	return trial.Game
}

// mayBeOn reports whether a game can have been played on a day. One that was reported with no day was not
// played later than the day after that, which is as far ahead as a player's own clock can be.
func mayBeOn(g *state.Game, day string) bool {
	switch played := g.History.Board.Played; {
	case day == "":
		return true
	case played != "":
		return played == day
	}
	return g.Opened.Import == "" || day <= state.DayOf(state.Date(g.RecordedOn).AddDate(0, 0, 1))
}

// sameResult lets a report leave out what a fuller record has.
func sameResult(theirs, mine *state.Game) bool {
	stored, report := theirs.Result(), mine.Result()
	if !stored.SameTotals(report) || fromPaper(theirs) && fromPaper(mine) && stored.Outcome != report.Outcome {
		return false
	}
	if report.Stake != stored.Stake || !sameTerms(theirs, mine) {
		return false
	}
	for _, marker := range slain(mine) {
		if other := theirs.History.Board.Piece(marker.ID); other == nil || other.KilledBy != marker.KilledBy {
			return false
		}
	}
	for _, seat := range report.Seats {
		other := stored.Seat(seat.Player)
		for name, value := range seat.Counters {
			if other.Counters[name] != value {
				return false
			}
		}
		if other.Won != seat.Won {
			return false
		}
	}
	return true
}

// slain lists the markers that a player has killed, for which a scenario may pay beside the totals.
func slain(g *state.Game) []*board.Piece {
	return g.History.Board.Select(func(p *board.Piece) bool { return p.Marker && p.Profile > 0 && p.KilledBy != "" })
}

func fromPaper(g *state.Game) bool { return g.History.Board.Outcome.Paper }

// contradicts reports whether two different results are likely to be of one game. Two whole logs are of two, and so
// are two reports from one player, and two that differ in both their terms and their totals.
func (c Import) contradicts(d *campaign.Draft, theirs, mine *state.Game) bool {
	by := d.Actor()
	switch {
	case !fromPaper(theirs) && !fromPaper(mine), !sameTerms(theirs, mine) && !theirs.Result().SameTotals(mine.Result()):
		return false
	case theirs.HasPlayer(by.Player):
		return theirs.LastBy.Player != by.Player
	}
	return c.Ask
}

func (c Import) confirmReport(d *campaign.Draft, theirs *state.Game) error {
	id := theirs.Opened.Game
	if by := d.Actor(); !by.Organiser && theirs.RecordedBySideOf(by.Player) {
		refusal := fault.New(fault.Duplicate, "this is reported already, as game %s, which waits for an opponent to confirm it", id).
			TryCommand("If another game really went the same way, add --again.").
			Or(SecondGame)
		return fault.At(refusal, c.Log.File, 1)
	}
	d.Warn("%s had reported the same result, so this confirms game %s.", d.Campaign.ActorName(theirs.LastBy), id)
	return Confirm{Game: id}.Decide(d)
}

// termsBeside words those of a game's terms that are not another's.
func termsBeside(g, other *state.Game) (terms string) {
	if g.History.Board.Scenario != other.History.Board.Scenario {
		terms = " in " + g.History.Board.Name
	}
	if g.Opened.Friendly && !other.Opened.Friendly {
		terms += " as a friendly game"
	}
	return terms
}
