package view

import (
	"cmp"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// Round is a round.
type Round struct {
	Round  int        `json:"round"`
	Tables [][]string `json:"tables"`
	Byes   []string   `json:"byes"`
	Away   []string   `json:"away,omitempty"`

	Name      string   `json:"name,omitempty"` // of its stage
	Method    string   `json:"method"`
	Scenarios []string `json:"scenarios,omitempty"` // that may be played; none means any
	Closed    bool     `json:"closed"`
	Teams     []Team   `json:"teams,omitempty"`
	Games     []Table  `json:"games"` // one for each table, or each challenge

	state.Days
	Briefing string   `json:"briefing,omitempty"`
	Through  []string `json:"through,omitempty"` // who goes on from a knockout's round, so far
}

// Table is a table of a round, and how its game stands.
type Table struct {
	Round     int           `json:"round"`
	Table     int           `json:"table,omitempty"` // none for a challenge
	Title     string        `json:"title"`           // "Amber v Jade"
	Players   []string      `json:"players"`         // less any who forfeited
	Scenarios []string      `json:"scenarios,omitempty"`
	Status    TableStatus   `json:"status" enum:"unplayed,begun,played,forfeited"`
	Game      events.GameID `json:"game,omitempty"`
	Winners   []string      `json:"winners,omitempty"`
	Forfeits  []string      `json:"forfeits,omitempty"`
	Score     string        `json:"score,omitempty"` // "Amber 45, Jade 22"
}

// TableStatus is how far a table has come.
type TableStatus string

// A table is begun from its game's start until the game is confirmed.
const (
	Unplayed  TableStatus = "unplayed"
	Begun     TableStatus = "begun"
	Played    TableStatus = "played"
	Forfeited TableStatus = "forfeited"
)

// Rounds lists a campaign's rounds, oldest first.
func Rounds(l *state.Loaded) ([]Round, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	views := make([]Round, len(s.Rounds))
	for i, r := range s.Rounds {
		views[i] = viewRound(s, r)
	}
	return views, nil
}

// TheseRounds lists some of them.
func TheseRounds(l *state.Loaded, numbers []int) (rounds []Round, err error) {
	rounds = make([]Round, len(numbers))
	for i, number := range numbers {
		if rounds[i], err = ShowRound(l, number); err != nil {
			return nil, err
		}
	}
	return rounds, nil
}

// Forfeits lists the tables at which someone gave up their game, oldest first.
func Forfeits(l *state.Loaded) ([]Table, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	tables := []Table{}
	for _, r := range s.Rounds {
		for _, number := range slices.Sorted(maps.Keys(r.Forfeits)) {
			if len(r.Forfeits[number]) > 0 {
				tables = append(tables, viewTable(s.Campaign, s.Table(r, number)))
			}
		}
	}
	return tables, nil
}

// ShowRound returns a round, or with 0 the latest.
func ShowRound(l *state.Loaded, number int) (Round, error) {
	s, err := season.Of(l)
	if err != nil {
		return Round{}, err
	}
	if r := s.Rounds.Number(cmp.Or(number, s.Round)); r != nil {
		return viewRound(s, r), nil
	}
	return Round{}, s.ErrNoRound(cmp.Or(number, 1))
}

func viewRound(s *season.Season, r *state.Round) Round {
	v := Round{
		Round: r.Round, Tables: [][]string{}, Byes: s.Names(r.Byes), Away: s.Names(r.Away),
		Name: s.StageOf(r).Name, Method: r.Method, Scenarios: r.Scenarios, Closed: r.Closed, Games: []Table{},
	}
	v.Days, v.Briefing = s.Calendar.DaysOf(r.Round), s.StageOf(r).Briefing
	v.Through = s.Names(state.Except(s.Through(r), []events.PlayerID{""}))
	for _, team := range r.Teams {
		v.Teams = append(v.Teams, viewTeam(s, team))
	}
	for _, t := range s.Tables(r) {
		v.Tables = append(v.Tables, s.Names(state.PlayersAt(t.Seats)))
		v.Games = append(v.Games, viewTable(s.Campaign, t))
	}
	if r.Method != plan.Challenges {
		return v
	}
	for _, result := range s.ResultsIn(r.Round) {
		if !result.Void {
			v.Games = append(v.Games, viewTable(s.Campaign, season.Table{Round: r, Seats: result.Seating(), Result: result}))
		}
	}
	return v
}

func viewTable(s *state.Campaign, t season.Table) Table {
	v := Table{
		Round: t.Round.Round, Table: t.Number, Title: s.Versus(t.Seats), Players: s.Names(state.PlayersAt(t.Expected())),
		Scenarios: t.Round.Scenarios, Status: Unplayed, Winners: s.Names(t.Winners()), Forfeits: s.Names(t.Forfeits()),
	}
	switch {
	case t.Walkover():
		v.Status = Forfeited
	case t.Decided():
		v.Status, v.Game, v.Score = Played, t.Result.Game, season.Scoreline(s, t.Result)
	case t.Result != nil:
		v.Status, v.Game = Begun, t.Result.Game
	}
	return v
}
