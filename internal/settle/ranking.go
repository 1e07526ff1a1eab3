package settle

import (
	"cmp"
	"slices"

	"skald/internal/plan"
	"skald/internal/rules/formula"
	"skald/internal/rules/scoreboard"
)

type rankKey struct {
	title  string
	holder *scoreboard.Holder
}

// ranked is where a holder comes.
type ranked struct {
	holder *scoreboard.Holder
	rank   int
	values []int // of each measure, in hundredths
}

// ranker asks one ranking's formulas.
type ranker struct {
	*run
	*plan.Ranking
	env     formula.Env
	level   []*scoreboard.Holder // those whom the measures so far have not told apart
	isLevel map[*scoreboard.Holder]bool
}

func (r *run) ranker(title string, sample *scoreboard.Holder) *ranker {
	switch {
	case title != "":
		return &ranker{run: r, Ranking: &r.version.Titles.Get(title).Ranking}
	case sample.Team != "":
		return &ranker{run: r, Ranking: &r.version.Teams}
	}
	return &ranker{run: r, Ranking: &r.version.Ranking}
}

// Rank implements [formula.Rankings]. No ranking may ask it.
func (*ranker) Rank(string, *scoreboard.Holder) int { return 0 }

// Level implements [formula.Rankings].
func (k *ranker) Level(_, other *scoreboard.Holder) bool {
	if k.isLevel == nil {
		k.isLevel = map[*scoreboard.Holder]bool{}
		for _, h := range k.level {
			k.isLevel[h] = true
		}
	}
	return k.isLevel[other]
}

func (k *ranker) ask(x *formula.Expr, name string, h *scoreboard.Holder) int {
	k.env = formula.Env{Asked: formula.Asked{Season: k.board, Rankings: k, Holder: h}}
	if value := k.env.Hundredths(x); !k.failed(&k.env, name, h) {
		return value
	}
	return 0
}

func (k *ranker) entrants(holders []*scoreboard.Holder) (places []ranked) {
	for _, h := range holders {
		if !k.Among.Given() || k.ask(&k.Among, "among", h) != 0 {
			places = append(places, ranked{holder: h})
		}
	}
	return places
}

// measure adds a value to each of some places that are level so far.
func (k *ranker) measure(m *plan.Measure, places []ranked) {
	k.level, k.isLevel = k.level[:0], nil
	for _, place := range places {
		k.level = append(k.level, place.holder)
	}
	for i := range places {
		places[i].values = append(places[i].values, k.ask(&m.By, m.Name, places[i].holder))
	}
}

// ahead compares two places by their latest measure, the better first.
func ahead(m *plan.Measure, a, b ranked) int {
	if m.Lowest {
		a, b = b, a
	}
	return cmp.Compare(b.values[len(b.values)-1], a.values[len(a.values)-1])
}

// order lists the best first. Those whom nothing separates share a rank, and keep their order.
func (r *run) order(title string, holders []*scoreboard.Holder) []ranked {
	if len(holders) == 0 {
		return nil
	}
	k := r.ranker(title, holders[0])
	places := k.entrants(holders)
	k.separate(places, k.Ranking.Rank, 1)
	return places
}

func (k *ranker) separate(places []ranked, measures []plan.Measure, rank int) {
	if len(measures) == 0 {
		for i := range places {
			places[i].rank = rank
		}
		return
	}
	m := &measures[0]
	k.measure(m, places)
	slices.SortStableFunc(places, func(a, b ranked) int { return ahead(m, a, b) })
	for from, to := 0, 0; from < len(places); from = to {
		for to < len(places) && ahead(m, places[from], places[to]) == 0 {
			to++
		}
		k.separate(places[from:to], measures[1:], rank+from)
	}
}

// Rank implements [formula.Rankings]. It counts who is ahead, which is less work than putting everyone in order.
func (r *run) Rank(title string, h *scoreboard.Holder) int {
	if rank, known := r.ranks[rankKey{title, h}]; known {
		return rank
	}
	k, rank := r.ranker(title, h), 1
	field := r.contenders(title)
	if title == "" && h.Team != "" {
		field = r.teamsWithPlayers()
	}
	places := k.entrants(field)
	isMine := func(place ranked) bool { return place.holder == h }
	if !slices.ContainsFunc(places, isMine) {
		return 0
	}
	for i := 0; i < len(k.Ranking.Rank) && len(places) > 1; i++ {
		m := &k.Ranking.Rank[i]
		k.measure(m, places)
		mine := places[slices.IndexFunc(places, isMine)]
		places = slices.DeleteFunc(places, func(other ranked) bool {
			if ahead(m, other, mine) < 0 {
				rank++
			}
			return ahead(m, other, mine) != 0
		})
	}
	r.noteRank(title, h, rank)
	return rank
}

// Level implements [formula.Rankings]. Outside a ranking nobody is.
func (*run) Level(_, _ *scoreboard.Holder) bool { return false }

func (r *run) noteRank(title string, h *scoreboard.Holder, rank int) {
	if r.ranks == nil {
		r.ranks = map[rankKey]int{}
	}
	r.ranks[rankKey{title, h}] = rank
}

// noteAllRanks fixes the ranks as they stand, before a moment's rules pay anyone.
func (r *run) noteAllRanks() {
	note := func(title string, holders []*scoreboard.Holder) {
		for _, place := range r.order(title, holders) {
			r.noteRank(title, place.holder, place.rank)
		}
	}
	note("", r.board.Active())
	note("", r.teamsWithPlayers())
	for title := range r.version.Titles.All() {
		note(title, r.contenders(title))
	}
}

// contenders lists who can win a title or, with "", the standings.
func (r *run) contenders(title string) []*scoreboard.Holder {
	if title != "" && r.version.Titles.Get(title).For == plan.ForTeam {
		return r.teamsWithPlayers()
	}
	return r.board.Active()
}

func (r *run) teamsWithPlayers() []*scoreboard.Holder {
	return slices.DeleteFunc(slices.Clone(r.board.Teams), func(team *scoreboard.Holder) bool { return r.board.Members(team) == nil })
}
