package settle

import (
	"cmp"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// Next returns the events that bring the ledger nearer to what is due: dice that
// are wanted, or else the entries. Store them and ask again, until there are none.
// Each reversal says that it came after something, such as "a ruling".
func Next(season *state.Season, after string, dice func(sides int) int) ([]events.Payload, error) {
	if err := ask(season, func(r *run) error { return r.unreadable }); err != nil {
		return nil, err
	}
	return ask(season, func(r *run) (next []events.Payload) {
		r.seek(len(r.steps))
		if len(r.unrolled) > 0 {
			return r.roll(dice)
		}
		entries := r.differences()
		for _, entry := range append(entries, r.waiversUndone(entries)...) {
			if entry.Kind == events.ReversalEntry {
				entry.After = after
			}
			next = append(next, entry)
		}
		return next
	}), nil
}

// differences lists, cause by cause in order of play, what is posted and not due, and what is due and not posted.
func (r *run) differences() (entries []events.LedgerPosted) {
	byCause := map[string][]events.LedgerPosted{}
	for key := range r.unsettled {
		if slices.EqualFunc(r.posted[key], r.due[key], isAsDue) {
			continue
		}
		if found := difference(standing(r.posted[key]), r.due[key]); found != nil {
			byCause[key] = found
		}
	}
	// A map that has once been large stays slow to go through.
	r.unsettled = map[string]bool{}
	inOrder := func(a, b string) int { return cmp.Or(r.begins[a]-r.begins[b], len(a)-len(b), cmp.Compare(a, b)) }
	for _, key := range slices.SortedFunc(maps.Keys(byCause), inOrder) {
		entries = append(entries, byCause[key]...)
		r.unsettled[key] = true
	}
	return entries
}

func isAsDue(posted *events.LedgerPosted, due events.LedgerPosted) bool { return *posted == due }

// identity is all that makes two entries of one cause the same.
type identity struct {
	holder     scoreboard.HolderID
	rule, item string
	currency   string
	amount     int
}

func identityOf(e *events.LedgerPosted) identity {
	return identity{state.HolderOf(e), e.Rule, e.For, e.Currency, e.Amount}
}

// pool holds entries to be taken one by one.
type pool struct {
	entries []*events.LedgerPosted // nil once taken
	index   map[identity][]int
}

func (p *pool) add(e *events.LedgerPosted) {
	if p.index == nil {
		p.index = map[identity][]int{}
	}
	p.index[identityOf(e)] = append(p.index[identityOf(e)], len(p.entries))
	p.entries = append(p.entries, e)
}

// take prefers the entry with the same wording, where several are alike in all else.
func (p *pool) take(id identity, reason events.Text) bool {
	alike := p.index[id]
	if len(alike) == 0 {
		return false
	}
	i := max(0, slices.IndexFunc(alike, func(at int) bool { return p.entries[at].Reason == reason }))
	p.entries[alike[i]] = nil
	p.index[id] = slices.Delete(alike, i, i+1)
	return true
}

// standing gathers the entries that have not been reversed.
func standing(posted []*events.LedgerPosted) *pool {
	var p pool
	for _, e := range posted {
		// Before entries had rules, a forfeit was taken back by a reward below zero.
		takesBack := e.Kind == events.ReversalEntry || e.Rule == "" && e.Amount < 0
		reversed := identityOf(e)
		reversed.amount = -e.Amount
		if !takesBack || !p.take(reversed, e.Reason) {
			p.add(e)
		}
	}
	return &p
}

// difference lets an entry that was stored without a rule stand for any that is due to its holder, in that currency and amount.
func difference(posted *pool, due []events.LedgerPosted) []events.LedgerPosted {
	var reversals, fresh []events.LedgerPosted
	for _, e := range due {
		id := identityOf(&e)
		if !posted.take(id, e.Reason) && !posted.take(identity{holder: id.holder, currency: id.currency, amount: id.amount}, e.Reason) {
			fresh = append(fresh, e)
		}
	}
	for _, e := range posted.entries {
		if e != nil {
			reversal := *e
			reversal.Kind, reversal.Amount = events.ReversalEntry, -e.Amount
			reversals = append(reversals, reversal)
		}
	}
	return append(reversals, fresh...)
}
