package view

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/rules/names"
	"skald/internal/state"
)

// What statistics can go by.
const (
	ByFaction  = "faction"
	ByScenario = "scenario"
	ByOpponent = "opponent"
)

// Stat is the record of one faction, in one scenario, or against one opponent.
type Stat struct {
	Name   string `json:"name" doc:"A faction, a scenario's id, or an opponent."`
	Title  string `json:"title" doc:"What to call it on a page."`
	Games  int    `json:"games"`
	Wins   int    `json:"wins"`
	Draws  int    `json:"draws"`
	Losses int    `json:"losses"`
}

// Stats sums up the games that count, for one player or with "" for all. The most played come first.
// Each player's result counts, but a scenario has a game only once, however many sat at it.
func Stats(l *state.Loaded, by, player string) ([]Stat, error) {
	by, err := names.Find("kind of statistics", by, []string{ByFaction, ByScenario, ByOpponent})
	if err != nil {
		return nil, err
	}
	var only events.PlayerID
	if player != "" {
		if only, err = l.FindPlayer(player); err != nil {
			return nil, err
		}
	}
	s, err := l.Season()
	if err != nil {
		return nil, err
	}
	return state.Remember(s, "statistics by "+by, string(only), func() []Stat { return statsOf(&l.Campaign, s, by, only) }), nil
}

func statsOf(c *state.Campaign, s *state.Season, by string, only events.PlayerID) []Stat {
	t := statTable{rows: []Stat{}, index: map[string]int{}}
	for _, result := range s.Results {
		if result.Counts {
			t.addGame(c, result, by, only)
		}
	}
	slices.SortFunc(t.rows, func(a, b Stat) int {
		return cmp.Or(b.Games-a.Games, b.Wins-a.Wins, cmp.Compare(names.Key(a.Title), names.Key(b.Title)))
	})
	return t.rows
}

type statTable struct {
	rows  []Stat
	index map[string]int
}

func (t *statTable) addGame(c *state.Campaign, result *state.Result, by string, only events.PlayerID) {
	games := 1
	for _, seat := range result.Seats {
		if seat.Player.IsGuest() || only != "" && seat.Player != only {
			continue
		}
		switch faction := c.Player(seat.Player).FactionIn(result.Game); {
		case by == ByFaction && faction != "":
			t.add(faction, faction, 1, seat)
		case by == ByScenario:
			t.add(result.Scenario, result.ScenarioName, games, seat)
			games = 0
		case by == ByOpponent:
			t.addOpponents(c, result, seat)
		}
	}
}

func (t *statTable) addOpponents(c *state.Campaign, result *state.Result, own state.Seat) {
	for _, other := range result.Seats {
		if other.Player != own.Player && (own.Team == "" || other.Team != own.Team) {
			name := c.PlayerName(other.Player)
			t.add(name, name, 1, own)
		}
	}
}

func (t *statTable) add(name, title string, games int, seat state.Seat) {
	key := names.Key(name)
	if _, listed := t.index[key]; !listed {
		t.index[key] = len(t.rows)
		t.rows = append(t.rows, Stat{Name: name, Title: title})
	}
	row := &t.rows[t.index[key]]
	row.Games += games
	switch {
	case seat.Won:
		row.Wins++
	case seat.Drew:
		row.Draws++
	default:
		row.Losses++
	}
}
