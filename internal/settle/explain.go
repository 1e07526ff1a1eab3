package settle

import (
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/formula"
	"skald/internal/state"
)

// Working shows how the rules come to an entry.
type Working struct {
	Entry    events.LedgerPosted
	Rule     *plan.Rule // nil for a scenario's reward
	Version  int        // of the campaign's file
	Uncapped int        // what it would have been, but for a cap
	formula.Trace
}

// Explain works an entry out again. It returns nil for one that somebody chose, or that the rules no longer give.
func Explain(season *state.Season, stored *state.Entry) *Working {
	entry := &stored.LedgerPosted
	return ask(season, func(r *run) *Working {
		r.seek(len(r.steps))
		first, played := r.begins[causeOf(entry).key()]
		if !byRule(stored) || entry.Kind == events.ReversalEntry || !played {
			return nil
		}
		r.seek(first)
		var all []Working
		r.working = &all
		defer func() { r.working = nil }()
		for len(r.marks) < len(r.steps) {
			all = nil
			r.seek(len(r.marks) + 1)
			if i := slices.IndexFunc(all, func(w Working) bool { return standsFor(entry, &w.Entry) }); i >= 0 {
				return &all[i]
			}
		}
		return nil
	})
}

// ExplainAll is [Explain] for the whole ledger, in one pass through the season.
func ExplainAll(season *state.Season) map[*state.Entry]*Working {
	type key struct {
		cause string
		identity
	}
	return ask(season, func(r *run) map[*state.Entry]*Working {
		var all []Working
		r.seek(0)
		r.working = &all
		r.seek(len(r.steps))
		r.working = nil
		due, explained := map[key]*Working{}, map[*state.Entry]*Working{}
		for i := range all {
			due[key{causeOf(&all[i].Entry).key(), identityOf(&all[i].Entry)}] = &all[i]
		}
		for _, e := range season.Ledger {
			if w := due[key{causeOf(&e.LedgerPosted).key(), identityOf(&e.LedgerPosted)}]; w != nil && e.Kind == events.RewardEntry {
				explained[e] = w
			}
		}
		return explained
	})
}

func standsFor(posted, due *events.LedgerPosted) bool {
	id := identityOf(due)
	if posted.Rule == "" {
		id.rule, id.item = "", ""
	}
	return causeOf(posted).key() == causeOf(due).key() && identityOf(posted) == id
}

func (r *run) workingOf(entry events.LedgerPosted, p payment, uncapped int) Working {
	w := Working{Entry: entry, Rule: p.rule, Version: r.version.Number, Uncapped: uncapped}
	if entry.Game != "" {
		w.Games = []events.GameID{entry.Game}
	}
	if p.trace != nil {
		w.Figures = p.trace.Figures
		w.Games = append(w.Games, p.trace.Games...)
	}
	return w
}
