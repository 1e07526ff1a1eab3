package view

import (
	"cmp"
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// War is the map at one of the points through which the season can be replayed, and how it came to be so.
type War struct {
	Name   string   `json:"name"`
	Hexes  bool     `json:"hexes,omitempty"`
	Owners []string `json:"owners" doc:"Whoever can hold land or ever has, in an order that lasts."`
	// Stops are the start and each round, or in a campaign without rounds each day on which something happened.
	Stops   []string     `json:"stops"`
	Stop    int          `json:"stop"`
	Lands   []Land       `json:"lands"`
	History []LandChange `json:"history" doc:"Up to this stop, oldest first."`
}

// LandChange is one thing that happened to a land.
type LandChange struct {
	Land string         `json:"land"`
	From string         `json:"from,omitempty"`
	To   string         `json:"to,omitempty"`
	How  scoreboard.Way `json:"how" enum:"given,bought,won,held,abandoned,altered"`
	Game events.GameID  `json:"game,omitempty"`
	Stop int            `json:"stop"`
	Says string         `json:"says"`
}

// WarAt shows the map at a stop, or with nil at the last.
func WarAt(l *state.Loaded, stop *int) (War, error) {
	s, err := season.Of(l)
	if err != nil {
		return War{}, err
	}
	if err := season.CheckHasMap(s.Plan); err != nil {
		return War{}, err
	}
	transfers := settle.Transfers(s.Season)
	stops, stopOf := stopsOf(s, transfers)
	w := War{Name: s.Name, Hexes: s.Plan.Map.Grid != nil, Owners: ownersOf(s, transfers), Stops: stops, History: []LandChange{}}
	w.Stop = *cmp.Or(stop, new(len(stops)-1))
	if w.Stop < 0 || w.Stop >= len(stops) {
		return w, fault.New(fault.UnknownName, "the war has not come as far as %d", w.Stop).
			Try("Give from 0, the start, to %d.", len(stops)-1)
	}
	var sofar []scoreboard.Transfer
	for i, t := range transfers {
		if stopOf[i] <= w.Stop {
			sofar = append(sofar, t)
			w.History = append(w.History, LandChange{t.Land, ownerOf(s, t.From), ownerOf(s, t.To), t.Way, t.Game, stopOf[i], tellOfTransfer(s, t)})
		}
	}
	w.Lands = landsOf(s, sofar)
	return w, nil
}

// stopsOf names the stops, and gives each transfer's.
func stopsOf(s *season.Season, transfers []scoreboard.Transfer) (stops []string, stopOf []int) {
	stops = []string{"The start"}
	for _, r := range s.Rounds {
		stops = append(stops, fmt.Sprint("Round ", r.Round))
	}
	for _, t := range transfers {
		if len(s.Rounds) > 0 {
			stopOf = append(stopOf, min(t.Round, len(s.Rounds)))
			continue
		}
		if settingUp := len(stops) == 1 && t.Way == scoreboard.Given; !settingUp && t.Day != stops[len(stops)-1] {
			stops = append(stops, t.Day)
		}
		stopOf = append(stopOf, len(stops)-1)
	}
	return stops, stopOf
}

// ownersOf keeps players in order of joining, and teams in that of their first land, so that nobody's colour changes.
func ownersOf(s *season.Season, transfers []scoreboard.Transfer) []string {
	owners := []string{}
	add := func(name string) {
		if name != "" && !slices.Contains(owners, name) {
			owners = append(owners, name)
		}
	}
	for _, player := range s.Players {
		if !s.Plan.Map.Board.ByTeams {
			add(player.Name)
		}
	}
	for _, t := range transfers {
		add(ownerOf(s, t.To))
	}
	for _, team := range s.TeamNames() {
		if s.Plan.Map.Board.ByTeams {
			add(team)
		}
	}
	return owners
}

func tellOfTransfer(s *season.Season, t scoreboard.Transfer) string {
	land, from, to := s.LandName(t.Land), ownerOf(s, t.From), ownerOf(s, t.To)
	if from != "" && from != to && to != "" {
		land += " from " + from
	}
	switch {
	case t.Way == scoreboard.Altered && t.Amount > 0:
		return land + " gained the bonus " + plan.Spaced(t.Bonus) + "."
	case t.Way == scoreboard.Altered:
		return land + " lost the bonus " + plan.Spaced(t.Bonus) + "."
	case t.Way == scoreboard.Held && to == "":
		return land + " was fought over, and stayed nobody's."
	case t.Way == scoreboard.Held:
		return to + " held " + land + "."
	case to == "":
		return from + " lost " + land + ", which became nobody's."
	case t.Way == scoreboard.Given && t.To.Home:
		return to + " was given " + land + " for a home."
	case t.Way == scoreboard.Given:
		return to + " was given " + land + "."
	}
	return fmt.Sprintf("%s %s %s.", to, t.Way, land)
}

// Latest lists the changes of the stop that is shown.
func (w War) Latest() []LandChange {
	return slices.DeleteFunc(slices.Clone(w.History), func(c LandChange) bool { return c.Stop != w.Stop })
}

// HistoryOf lists what has happened to one land.
func (w War) HistoryOf(land string) []LandChange {
	return slices.DeleteFunc(slices.Clone(w.History), func(c LandChange) bool { return c.Land != land })
}
