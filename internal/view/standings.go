package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/ranking"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// Standing is a row of the standings.
type Standing struct {
	Rank   int    `json:"rank"`
	Player string `json:"player"`
	Glory  int    `json:"glory"`
	Loot   int    `json:"loot"`
	Wins   int    `json:"wins"`
	Draws  int    `json:"draws"`
	Losses int    `json:"losses"`
	VP     int    `json:"vp"`

	Byes       int            `json:"byes"`
	Team       string         `json:"team,omitempty"`
	Faction    string         `json:"faction,omitempty"`
	Dropped    bool           `json:"dropped,omitempty"`
	Currencies map[string]int `json:"currencies,omitempty"` // those that the campaign's file adds
	TieBreaks  []TieBreak     `json:"tie_breaks"`           // in the order in which they count
	Why        string         `json:"why,omitempty"`        // what puts the player above the next
}

// TieBreak is one of the figures by which a player is ranked.
type TieBreak struct {
	ID    string `json:"id"` // as a campaign's file writes it
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// Standings ranks every player, but for one who dropped out with nothing on record.
// Those whom nothing separates share a rank, and are listed by name.
func Standings(l *state.Loaded) ([]Standing, error) { return StandingsAfter(l, season.EveryRound) }

// StandingsAfter counts only the rounds up to one, with their late games and rulings.
func StandingsAfter(l *state.Loaded, round int) ([]Standing, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	// Without rounds, a game may still be labelled with one.
	if round != season.EveryRound && s.Rounds.Number(round) == nil && s.ResultsIn(round) == nil {
		return nil, s.ErrNoRound(round)
	}
	return standingsAfter(s, round), nil
}

func standingsAfter(s *season.Season, round int) []Standing {
	return standingRows(s, s.RecordsUpTo(round))
}

// standingRows always has those whom it is asked to keep.
func standingRows(s *season.Season, r season.Records, keep ...events.PlayerID) []Standing {
	var ids []events.PlayerID
	recorded := r.Players()
	for _, player := range slices.SortedFunc(slices.Values(s.Players), func(a, b state.Player) int { return strings.Compare(names.Key(a.Name), names.Key(b.Name)) }) {
		if !player.Dropped || recorded[player.ID] || slices.Contains(keep, player.ID) {
			ids = append(ids, player.ID)
		}
	}
	places := s.Rank(ids, r)
	rows := make([]Standing, len(places))
	for i, place := range places {
		player := s.Player(place.Player)
		of := func(figure string) int { return r.Of(player.ID, figure) }
		rows[i] = Standing{
			Rank: place.Rank, Player: player.Name, Glory: r.Glory(player.ID), Loot: of(season.BalanceFigure(game.Loot)),
			Wins: of(season.WinsFigure), Draws: of(season.DrawsFigure), Losses: of(season.LossesFigure), VP: of(season.VpFigure), Byes: of(season.ByesFigure),
			Team: player.Team, Faction: player.Faction(), Dropped: player.Dropped, Currencies: map[string]int{},
		}
		for _, currency := range s.Plan.Currencies {
			rows[i].Currencies[currency] = of(season.BalanceFigure(currency))
		}
		for t, id := range s.Plan.Rank {
			rows[i].TieBreaks = append(rows[i].TieBreaks, TieBreak{id, tieBreakName(id), place.Values[t]})
		}
		if i+1 < len(places) {
			rows[i].Why = why(s, place, places[i+1])
		}
	}
	return rows
}

func why(s *season.Season, place, next ranking.Place[events.PlayerID]) string {
	t := place.Decider
	if t < 0 {
		return fmt.Sprintf("Level with %s.", s.PlayerName(next.Player))
	}
	return fmt.Sprintf("Above %s on %s, %d to %d.", s.PlayerName(next.Player), tieBreakName(s.Plan.Rank[t]), place.Values[t], next.Values[t])
}

func tieBreakName(id string) string {
	return cmp.Or(map[string]string{
		plan.Wins: "wins", plan.Draws: "draws", plan.VP: "VP", plan.CP: "CP", plan.VPDifference: "VP difference",
		plan.HeadToHead: "head-to-head", plan.Opponents: "opponents' Glory",
	}[id], season.CurrencyName(id))
}
