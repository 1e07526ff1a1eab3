package view

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Working is an entry of the ledger, with how it came about.
type Working struct {
	Entry Entry `json:"entry"`
	// Rule is the one that gave the entry. A scenario's reward, and whatever somebody chose, has none.
	Rule    *Rule           `json:"rule,omitempty"`
	Numbers []Number        `json:"numbers,omitempty"` // that its formulas read
	Games   []events.GameID `json:"games"`
	// Uncapped is what it would have been, if a cap has cut it.
	Uncapped int `json:"uncapped,omitempty"`
	// Reverses and ReversedBy give the id of another entry.
	Reverses   uint64 `json:"reverses,omitempty"`
	ReversedBy uint64 `json:"reversed_by,omitempty"`
}

// Rule is a rule of the campaign's file, as far as it bears on one currency.
type Rule struct {
	Rule    string   `json:"rule"`
	Version int      `json:"version"`
	At      string   `json:"at"`
	When    string   `json:"when,omitempty"`
	Each    string   `json:"each,omitempty"`
	Where   string   `json:"where,omitempty"`
	Pays    string   `json:"pays"`
	Most    []string `json:"most,omitempty"` // its caps: "3 a round"
}

// Number is a part of a formula, and what it came to.
type Number struct {
	Formula string `json:"formula"`
	Value   string `json:"value"`
}

// WorkingOf explains the entry with an id.
func WorkingOf(l *state.Loaded, id uint64) (Working, error) {
	s, err := season.Of(l)
	if err != nil {
		return Working{}, err
	}
	at := slices.IndexFunc(s.Ledger, func(e *state.Entry) bool { return e.Seq == id })
	if at < 0 {
		return Working{}, fault.New(fault.UnknownName, "there is no entry %d", id).Try("The ledger gives each entry's number.")
	}
	entry := s.Ledger[at]
	w := Working{Entry: storedEntry(s.Campaign, entry), Games: []events.GameID{}}
	if entry.Game != "" {
		w.Games = append(w.Games, entry.Game)
	}
	for _, earlier := range slices.Backward(s.Ledger[:at]) {
		if w.Reverses == 0 && entry.Reverses(earlier) {
			w.Reverses = earlier.Seq
		}
	}
	if i := slices.IndexFunc(s.Ledger[at:], func(later *state.Entry) bool { return later.Reverses(entry) }); i >= 0 {
		w.ReversedBy = s.Ledger[at+i].Seq
		return w, nil
	}
	if worked := settle.Explain(s.Season, entry); worked != nil {
		w.add(s, worked)
	}
	return w, nil
}

// Workings explains each entry that a rule of the campaign's file still gives, by its id.
func Workings(l *state.Loaded) (map[uint64]*Working, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	all := map[uint64]*Working{}
	for entry, worked := range settle.ExplainAll(s.Season) {
		if worked.Rule != nil {
			all[entry.Seq] = &Working{Entry: storedEntry(s.Campaign, entry)}
			all[entry.Seq].add(s, worked)
		}
	}
	return all, nil
}

// BeforeReversals lists the entries of the file's rules that have been reversed, by the last entry before the command that did so.
func BeforeReversals(l *state.Loaded) (eves map[uint64][]uint64, err error) {
	s, err := l.Season()
	if err != nil {
		return nil, err
	}
	standing, eve := map[events.LedgerPosted]uint64{}, uint64(0)
	for i, entry := range s.Ledger {
		if i > 0 && !entry.SameCommand(s.Ledger[i-1]) {
			eve = s.Ledger[i-1].Seq
		}
		paid := entry.LedgerPosted
		switch {
		case !settle.ByFile(&paid):
		case paid.Kind == events.RewardEntry:
			standing[paid] = entry.Seq
		case paid.Kind == events.ReversalEntry:
			if eves == nil {
				eves = map[uint64][]uint64{}
			}
			paid.Kind, paid.Amount, paid.After = events.RewardEntry, -paid.Amount, ""
			eves[eve] = append(eves[eve], standing[paid])
		}
	}
	return eves, nil
}

func (w *Working) add(s *season.Season, worked *settle.Working) {
	w.Games = append(w.Games[:0], worked.Games...)
	if worked.Uncapped != w.Entry.Amount {
		w.Uncapped = worked.Uncapped
	}
	if r := worked.Rule; r != nil {
		w.Rule = ruleOf(r, worked.Version, w.Entry.Currency)
	}
	for _, figure := range worked.Figures {
		w.Numbers = append(w.Numbers, Number{strings.ReplaceAll(figure.Source, `"`, "'"), figure.Value.Spell(s.PlayerName)})
	}
}

func ruleOf(r *plan.Rule, version int, currency string) *Rule {
	shown := &Rule{Rule: r.Rule.Source, Version: version, At: string(r.At), When: r.When.Source, Each: r.Each.Source, Where: r.Where.Source}
	// What a rule does to a unit or a land is in no purse.
	if amount := r.Pays.Get(currency); amount != nil {
		shown.Pays = amount.Source
	}
	for _, each := range r.Most.Given() {
		shown.Most = append(shown.Most, each.Most.Source+" a "+each.Period)
	}
	if r.Outcome != "" && r.At == plan.AtGame {
		shown.When = "game.result == '" + r.Outcome + "'"
	}
	return shown
}
