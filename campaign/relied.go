package campaign

import (
	"cmp"
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/names"
)

// reliedOn names what was settled from standings that counted a game.
func reliedOn(a Archive, g *Game) (relied []string, err error) {
	s, errSeason := readSeason(a)
	confirmations, errResult := a.Chronicle(resultTopic(g.Opened.Game))
	rounds, errRounds := a.Chronicle(roundsTopic)
	teams, errTeams := a.Chronicle(teamsTopic)
	if err := cmp.Or(errSeason, errResult, errRounds, errTeams); err != nil || len(confirmations) == 0 || g.Opened.Friendly {
		return nil, err
	}
	later := slices.DeleteFunc(slices.Concat(rounds, teams), func(e events.Event) bool { return e.Seq < confirmations[0].Seq })
	slices.SortFunc(later, func(a, b events.Event) int { return cmp.Compare(a.Seq, b.Seq) })
	for i, event := range later {
		cancelled := func(number int) bool {
			return slices.ContainsFunc(later[i:], func(e events.Event) bool { return e.Payload == events.Payload(events.RoundCancelled{Round: number}) })
		}
		switch e := event.Payload.(type) {
		case events.RoundPaired:
			if !cancelled(e.Round) {
				relied = append(relied, s.pairedByStandings(e)...)
			}
		case events.RoundClosed:
			relied = append(relied, s.giftsAt(e.Round)...)
		case events.TeamSet:
			relied = append(relied, fmt.Sprintf("Team %s (%s) was named with this result in the standings.", e.Team, s.and(e.Players)))
		}
	}
	relied = append(relied, s.countersAfter(g)...)
	if s.Finished {
		relied = append(relied, "The campaign is over, and who won is worked out again from the results. As it stood: "+s.tellOfWinners())
	}
	return relied, nil
}

func (s *season) pairedByStandings(e events.RoundPaired) []string {
	switch {
	case e.Method == plan.Swiss:
		return []string{fmt.Sprintf("Round %d was paired by the standings: %s.", e.Round, s.tellOfTables(e))}
	case e.Teams != nil && e.Teams[0].Role != "":
		first, second := e.Teams[0], e.Teams[1]
		return []string{fmt.Sprintf("In round %d team %s is the %s, on %d Glory to %s's %d.", e.Round, first.Team, first.Role, first.Glory, second.Team, second.Glory)}
	}
	return nil
}

func (s *season) giftsAt(number int) (relied []string) {
	r := s.rounds.Number(number)
	for _, gift := range s.stageOf(r).After.Gifts {
		if gift.NeverGained == "" || len(s.rounds[:number].OfStage(r.Stage)) != s.length(r.Stage) {
			continue
		}
		var paid []events.PlayerID
		for _, entry := range s.entries {
			if entry.Round == number && entry.Reason == events.Literal(gift.Reason) && !slices.Contains(paid, entry.Player) {
				paid = append(paid, entry.Player)
			}
		}
		relied = append(relied, fmt.Sprintf("%s went to %s after round %d, by who had never gained %s.", gift.Reason, cmp.Or(s.and(paid), "nobody"), number, CurrencyName(gift.NeverGained)))
	}
	return relied
}

// countersAfter names the later games whose players began with counters for their defeats.
func (s *season) countersAfter(g *Game) (relied []string) {
	var later []string
	for _, r := range s.rounds[min(g.Opened.Round, len(s.rounds)):] {
		for _, id := range s.gamesIn(r.Round) {
			if slices.ContainsFunc(s.games[id], func(p Part) bool { return !p.Void && g.history.Board.Seat(p.Player) != nil }) {
				later = append(later, string(id))
			}
		}
	}
	for _, counter := range s.plan.Losses.Names() {
		if later != nil {
			relied = append(relied, fmt.Sprintf("%s in %s came from defeats, with this result counted.", CurrencyName(counter), names.And(later)))
		}
	}
	return relied
}
