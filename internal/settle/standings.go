package settle

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// Query picks a ranking, and how much of the season it counts.
type Query struct {
	Title string // one of the file's, or "" for the standings
	Teams bool   // the teams' standings
	// Round, if not nil, leaves out the rounds after it. Day, if given, leaves out what was played or done after it.
	Round *int
	Day   string
	// Players are those to rank, in the order in which to list any whom nothing separates.
	Players []events.PlayerID
}

// Row is where a holder stands.
type Row struct {
	scoreboard.HolderID
	Rank     int
	Values   []int // of each measure, in hundredths
	Totals   scoreboard.Totals
	Balances map[string]int
	Players  []events.PlayerID // of a team
}

// Standings ranks by the file in force, with the balances that the ledger has.
func Standings(season *state.Season, q Query) []Row {
	return ask(season, func(r *run) (rows []Row) {
		r.asOf(q, func() {
			for _, place := range r.order(q.Title, r.field(q)) {
				rows = append(rows, r.row(place))
			}
		})
		return rows
	})
}

func (q Query) counts(s *step) bool {
	return (q.Round == nil || s.round <= *q.Round) && (q.Day == "" || s.Day <= q.Day || s.undated)
}

// asOf looks at the season with only the steps that a query counts.
func (r *run) asOf(q Query, look func()) {
	// Stored data may hold entries that today's settling would not give. They stand until a command settles them.
	r.seek(len(r.steps))
	unposted := slices.DeleteFunc(r.differences(), func(e events.LedgerPosted) bool {
		first, played := r.begins[causeOf(&e).key()]
		return played && !q.counts(r.steps[first])
	})
	first := slices.IndexFunc(r.steps, func(s *step) bool { return !q.counts(s) })
	if first < 0 {
		first = len(r.steps)
	}
	r.suppose(first, func() {
		for _, s := range r.steps[first:] {
			if q.counts(s) {
				r.play(s)
			}
		}
		for _, e := range unposted {
			r.board.Post(r.board.Holder(state.HolderOf(&e)), e.Currency, -e.Amount, events.WaiverEntry)
		}
		present := r.present()
		if q.Round != nil {
			present.round = min(present.round, *q.Round)
		}
		present.Day = cmp.Or(q.Day, present.Day)
		r.enter(present)
		look()
	})
}

// present is a step that stands for the season as it is: its latest round and day, under the file in force.
func (r *run) present() *step {
	s := &step{position: position{Round: len(r.rounds)}, settled: now, round: len(r.rounds)}
	if len(r.steps) > 0 {
		s.Day = r.steps[len(r.steps)-1].Day
	}
	return s
}

func (r *run) field(q Query) (holders []*scoreboard.Holder) {
	if q.Teams || q.Title != "" && r.version.Titles.Get(q.Title).For == plan.ForTeam {
		holders = r.teamsWithPlayers()
		slices.SortFunc(holders, func(a, b *scoreboard.Holder) int { return cmp.Compare(a.Team, b.Team) })
		return holders
	}
	for _, player := range q.Players {
		holders = append(holders, r.board.Player(player))
	}
	return holders
}

func (r *run) row(place ranked) Row {
	h := place.holder
	row := Row{HolderID: h.HolderID, Rank: place.rank, Values: place.values, Totals: h.Totals, Balances: map[string]int{}}
	for currency, account := range h.Accounts {
		row.Balances[currency] = account.Balance
	}
	if h.Team == "" {
		return row
	}
	// In a currency that no rule pays to teams, a team has what its players have.
	for _, player := range r.board.Members(h) {
		row.Players = append(row.Players, player.Player)
		for _, currency := range r.version.AllCurrencies() {
			if !slices.Contains(r.version.TeamCurrencies(), currency) {
				row.Balances[currency] += player.Accounts[currency].Balance
			}
		}
	}
	return row
}

// OnRecord reports whether a player has a result, or a balance beyond what joining gave them.
func OnRecord(season *state.Season, player events.PlayerID) bool {
	return ask(season, func(r *run) bool {
		r.seek(len(r.steps))
		h := r.board.Find(scoreboard.HolderID{Player: player})
		if h == nil {
			return false
		}
		given := map[string]int{}
		for _, e := range r.due[joinCause(player).key()] {
			given[e.Currency] += e.Amount
		}
		for currency, account := range h.Accounts {
			if account.Balance != given[currency] {
				return true
			}
		}
		return len(h.Results) > 0
	})
}
