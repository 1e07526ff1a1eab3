package season

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/names"
	"skald/internal/settle"
	"skald/internal/state"
)

// Standings ranks every player, but for one who dropped out with nothing on
// record and is not among those to keep. Those who are level are listed by name.
func (s *Season) Standings(q settle.Query, keep ...events.PlayerID) []settle.Row {
	byName := func(a, b state.Player) int { return strings.Compare(names.Key(a.Name), names.Key(b.Name)) }
	for _, player := range slices.SortedFunc(slices.Values(s.Players), byName) {
		// A title is for those who stay to the end.
		if !player.Dropped || q.Title == "" && (s.OnRecord(player.ID) || slices.Contains(keep, player.ID)) {
			q.Players = append(q.Players, player.ID)
		}
	}
	return settle.Standings(s.Season, q)
}

// Ranked puts some players in the order of the standings. Any whom those leave out come last.
func (s *Season) Ranked(players []events.PlayerID) (ranked []events.PlayerID) {
	for _, row := range settle.Standings(s.Season, settle.Query{Players: players}) {
		ranked = append(ranked, row.Player)
	}
	return append(ranked, state.Except(players, ranked)...)
}

// OnRecord reports whether a player has a result, or a balance beyond what joining gave them.
func (s *Season) OnRecord(player events.PlayerID) bool {
	return settle.OnRecord(s.Season, player)
}

// Leaders lists the rows that lead a title. While everyone is in it and has nothing, nobody does.
func (s *Season) Leaders(title string) []settle.Row {
	rows := s.Standings(settle.Query{Title: title})
	hasSomething := func(row settle.Row) bool { return slices.ContainsFunc(row.Values, func(v int) bool { return v != 0 }) }
	if !s.Plan.Titles.Get(title).Among.Given() && !slices.ContainsFunc(rows, hasSomething) {
		return nil
	}
	return first(rows)
}

func first(rows []settle.Row) []settle.Row {
	return slices.DeleteFunc(rows, func(row settle.Row) bool { return row.Rank != 1 })
}

// NextRound returns the round that is open, or else the one to come.
func (s *Season) NextRound() int {
	if s.Rounds.Open() != nil {
		return len(s.Rounds)
	}
	return len(s.Rounds) + 1
}

// TermsIn gives a player's limits and opening counters for their next game of a round.
func (s *Season) TermsIn(round int, player events.PlayerID) settle.PlayerTerms {
	if !s.Staged() && s.Rounds.Number(round) == nil {
		round = 0
	}
	return settle.TermsOf(s.Season, &state.Result{Round: round, Seats: []state.Seat{{Player: player}}}).Players[player]
}
