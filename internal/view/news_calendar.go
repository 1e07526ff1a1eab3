package view

import (
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// tellOfCalendar is about the days of rounds, and challenges.
func tellOfCalendar(s *season.Season, payload events.Payload) string {
	switch e := payload.(type) {
	case events.Scheduled:
		if e.Begins == "" {
			return "The rounds no longer have dates."
		}
		says := fmt.Sprintf("The rounds last %s each, from %s", lengthOf(e), state.SayDay(e.Begins))
		if e.Auto {
			says += ", and turn over by themselves"
		}
		return says + "."
	case events.RoundDated:
		return fmt.Sprintf("Round %d is from %s.", e.Round, state.Days{From: e.From, To: e.To}.Say())
	case events.ChallengeIssued:
		if e.Stake != "" {
			return fmt.Sprintf("%s challenged %s for %s (challenge %d).", s.PlayerName(e.From), s.PlayerName(e.To), s.LandName(e.Stake), e.Challenge)
		}
		return fmt.Sprintf("%s challenged %s (challenge %d).", s.PlayerName(e.From), s.PlayerName(e.To), e.Challenge)
	case events.ChallengeAnswered:
		return tellOfAnswer(s, e)
	}
	return ""
}

func lengthOf(e events.Scheduled) string {
	const daysInWeek = 7
	switch {
	case e.Months > 0:
		return names.Counted(e.Months, "month")
	case e.Days%daysInWeek == 0:
		return names.Counted(e.Days/daysInWeek, "week")
	}
	return names.Counted(e.Days, "day")
}

func tellOfAnswer(s *season.Season, e events.ChallengeAnswered) string {
	i := slices.IndexFunc(s.Events, func(event *events.Event) bool {
		issued, ok := event.Payload.(events.ChallengeIssued)
		return ok && issued.Challenge == e.Challenge
	})
	issued, _ := s.Events[i].Payload.(events.ChallengeIssued)
	from, to := s.PlayerName(issued.From), s.PlayerName(issued.To)
	says := fmt.Sprintf("%s %s %s's challenge.", to, e.Answer, from)
	switch e.Answer {
	case events.ChallengeAccepted:
		return says
	case events.ChallengeWithdrawn:
		return fmt.Sprintf("%s's challenge to %s was withdrawn.", from, to)
	case events.ChallengeLapsed:
		says = fmt.Sprintf("%s's challenge to %s lapsed.", from, to)
	}
	if settle.Forfeited(s.Season)[e.Challenge] {
		says += " That counts as a win for " + from + "."
	}
	return says
}

// tellOfOpening gives a round's last day and, if it begins a stage, the briefing.
func tellOfOpening(s *season.Season, e events.RoundPaired) (says string) {
	if last := s.Calendar.DaysOf(e.Round).To; last != "" {
		says = " Its last day is " + state.SayDay(last) + "."
	}
	before, stage := s.Rounds.Number(e.Round-1), s.Plan.Stage(e.Stage)
	if stage.Briefing != "" && (before == nil || before.Stage != e.Stage) {
		says += " " + strings.TrimPrefix(stage.Name+": ", ": ") + strings.TrimSpace(stage.Briefing)
	}
	return says
}

func tellOfTaker(s *season.Season, r *state.Round) string {
	if stage := s.StageOf(r); stage.Tie != "" && s.Taker(r.Stage) != "" {
		return fmt.Sprintf(" Team %s took the stage.", s.Taker(r.Stage))
	}
	return ""
}
