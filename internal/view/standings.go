package view

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/season"
	"skald/internal/settle"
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

	Byes    int    `json:"byes"`
	Team    string `json:"team,omitempty"`
	Faction string `json:"faction,omitempty"`
	Dropped bool   `json:"dropped,omitempty"`
	// Balances holds every currency that the campaign uses, and Currencies those that its file adds.
	Balances   map[string]int `json:"balances"`
	Currencies map[string]int `json:"currencies,omitempty"`
	TieBreaks  []TieBreak     `json:"tie_breaks"`    // in the order in which they count
	Why        string         `json:"why,omitempty"` // what puts the player above the next
}

// TieBreak is one of the figures by which a player is ranked.
type TieBreak struct {
	ID    string  `json:"id"` // as a campaign's file writes it
	Name  string  `json:"name"`
	Value float64 `json:"value"`
}

// Standings ranks every player, but for one who dropped out with nothing on record.
// Those whom nothing separates share a rank, and are listed by name.
func Standings(l *state.Loaded) ([]Standing, error) { return StandingsAfter(l, 0) }

// StandingsAfter counts only the rounds up to one, with their late games and rulings. With 0 it counts them all.
func StandingsAfter(l *state.Loaded, round int) ([]Standing, error) {
	s, q, err := queryAfter(l, round)
	if err != nil {
		return nil, err
	}
	return state.Remember(s.Season, "standings after", strconv.Itoa(round), func() []Standing { return standingRows(s, q) }), nil
}

func queryAfter(l *state.Loaded, round int) (s *season.Season, q settle.Query, err error) {
	if s, err = season.Of(l); err != nil || round == 0 {
		return s, q, err
	}
	// Without rounds, a game may still be labelled with one.
	if s.Rounds.Number(round) == nil && s.ResultsIn(round) == nil {
		return nil, q, s.ErrNoRound(round)
	}
	return s, settle.Query{Round: &round}, nil
}

// standingRows has those whom it is asked to keep, even if they have dropped out with nothing on record.
func standingRows(s *season.Season, q settle.Query, keep ...events.PlayerID) []Standing {
	ranking := &s.Plan.Ranking
	if q.Title != "" {
		ranking = &s.Plan.Titles.Get(q.Title).Ranking
	}
	ranked := s.Standings(q, keep...)
	shown, rows := currenciesOf(s, ranked), make([]Standing, len(ranked))
	for i, row := range ranked {
		player, t := s.Player(row.Player), row.Totals
		rows[i] = Standing{
			Rank: row.Rank, Player: player.Name, Team: cmp.Or(row.Team, player.Team), Faction: player.Faction(), Dropped: player.Dropped,
			Glory: row.Balances[game.Glory], Loot: row.Balances[game.Loot],
			Wins: t.Wins, Draws: t.Draws, Losses: t.Losses, VP: t.VP, Byes: t.Byes,
			Balances: balancesOf(row, shown), TieBreaks: tieBreaksOf(row, ranking),
		}
		if len(s.Plan.Currencies) > 0 {
			rows[i].Currencies = balancesOf(row, s.Plan.Currencies)
		}
	}
	for i := 1; i < len(rows); i++ {
		rows[i-1].Why = why(rows[i-1], rows[i])
	}
	return rows
}

// currenciesOf lists those that the file uses, and any other that somebody has.
func currenciesOf(s *season.Season, rows []settle.Row, also ...string) []string {
	used := append(s.Plan.UsedCurrencies(), also...)
	return slices.DeleteFunc(s.Plan.AllCurrencies(), func(currency string) bool {
		held := func(row settle.Row) bool { return row.Balances[currency] != 0 }
		return !slices.Contains(used, currency) && !slices.ContainsFunc(rows, held)
	})
}

func balancesOf(row settle.Row, currencies []string) map[string]int {
	balances := map[string]int{}
	for _, currency := range currencies {
		balances[currency] = row.Balances[currency]
	}
	return balances
}

// Currencies lists those of some balances as they are shown: Glory, Loot, then the rest by name.
func Currencies(balances map[string]int) []string {
	precedence := map[string]int{game.Glory: 2, game.Loot: 1}
	return slices.SortedFunc(maps.Keys(balances), func(a, b string) int { return cmp.Or(precedence[b]-precedence[a], cmp.Compare(a, b)) })
}

func tieBreaksOf(row settle.Row, ranking *plan.Ranking) []TieBreak {
	tieBreaks := make([]TieBreak, len(ranking.Rank))
	for i, measure := range ranking.Rank {
		tieBreaks[i] = TieBreak{measure.ID, measure.Name, float64(row.Values[i]) / plan.Hundredths}
	}
	return tieBreaks
}

// Figure writes a tie-break's value, with decimals only if it has any.
func (t TieBreak) Figure() string { return strconv.FormatFloat(t.Value, 'f', -1, 64) }

func why(row, next Standing) string {
	name := cmp.Or(next.Player, next.Team)
	for i, mine := range row.TieBreaks {
		if theirs := next.TieBreaks[i]; mine != theirs {
			return fmt.Sprintf("Above %s on %s, %s to %s.", name, mine.Name, mine.Figure(), theirs.Figure())
		}
	}
	return fmt.Sprintf("Level with %s.", name)
}
