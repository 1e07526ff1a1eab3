package campaign

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"skald/campaign/internal/plan"
	"skald/campaign/internal/ranking"
	"skald/events"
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

// Standings ranks every player. Those whom nothing separates share a rank, and are listed by name.
func Standings(a Archive) ([]Standing, error) { return StandingsAfter(a, everyRound) }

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

func (s *season) standings(round int) []Standing {
	var ids []events.PlayerID
	for _, player := range slices.SortedFunc(slices.Values(s.Players), func(a, b Player) int { return strings.Compare(names.Key(a.Name), names.Key(b.Name)) }) {
		ids = append(ids, player.ID)
	}
	records := s.records(round)
	places := s.rank(ids, records)
	rows := make([]Standing, len(places))
	for i, place := range places {
		player, r := s.player(place.Player), records[place.Player]
		rows[i] = Standing{
			Rank: place.Rank, Player: player.Name, Glory: r.balances[game.Glory], Loot: r.balances[game.Loot],
			Wins: r.wins, Draws: r.draws, Losses: r.losses, VP: r.vp, Byes: r.byes,
			Team: player.Team, Dropped: player.Dropped, Currencies: map[string]int{},
		}
		for _, currency := range s.plan.Currencies {
			rows[i].Currencies[currency] = r.balances[currency]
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

// record is all that a player can be ranked by.
type record struct {
	wins, draws, losses, byes int
	vp, cp, difference        int
	balances                  map[string]int
	met, beat                 []events.PlayerID // once for each game
}

// records adds up the rounds up to one, and all that is outside the rounds.
func (s *season) records(upTo int) map[events.PlayerID]*record {
	records := map[events.PlayerID]*record{}
	for _, player := range s.Players {
		records[player.ID] = &record{balances: map[string]int{}}
	}
	for _, entry := range s.entries {
		if s.roundOf(entry) <= upTo {
			records[entry.Player].balances[entry.Currency] += entry.Amount
		}
	}
	for _, parts := range s.games {
		for _, part := range parts {
			if part.Counts && part.Round <= upTo {
				records[part.Player].add(part, parts)
			}
		}
	}
	for _, r := range s.rounds[:max(0, min(upTo, len(s.rounds)))] {
		for _, player := range r.Byes {
			if r.Closed {
				records[player].byes++
			}
		}
		for number, gone := range r.Forfeits {
			for _, player := range gone {
				records[player].losses++
			}
			if t := s.table(r, number); t.walkover() {
				for _, player := range t.winners() {
					records[player].wins, records[player].beat = records[player].wins+1, append(records[player].beat, gone...)
				}
			}
		}
	}
	return records
}

func (r *record) add(mine Part, all []Part) {
	switch {
	case mine.Won:
		r.wins++
	case mine.Drew:
		r.draws++
	default:
		r.losses++
	}
	side := func(p Part) string { return cmp.Or(p.Team, string(p.Player)) }
	best := 0
	for _, other := range all {
		if side(other) == side(mine) {
			continue
		}
		if r.met, best = append(r.met, other.Player), max(best, other.VP); mine.Won {
			r.beat = append(r.beat, other.Player)
		}
	}
	r.vp, r.cp, r.difference = r.vp+mine.VP, r.cp+mine.CP, r.difference+mine.VP-best
}

func (s *season) rank(players []events.PlayerID, records map[events.PlayerID]*record) []ranking.Place[events.PlayerID] {
	var tieBreaks []ranking.TieBreak[events.PlayerID]
	for _, id := range s.plan.Rank {
		tieBreaks = append(tieBreaks, func(player events.PlayerID, level []events.PlayerID) int {
			return records[player].value(id, level, records)
		})
	}
	return ranking.Rank(players, tieBreaks)
}

func (r *record) value(tieBreak string, level []events.PlayerID, all map[events.PlayerID]*record) (sum int) {
	switch tieBreak {
	case plan.Wins:
		return r.wins
	case plan.Draws:
		return r.draws
	case plan.VP:
		return r.vp
	case plan.CP:
		return r.cp
	case plan.VPDifference:
		return r.difference
	case plan.HeadToHead:
		return len(r.beat) - len(except(r.beat, level))
	case plan.Opponents:
		for _, opponent := range r.met {
			sum += all[opponent].balances[game.Glory]
		}
		return sum
	}
	return r.balances[tieBreak]
}

// Progress is each player's Glory over time, for a chart.
type Progress struct {
	Steps  []string      `json:"steps"` // "Start", then each round or, without rounds, games
	Series []GlorySeries `json:"series"`
}

// GlorySeries is a player's Glory after each step.
type GlorySeries struct {
	Player string `json:"player"`
	Glory  []int  `json:"glory"`
}

// GloryOverTime lists the players as they are ranked now.
func GloryOverTime(a Archive) (Progress, error) {
	s, err := readSeason(a)
	if err != nil {
		return Progress{}, err
	}
	entries := slices.DeleteFunc(slices.Clone(s.entries), func(e events.LedgerPosted) bool { return e.Currency != game.Glory })
	steps, stepOf := s.steps(entries)
	gained := map[string][]int{}
	for _, player := range s.Players {
		gained[player.Name] = make([]int, len(steps))
	}
	for i, entry := range entries {
		gained[s.PlayerName(entry.Player)][stepOf[i]] += entry.Amount
	}
	progress := Progress{Steps: steps, Series: []GlorySeries{}}
	for _, row := range s.standings(everyRound) {
		glory := gained[row.Player]
		for i := 1; i < len(glory); i++ {
			glory[i] += glory[i-1]
		}
		progress.Series = append(progress.Series, GlorySeries{row.Player, glory})
	}
	return progress, nil
}

// steps names the steps of a chart, and gives that of each entry. Many games share a step.
func (s *season) steps(entries []events.LedgerPosted) (steps []string, stepOf []int) {
	const mostSteps = 40
	steps = []string{"Start"}
	for _, r := range s.rounds {
		steps = append(steps, fmt.Sprintf("Round %d", r.Round))
	}
	stride, games := 1+len(s.games)/mostSteps, 0
	for i, entry := range entries {
		if len(s.rounds) > 0 {
			stepOf = append(stepOf, min(s.roundOf(entry), len(s.rounds)))
			continue
		}
		if entry.Game != "" && (i == 0 || entry.Game != entries[i-1].Game) {
			if games++; (games-1)%stride == 0 {
				steps = append(steps, "")
			}
			steps[len(steps)-1] = string(entry.Game)
		}
		stepOf = append(stepOf, len(steps)-1)
	}
	return steps, stepOf
}
