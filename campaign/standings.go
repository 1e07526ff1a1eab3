package campaign

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"skald/campaign/internal/ranking"
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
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

const everyRound = math.MaxInt

// Standings ranks every player, but for one who dropped out with nothing on record.
// Those whom nothing separates share a rank, and are listed by name.
func Standings(a Archive) ([]Standing, error) {
	s, err := readRounds(a)
	if err != nil {
		return nil, err
	}
	sums, err := a.Sums(slices.Contains(s.plan.Rank, plan.HeadToHead) || slices.Contains(s.plan.Rank, plan.Opponents))
	all := s.unplayed(everyRound)
	all.add(sums...)
	return s.rows(all), err
}

// StandingsAfter counts only the rounds up to one, with their late games and rulings.
func StandingsAfter(a Archive, round int) ([]Standing, error) {
	s, err := readSeason(a)
	if err != nil {
		return nil, err
	}
	// Without rounds, a game may still be labelled with one.
	if round != everyRound && s.rounds.Number(round) == nil && s.gamesIn(round) == nil {
		return nil, s.errNoRound(round)
	}
	return s.standings(round), nil
}

func (s *season) standings(round int) []Standing { return s.rows(s.records(round)) }

// rows always has those whom it is asked to keep.
func (s *season) rows(r records, keep ...events.PlayerID) []Standing {
	var ids []events.PlayerID
	recorded := r.players()
	for _, player := range slices.SortedFunc(slices.Values(s.Players), func(a, b Player) int { return strings.Compare(names.Key(a.Name), names.Key(b.Name)) }) {
		if !player.Dropped || recorded[player.ID] || slices.Contains(keep, player.ID) {
			ids = append(ids, player.ID)
		}
	}
	places := s.rank(ids, r)
	rows := make([]Standing, len(places))
	for i, place := range places {
		player := s.player(place.Player)
		of := func(figure string) int { return r.of(player.ID, figure) }
		rows[i] = Standing{
			Rank: place.Rank, Player: player.Name, Glory: r.glory(player.ID), Loot: of(balanceFigure(game.Loot)),
			Wins: of(winsFigure), Draws: of(drawsFigure), Losses: of(lossesFigure), VP: of(vpFigure), Byes: of(byesFigure),
			Team: player.Team, Dropped: player.Dropped, Currencies: map[string]int{},
		}
		for _, currency := range s.plan.Currencies {
			rows[i].Currencies[currency] = of(balanceFigure(currency))
		}
		for t, id := range s.plan.Rank {
			rows[i].TieBreaks = append(rows[i].TieBreaks, TieBreak{id, tieBreakName(id), place.Values[t]})
		}
		if i+1 < len(places) {
			rows[i].Why = s.why(place, places[i+1])
		}
	}
	return rows
}

func (s *season) why(place, next ranking.Place[events.PlayerID]) string {
	t := place.Decider
	if t < 0 {
		return fmt.Sprintf("Level with %s.", s.PlayerName(next.Player))
	}
	return fmt.Sprintf("Above %s on %s, %d to %d.", s.PlayerName(next.Player), tieBreakName(s.plan.Rank[t]), place.Values[t], next.Values[t])
}

func tieBreakName(id string) string {
	return cmp.Or(map[string]string{
		plan.Wins: "wins", plan.Draws: "draws", plan.VP: "VP", plan.CP: "CP", plan.VPDifference: "VP difference",
		plan.HeadToHead: "head-to-head", plan.Opponents: "opponents' Glory",
	}[id], CurrencyName(id))
}
