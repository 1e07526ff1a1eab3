package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/rules/names"
)

// table is a table of a round, with whatever has been played at it.
type table struct {
	round  *round.Round
	number int
	seats  events.Table
	parts  []Part // of its game, if it has one that is not void
}

func (s *season) table(r *round.Round, number int) table {
	t := table{round: r, number: number, seats: r.Tables[number-1]}
	for _, game := range s.atTable[tableID{r.Round, number}] {
		if parts := s.games[game]; !parts[0].Void {
			t.parts = parts
		}
	}
	return t
}

func (s *season) tables(r *round.Round) []table {
	tables := make([]table, len(r.Tables))
	for i := range tables {
		tables[i] = s.table(r, i+1)
	}
	return tables
}

func (s *season) tableOf(r *round.Round, player events.PlayerID) (table, bool) {
	if number := r.TableOf(player); number != 0 {
		return s.table(r, number), true
	}
	return table{}, false
}

func (t table) forfeits() []events.PlayerID { return t.round.Forfeits[t.number] }

// expected lists the seats of those who have not forfeited.
func (t table) expected() events.Table {
	return slices.DeleteFunc(slices.Clone(t.seats), func(seat events.Seated) bool { return slices.Contains(t.forfeits(), seat.Player) })
}

// walkover reports whether forfeits have left one side, or nobody.
func (t table) walkover() bool { return len(sidesAt(t.expected())) < 2 }

func (t table) vacant() bool  { return t.parts == nil && !t.walkover() }
func (t table) settled() bool { return t.walkover() || t.parts != nil && t.parts[0].Counts }

func (t table) winners() (players []events.PlayerID) {
	if t.walkover() {
		return round.Players(t.expected())
	}
	for _, part := range t.parts {
		if part.Won {
			players = append(players, part.Player)
		}
	}
	return players
}

// sidesAt groups seats by team. A player with none is a side alone.
func sidesAt(seats events.Table) (sides []events.Side) {
	for _, seat := range seats {
		i := slices.IndexFunc(sides, func(side events.Side) bool { return seat.Team != "" && side.Team == seat.Team })
		if i < 0 {
			i, sides = len(sides), append(sides, events.Side{Team: seat.Team})
		}
		sides[i].Players = append(sides[i].Players, seat.Player)
	}
	return sides
}

// versus writes a table as "Amber v Jade".
func (s *State) versus(seats events.Table) string {
	var sides []string
	for _, side := range sidesAt(seats) {
		sides = append(sides, s.and(side.Players))
	}
	return strings.Join(sides, " v ")
}

// and writes players as "Amber, Jade and Onyx".
func (s *State) and(players []events.PlayerID) string { return names.And(playerNames(s, players)) }

func (s *State) describe(t table) string {
	return fmt.Sprintf("table %d of round %d (%s)", t.number, t.round.Round, s.versus(t.seats))
}

// scoreline writes a game's totals as "Amber 45, Jade 22", the highest first.
func (s *State) scoreline(parts []Part) string {
	parts = slices.Clone(parts)
	slices.SortStableFunc(parts, func(a, b Part) int { return cmp.Or(b.CP-a.CP, b.VP-a.VP) })
	totals := make([]string, len(parts))
	for i, part := range parts {
		if totals[i] = fmt.Sprintf("%s %d", s.PlayerName(part.Player), part.VP); parts[0].CP > 0 {
			totals[i] += fmt.Sprintf(" (%d CP)", part.CP)
		}
	}
	return strings.Join(totals, ", ")
}
