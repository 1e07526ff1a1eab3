package season

import (
	"cmp"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/settle"
	"skald/internal/state"
)

// What a challenge can be, beside the answers to it.
const (
	ChallengeOpen   events.Answer = "open"
	ChallengePlayed events.Answer = "played"
)

// Challenge is a challenge as it stands.
type Challenge struct {
	events.ChallengeIssued
	Issued *events.Event
	Status events.Answer
	Game   events.GameID // that has taken it
	// Lapses is the first day on which it can be called lapsed, if the file has one.
	Lapses string

	until uint64 // the event after which no game takes it
}

// Live reports whether the challenge still waits for its game.
func (c *Challenge) Live() bool {
	return c.Status == ChallengeOpen || c.Status == events.ChallengeAccepted
}

// Between reports whether the challenge is of two players, whoever issued it.
func (c *Challenge) Between(a, b events.PlayerID) bool {
	return c.From == a && c.To == b || c.From == b && c.To == a
}

// Challenges lists them all, oldest first. One whose game is made void waits again.
func (s *Season) Challenges() []*Challenge {
	return state.Remember(s.Season, "challenges", "", s.challenges)
}

func (s *Season) challenges() (all []*Challenge) {
	of := map[events.PlayerID][]*Challenge{}
	for _, event := range s.Events {
		switch e := event.Payload.(type) {
		case events.ChallengeIssued:
			for _, earlier := range of[e.From] {
				if earlier.Between(e.From, e.To) {
					earlier.end(event.Seq)
				}
			}
			c := &Challenge{ChallengeIssued: e, Issued: event, Status: ChallengeOpen}
			all, of[e.From], of[e.To] = append(all, c), append(of[e.From], c), append(of[e.To], c)
		case events.ChallengeAnswered:
			c := all[e.Challenge-1]
			if e.Answer != events.ChallengeAccepted {
				c.end(event.Seq)
			}
			c.Status = e.Answer
		case events.PlayerDropped:
			for _, c := range of[e.Player] {
				c.end(event.Seq)
			}
		}
	}
	for _, c := range all {
		s.follow(c)
	}
	return all
}

func (c *Challenge) end(seq uint64) {
	if c.Live() {
		c.Status, c.until = events.ChallengeWithdrawn, seq
	}
}

func (s *Season) follow(c *Challenge) {
	if days := s.Plan.Challenging.Days; days > 0 {
		c.Lapses = state.DayOf(c.Issued.At.AddDate(0, 0, days))
	}
	if c.Status == events.ChallengeDeclined || c.Status == events.ChallengeLapsed {
		return
	}
	for game := range s.ResultsSince(c.From, c.Issued.Seq) {
		if c.until != 0 && game.Recorded >= c.until {
			return
		}
		if c.isTakenBy(game) {
			c.Status, c.Game = ChallengePlayed, game.Game
			return
		}
	}
}

func (c *Challenge) isTakenBy(game *state.Result) bool {
	inTime := game.Recorded > c.Issued.Seq && (c.until == 0 || game.Recorded < c.until)
	mine, theirs := game.Seat(c.From), game.Seat(c.To)
	if !inTime || game.Void || theirs == nil {
		return false
	}
	return (mine.Team == "" || mine.Team != theirs.Team) && cmp.Or(game.Played, game.RecordedOn) >= state.DayOf(c.Issued.At)
}

// CheckTakesChallenges refuses unless players find their own opponents, now or in the round to come.
func (s *Season) CheckTakesChallenges() error {
	if err := s.CheckRunning(); err != nil || !s.Staged() {
		return err
	}
	stage := s.NextStage()
	if open := s.Rounds.Open(); open != nil {
		stage = open.Stage
	}
	if s.Plan.Stage(stage).Tables != plan.Challenges {
		return fault.New(fault.Impossible, "round %d is no round of challenges", s.NextRound()).
			Try("Its tables say who plays whom.")
	}
	return nil
}

// NextGame is a game that two players would record on a day.
func (s *Season) NextGame(challenger, opponent events.PlayerID, day string) *state.Result {
	game := &state.Result{RecordedOn: day, Seats: []state.Seat{{Player: challenger}, {Player: opponent}}}
	if s.Staged() || s.Rounds.Open() != nil {
		game.Round = s.NextRound()
	}
	return game
}

// RefusalOf says why the rules would not let a game be played, if they would not.
func (s *Season) RefusalOf(game *state.Result) string {
	return settle.TermsOf(s.Season, game).Refusal.Spell(s.PlayerName)
}

// TakesChallenges reports whether a challenge can be issued now.
func (s *Season) TakesChallenges() bool { return s.CheckTakesChallenges() == nil }
