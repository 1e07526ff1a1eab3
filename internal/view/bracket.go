package view

import (
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/season"
	"skald/internal/state"
)

// Bracket is a knockout, with its rounds so far and to come.
type Bracket struct {
	Name   string         `json:"name"`
	Rounds []BracketRound `json:"rounds"`
}

// BracketRound is one column of a bracket.
type BracketRound struct {
	Round   int     `json:"round"`
	Name    string  `json:"name"` // "Final"
	Matches []Match `json:"matches"`
}

// Match is two places of a bracket, one of which goes on.
type Match struct {
	Places []BracketPlace `json:"places"`
	Game   events.GameID  `json:"game,omitempty"`
}

// BracketPlace is a player's, or nobody's, or waits for whoever earns it.
type BracketPlace struct {
	Player  string `json:"player,omitempty"`
	Seed    int    `json:"seed,omitempty"`
	Empty   bool   `json:"empty,omitempty" doc:"Nobody will have it."`
	Score   string `json:"score,omitempty"`
	Through bool   `json:"through,omitempty"`
}

func bracketOf(s *season.Season, stage, first int) Bracket {
	b, paired, length := Bracket{Name: stageName(s.Plan.Stage(stage), stage)}, s.Rounds.OfStage(stage), s.StageLength(stage)
	for i := range length {
		places := make([]BracketPlace, 1<<(length-i))
		var games []events.GameID
		switch {
		case i < len(paired):
			games = fillPaired(s, paired[i], places)
		case i == 0:
			fillSeeds(s, stage, places)
		case i == len(paired):
			for place, player := range s.Through(paired[i-1]) {
				places[place] = placeOf(s, paired[i-1], player)
			}
		}
		column := BracketRound{Round: first + i, Name: columnName(len(places))}
		for pair := range slices.Chunk(places, 2) {
			column.Matches = append(column.Matches, Match{Places: pair})
		}
		for match, game := range games {
			column.Matches[match].Game = game
		}
		b.Rounds = append(b.Rounds, column)
	}
	return b
}

func fillSeeds(s *season.Season, stage int, places []BracketPlace) {
	field := len(places)
	if top := s.Plan.Stage(stage).Top; top > 0 {
		field = top
	}
	if active := len(s.ActivePlayers()); active > 1 {
		field = min(field, active)
	}
	for place, seed := range season.SeedOrder(s.StageLength(stage)) {
		places[place].Empty = seed >= field
		if seed < field {
			places[place].Seed = seed + 1
		}
	}
}

// fillPaired returns each match's game.
func fillPaired(s *season.Season, r *state.Round, places []BracketPlace) []events.GameID {
	through, games := s.Through(r), make([]events.GameID, len(places)/2)
	for i, player := range r.Bracket {
		places[i] = placeOf(s, r, player)
		places[i].Empty, places[i].Through = player == "", player != "" && through[i/2] == player
		switch t, seated := s.TableOf(r, player); {
		case !seated:
		case slices.Contains(t.Forfeits(), player):
			places[i].Score = "forfeit"
		case t.Result != nil:
			games[i/2] = t.Result.Game
			if t.Result.Counts {
				places[i].Score = strconv.Itoa(t.Result.Seat(player).VP)
			}
		}
	}
	return games
}

func placeOf(s *season.Season, r *state.Round, player events.PlayerID) BracketPlace {
	return BracketPlace{Player: s.PlayerName(player), Seed: slices.Index(r.Seeds, player) + 1}
}

func columnName(places int) string {
	if name, known := map[int]string{2: "Final", 4: "Semi-finals", 8: "Quarter-finals"}[places]; known {
		return name
	}
	return "Last " + strconv.Itoa(places)
}
