package view

import (
	"skald/events"
	"skald/internal/season"
	"skald/internal/state"
)

// Walkover is a bye or a forfeit that counts.
type Walkover struct {
	Winners    []string
	Forfeited  []string // nobody, for a bye
	Round      int
	RoundLabel string
	Event, Day string
}

// Walkovers lists those of the rounds, and then those outside them.
func Walkovers(l *state.Loaded) (all []Walkover, err error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	called := func(players ...events.PlayerID) (list []string) {
		for _, player := range players {
			if player != "" {
				list = append(list, s.PlayerName(player))
			}
		}
		return list
	}
	for _, r := range s.Rounds {
		for _, t := range s.Tables(r) {
			if t.Walkover() {
				all = append(all, Walkover{Winners: called(t.Winners()...), Forfeited: called(t.Forfeits()...), Round: r.Round})
			}
		}
		for _, player := range r.Byes {
			if r.Closed {
				all = append(all, Walkover{Winners: called(player), Round: r.Round})
			}
		}
	}
	for _, w := range s.Walkovers {
		all = append(all, Walkover{called(w.Winner), called(w.Forfeited...), w.Round, w.RoundLabel, w.Event, w.Day})
	}
	return all, nil
}
