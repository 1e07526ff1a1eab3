package view

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/season"
	"skald/internal/state"
)

// Appointment is something for a calendar program, which lasts whole days.
type Appointment struct {
	// Key stays the same when its days or its words change.
	Key string
	state.Days
	Title, Details string
}

// Appointments lists the rounds that have days. For a player it tells of their tables, and adds their challenges.
func Appointments(l *state.Loaded, name string) (all []Appointment, err error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	if name != "" {
		player, err := s.FindPlayer(name)
		if err != nil {
			return nil, err
		}
		name = s.PlayerName(player)
	}
	for _, f := range fixturesOf(s) {
		if f.From != "" {
			all = append(all, roundAppointment(s, f, name))
		}
	}
	for _, c := range s.Challenges() {
		from, to := s.PlayerName(c.From), s.PlayerName(c.To)
		if c.Live() && c.Lapses != "" && (from == name || to == name) {
			last := state.DayOf(state.Date(c.Lapses).AddDate(0, 0, -1))
			title := fmt.Sprintf("%s: last day for %s v %s", s.Name, from, to)
			all = append(all, Appointment{Key: fmt.Sprint("challenge-", c.Challenge), Days: state.Days{From: last, To: last}, Title: title})
		}
	}
	return all, nil
}

func roundAppointment(s *season.Season, f Fixture, player string) Appointment {
	a := Appointment{Key: fmt.Sprint("round-", f.Round), Days: f.Days}
	a.Title = strings.TrimSuffix(fmt.Sprintf("%s, round %d: %s", s.Name, f.Round, f.Name), ": ")
	r := s.Rounds.Number(f.Round)
	if r == nil {
		return a
	}
	round := viewRound(s, r)
	details := []string{round.Briefing}
	for _, t := range round.Games {
		if t.Table != 0 && slices.Contains(t.Players, player) {
			a.Title = a.Title + " (" + t.Title + ")"
			details = append(details, fmt.Sprintf("Table %d: %s.", t.Table, t.Title))
		}
	}
	if slices.Contains(round.Byes, player) {
		a.Title += " (a bye)"
	}
	a.Details = strings.TrimSpace(strings.Join(details, "\n"))
	return a
}
