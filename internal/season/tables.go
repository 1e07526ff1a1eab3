package season

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/state"
)

// Awaited reports whether a table is still to be played. One that drop-outs have emptied is not.
func (s *Season) Awaited(t Table) bool {
	return t.Vacant() && len(state.SidesAt(slices.DeleteFunc(t.Expected(), func(seat events.Seated) bool { return s.Player(seat.Player).Dropped }))) > 1
}

// Outstanding lists what keeps a round from being complete.
func (s *Season) Outstanding(r *state.Round) (list []string) {
	for _, t := range s.Tables(r) {
		if s.Awaited(t) {
			list = append(list, s.Versus(t.Expected()))
		} else if t.Result != nil && !t.Decided() {
			list = append(list, fmt.Sprintf("%s (game %s is not confirmed)", s.Versus(t.Expected()), t.Result.Game))
		}
	}
	if r.Method != plan.Challenges {
		return list
	}
	for _, result := range s.ResultsIn(r.Round) {
		if !result.Counts && !result.Void {
			list = append(list, fmt.Sprintf("%s (game %s is not confirmed)", s.Versus(result.Seating()), result.Game))
		}
	}
	return list
}

// OpenTables lists the tables of every round that are not decided.
func (s *Season) OpenTables() []Table {
	return state.Remember(s.Season, "open tables", "", s.openTables)
}

func (s *Season) openTables() (tables []Table) {
	for _, r := range s.Rounds {
		for i := range r.Tables {
			if t := s.Table(r, i+1); !t.Decided() {
				tables = append(tables, t)
			}
		}
	}
	return tables
}

// ErrBegun refuses a table that has a game or a forfeit.
func ErrBegun(s *state.Campaign, t Table) error {
	switch {
	case t.Result == nil:
		return fault.New(fault.Duplicate, "%s was forfeited by %s", DescribeTable(s, t), s.ListNames(t.Forfeits())).
			TryCommand(`"skald round forfeit NAME --undo" takes that back.`).
			TryOnPage("The organiser can undo the forfeit.")
	case t.Result.Counts:
		return fault.New(fault.Duplicate, "%s has a result already, in game %s", DescribeTable(s, t), t.Result.Game).
			TryCommand(`If that is wrong, open a dispute; another game between them can be --friendly.`).
			TryOnPage("If that is wrong, open a dispute. For another game between them, tick “A friendly game”.")
	}
	return fault.New(fault.Duplicate, "%s has begun, as game %s", DescribeTable(s, t), t.Result.Game).
		Try(`Finish that game, with "concede" if need be, and confirm it.`)
}

// Table is a table of a round, with whatever has been played at it.
type Table struct {
	Round  *state.Round
	Number int
	Seats  events.Table
	Result *state.Result // of its game, if it has one that is not void
}

// Table returns a round's table by its number, from 1.
func (s *Season) Table(r *state.Round, number int) Table {
	return Table{Round: r, Number: number, Seats: r.Tables[number-1], Result: s.ResultAt(r.Round, number)}
}

// Tables lists a round's tables.
func (s *Season) Tables(r *state.Round) []Table {
	tables := make([]Table, len(r.Tables))
	for i := range tables {
		tables[i] = s.Table(r, i+1)
	}
	return tables
}

// TableOf finds a player's table in a round.
func (s *Season) TableOf(r *state.Round, player events.PlayerID) (Table, bool) {
	if number := r.TableOf(player); number != 0 {
		return s.Table(r, number), true
	}
	return Table{}, false
}

// Forfeits lists who has given up their game here.
func (t Table) Forfeits() []events.PlayerID { return t.Round.Forfeits[t.Number] }

// Expected lists the seats of those who have not forfeited.
func (t Table) Expected() events.Table {
	return slices.DeleteFunc(slices.Clone(t.Seats), func(seat events.Seated) bool { return slices.Contains(t.Forfeits(), seat.Player) })
}

// Walkover reports whether forfeits have left one side, or nobody.
func (t Table) Walkover() bool { return len(state.SidesAt(t.Expected())) < 2 }

// Vacant reports whether a game can be begun here.
func (t Table) Vacant() bool { return t.Result == nil && !t.Walkover() }

// Decided reports whether the table has a result that counts.
func (t Table) Decided() bool { return t.Result != nil && t.Result.Counts || t.Walkover() }

// Winners lists who won here, by play or by forfeit.
func (t Table) Winners() []events.PlayerID {
	if t.Walkover() {
		return state.PlayersAt(t.Expected())
	}
	if t.Result == nil {
		return nil
	}
	return t.Result.Winners()
}

// DescribeTable writes a table as "table 1 of round 2 (Amber v Jade)".
func DescribeTable(s *state.Campaign, t Table) string {
	return fmt.Sprintf("table %d of round %d (%s)", t.Number, t.Round.Round, s.Versus(t.Seats))
}

// Scoreline writes a game's totals as "Amber 45, Jade 22", the highest first.
func Scoreline(s *state.Campaign, result *state.Result) string {
	seats := slices.Clone(result.Seats)
	slices.SortStableFunc(seats, func(a, b state.Seat) int { return cmp.Or(b.CP-a.CP, b.VP-a.VP) })
	totals := make([]string, len(seats))
	for i, seat := range seats {
		totals[i] = fmt.Sprintf("%s %d", s.PlayerName(seat.Player), seat.VP)
		if seats[0].CP > 0 {
			totals[i] += fmt.Sprintf(" (%d CP)", seat.CP)
		}
	}
	return strings.Join(totals, ", ")
}

// Unplaced lists the active players who have no table in a round, and neither have a bye nor are away.
func (s *Season) Unplaced(r *state.Round) []events.PlayerID {
	if r.Method == plan.Knockout {
		return nil
	}
	return state.Except(s.ActivePlayers(), slices.Concat(state.PlayersAt(slices.Concat(r.Tables...)), r.Byes, r.Away))
}

// Drawn reports whether the table's game counts, and nobody won it.
func (t Table) Drawn() bool { return t.Decided() && !t.Walkover() && len(t.Winners()) == 0 }
