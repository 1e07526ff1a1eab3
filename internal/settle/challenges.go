package settle

import (
	"maps"
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// challenge is one player's call to another, with the step of its decline or its lapse.
type challenge struct {
	events.ChallengeIssued
	issued position
	ended  uint64 // the event that did so, if any has
	step   *step
}

// challenges are the facts of them all.
type challenges struct {
	byNumber map[int]challenge
	byIssuer map[events.PlayerID][]int
}

func (r *run) readChallenge(event *events.Event) {
	j, all := &r.events.Journal, r.challenges
	switch e := event.Payload.(type) {
	case events.ChallengeIssued:
		scoreboard.Put(j, all.byNumber, e.Challenge, challenge{ChallengeIssued: e, issued: r.stepAt(event.Seq, event.At).position})
		scoreboard.Put(j, all.byIssuer, e.From, append(all.byIssuer[e.From], e.Challenge))
	case events.ChallengeAnswered:
		c := all.byNumber[e.Challenge]
		old := c.step
		c.step = nil
		if e.Answer != events.ChallengeAccepted && c.ended == 0 {
			c.ended = event.Seq
		}
		if e.Answer == events.ChallengeDeclined || e.Answer == events.ChallengeLapsed {
			c.step = r.unplayedChallenge(event, c.ChallengeIssued)
		}
		r.change(j, old, c.step)
		scoreboard.Put(j, all.byNumber, e.Challenge, c)
	}
}

// unplayedChallenge is a forfeit if the file says so of the two players as they stand then.
func (r *run) unplayedChallenge(event *events.Event, c events.ChallengeIssued) *step {
	s := r.stepAt(event.Seq, event.At)
	s.round, s.players = s.Round, []events.PlayerID{c.From, c.To}
	s.cause = cause{name: "challenge-" + strconv.Itoa(c.Challenge), round: s.Round}
	s.play = func() {
		if r.winsUnplayed(c.From, c.To) {
			scoreboard.Put(r.journal(), r.forfeited, c.Challenge, true)
			r.forfeit(state.TableOfPlayers(s.players...), s.players[1:], r.version.Map.Land(c.Stake))
		}
	}
	return s
}

func (r *run) winsUnplayed(from, to events.PlayerID) bool {
	test := &r.version.Challenging.Forfeit
	if !test.Given() {
		return false
	}
	match := r.gameOf(&state.Result{Seats: []state.Seat{{Player: from}, {Player: to}}})
	challenger := subject{holder: match.Parts[0].Holder, part: match.Parts[0]}
	env := r.env(challenger)
	won := env.Test(test)
	return !r.failed(env, "a challenge's forfeit", challenger.holder) && won
}

// WouldForfeit reports whether a challenge that was declined now would count as won.
func WouldForfeit(season *state.Season, from, to events.PlayerID) bool {
	return ask(season, func(r *run) (won bool) {
		r.suppose(len(r.steps), func() {
			r.enter(r.present())
			won = r.winsUnplayed(from, to)
		})
		return won
	})
}

// takeChallenge says who asked for a game, and who attacks its stake. Without a challenge, the first player does both.
func (r *run) takeChallenge(game *scoreboard.Game) {
	if len(game.Parts) > 0 {
		game.Attacker = game.Parts[0]
	}
	var latest challenge
	var issuer *scoreboard.Part
	for _, part := range game.Parts {
		for _, number := range r.challenges.byIssuer[part.Holder.Player] {
			c := r.challenges.byNumber[number]
			met := slices.ContainsFunc(part.Against, func(theirs *scoreboard.Part) bool { return theirs.Holder.Player == c.To })
			if met && c.issued.Seq < r.step.Seq && c.Challenge > latest.Challenge {
				latest, issuer = c, part
			}
		}
	}
	over := latest.ended != 0 && latest.ended < r.step.Seq
	if latest.Challenge == 0 || over || r.step.Day < latest.issued.Day || r.taken[latest.Challenge] {
		return
	}
	scoreboard.Put(r.journal(), r.taken, latest.Challenge, true)
	game.Challenger = issuer.Side
	if game.ID != "" && game.Stake != nil && game.Stake.ID == latest.Stake {
		game.Attacker = issuer
	}
}

// Forfeited lists the challenges that count as won, though they were not played.
func Forfeited(season *state.Season) map[int]bool {
	return ask(season, func(r *run) map[int]bool {
		r.seek(len(r.steps))
		return maps.Clone(r.forfeited)
	})
}
