package view

import (
	"fmt"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
)

func tellOfRounds(s *season.Season, payload events.Payload) string {
	switch e := payload.(type) {
	case events.RoundPaired:
		return fmt.Sprintf("Round %d was paired: %s.", e.Round, tellOfTables(s, e)) + tellOfOpening(s, e)
	case events.TableSet:
		return fmt.Sprintf("Table %d of round %d is now %s.", e.Table, e.Round, s.Versus(e.Seats))
	case events.Forfeited:
		if e.Players == nil {
			return fmt.Sprintf("The forfeit at table %d of round %d was taken back.", e.Table, e.Round)
		}
		return fmt.Sprintf("%s forfeited in round %d.", s.ListNames(e.Players), e.Round)
	case events.RoundClosed:
		says := fmt.Sprintf("Round %d was closed.", e.Round)
		if e.Carried {
			says = fmt.Sprintf("Round %d was closed, with games still to come.", e.Round)
		}
		if r := s.Rounds.Number(e.Round); r.Stage != 0 && len(s.Rounds[:e.Round].OfStage(r.Stage)) == s.StageLength(r.Stage) {
			says = strings.TrimSpace(says + tellOfTaker(s, r) + " " + s.StageOf(r).After.Say)
		}
		return says
	case events.ByeGiven:
		return fmt.Sprintf("%s has a bye in round %d.", s.PlayerName(e.Player), e.Round)
	case events.RoundCancelled:
		return fmt.Sprintf("The pairing of round %d was taken back.", e.Round)
	case events.CampaignFinished:
		if !s.Finished {
			return "The campaign was finished."
		}
		return "The campaign is over. " + tellOfWinners(s)
	}
	return ""
}

func tellOfTables(s *season.Season, e events.RoundPaired) string {
	const mostTold = 8
	switch {
	case e.Method == plan.Challenges:
		return "players find their own opponents"
	case len(e.Tables) == 0:
		return "its tables follow"
	case len(e.Tables) > mostTold:
		return names.Counted(len(e.Tables), "table")
	}
	var told []string
	for _, seats := range e.Tables {
		told = append(told, s.Versus(seats))
	}
	if e.Byes != nil {
		told = append(told, "a bye for "+s.ListNames(e.Byes))
	}
	return strings.Join(told, "; ")
}

func tellOfWinners(s *season.Season) string {
	switch winners, team := s.Winners(); {
	case team != "":
		return fmt.Sprintf("Team %s won it: %s.", team, s.ListNames(winners))
	case len(winners) > 0:
		return s.ListNames(winners) + " won it."
	}
	return "It has no winner."
}
