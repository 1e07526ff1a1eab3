package settle

import (
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/formula"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// Terms are what the rules say of a game before it is played, at its own place in the season.
type Terms struct {
	// Refusal says why these players may not meet, if they may not.
	Refusal events.Text
	// StakeRefusal says why the Attacker may not attack the stake, if they may not.
	StakeRefusal events.Text
	Attacker     events.PlayerID
	Players      map[events.PlayerID]PlayerTerms
	// Problems are the formulas that failed in working this out.
	Problems []Problem
}

// PlayerTerms are one player's limits and opening counters.
type PlayerTerms struct {
	Army, Roster *int // the most points, if there is a limit
	Counters     map[string]int
}

// TermsOf needs only a game's round, days and seats. With no game id it is one that would be recorded now.
func TermsOf(season *state.Season, game *state.Result) Terms {
	return ask(season, func(r *run) Terms { return r.termsOf(game) })
}

// AllTerms gives the terms that each game which counts would have now, in one pass through the season.
func AllTerms(season *state.Season) map[events.GameID]Terms {
	return ask(season, func(r *run) map[events.GameID]Terms {
		all := map[events.GameID]Terms{}
		for _, s := range r.steps {
			if s.cause.game != "" {
				all[s.cause.game] = r.termsOf(season.Result(s.cause.game))
			}
		}
		return all
	})
}

func (r *run) termsOf(game *state.Result) (terms Terms) {
	s := r.unplayedStep(game)
	s.play = func() {
		known, match := len(r.problems), r.gameOf(game)
		r.inTeamsOf(match, func() { terms = r.terms(match) })
		terms.Problems = append(terms.Problems, r.problems[known:]...)
	}
	r.suppose(r.indexOf(s.position), func() { r.play(s) })
	return terms
}

func (r *run) unplayedStep(game *state.Result) *step {
	if game.Game != "" {
		return r.resultStep(game)
	}
	next := *game
	next.Recorded = now
	if next.RecordedOn == "" {
		next.RecordedOn = r.present().Day
	}
	s := r.resultStep(&next)
	if game.Played == "" && game.RecordedOn == "" {
		s.Phase = afterwards
	}
	return s
}

func (r *run) terms(match *scoreboard.Game) Terms {
	terms, parts := Terms{Players: map[events.PlayerID]PlayerTerms{}}, r.castOf(match)
	r.noteRanks(parts)
	if match.Stake != nil && match.Attacker != nil {
		terms.Attacker, terms.StakeRefusal = match.Attacker.Holder.Player, r.stakeRefusal(match)
	}
	for _, s := range parts.players {
		own := PlayerTerms{Counters: map[string]int{}}
		own.Army = r.number(&r.stage().Army.Points, "the army's points", s)
		own.Roster = r.number(&r.version.Roster.Points, "the roster's points", s)
		for name, value := range r.stage().Counters.All() {
			if opening := r.number(value, "the counter "+name, s); opening != nil {
				own.Counters[name] = max(0, *opening)
			}
		}
		terms.Players[s.holder.Player] = own
		if terms.Refusal == "" {
			terms.Refusal = r.refusal(s)
		}
	}
	return terms
}

// number is nil for a formula that the file leaves out, or that fails.
func (r *run) number(x *formula.Expr, name string, s subject) *int {
	env := r.env(s)
	if n := env.Whole(x); x.Given() && !r.failed(env, name, s.holder) {
		return &n
	}
	return nil
}

func (r *run) refusal(s subject) events.Text {
	refusals := r.stage().Refuse
	for i := range refusals {
		for _, theirs := range s.part.Against {
			if because := r.refuses(&refusals[i], s, theirs.Holder); because != "" {
				return because
			}
		}
	}
	return ""
}

func (r *run) refuses(refusal *plan.Refusal, s subject, opponent *scoreboard.Holder) (because events.Text) {
	env := r.env(s)
	env.Opponent = opponent
	if env.Test(&refusal.When) {
		because = env.Say(&refusal.Because)
	}
	if r.failed(env, refusal.Because.Source, s.holder) {
		return ""
	}
	return because
}

// Pay returns what a finished game would pay if it counted. Dice that are yet to be rolled show 1.
func Pay(season *state.Season, game *state.Result) []events.LedgerPosted {
	return ask(season, func(r *run) (entries []events.LedgerPosted) {
		s := r.resultStep(game)
		r.suppose(r.indexOf(s.position), func() {
			r.play(s)
			entries = append(entries, r.due[s.cause.key()]...)
		})
		return entries
	})
}
