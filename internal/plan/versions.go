package plan

import (
	"cmp"
	"slices"
	"strconv"

	"skald/internal/rules/names"
)

// Version is one text that a campaign's file has had.
type Version struct {
	*Plan
	Number int    // from 1
	Seq    uint64 // of the event that stored it
	// FromRound, if given, makes it apply to what was settled before it, from that round on.
	FromRound *int

	keys map[*Rule]string
}

// Versions are a campaign's files, the oldest first.
type Versions []*Version

// Next makes the version that follows these.
func (all Versions) Next(p *Plan, seq uint64, fromRound *int) *Version {
	v := &Version{Plan: p, Number: len(all) + 1, Seq: seq, FromRound: fromRound, keys: map[*Rule]string{}}
	if len(all) == 0 {
		v.giveKeys(&Version{Plan: &Plan{}})
	} else {
		v.giveKeys(all.Latest())
	}
	return v
}

// Latest returns the version in force.
func (all Versions) Latest() *Version { return all[len(all)-1] }

// For returns the version that governs something of a round, which was confirmed or closed by the event seq.
func (all Versions) For(seq uint64, round int) *Version {
	for _, v := range slices.Backward(all) {
		if v.Seq < seq || v.FromRound != nil && round >= *v.FromRound {
			return v
		}
	}
	return all[0]
}

// Key is what the ledger knows a rule by. It outlasts an amendment that changes
// the rule's wording or its formulas, so that the rule keeps its dice and its caps.
func (v *Version) Key(r *Rule) string { return cmp.Or(r.Key, v.keys[r]) }

func (v *Version) giveKeys(before *Version) {
	for stage := range len(v.Stages) + 1 {
		earlier, taken := before.Stage(stage).Due, map[string]bool{}
		rules := v.Stage(stage).Due
		for _, alike := range []func(a, b *Rule) bool{sameRule, sameMeaning, sameWording} {
			for _, r := range rules {
				v.inheritKey(r, before, earlier, alike, taken)
			}
		}
		for _, r := range rules {
			if v.keys[r] == "" {
				v.keys[r] = freshKey(r, taken)
			}
		}
	}
}

func (v *Version) inheritKey(r *Rule, before *Version, earlier []*Rule, alike func(a, b *Rule) bool, taken map[string]bool) {
	if v.keys[r] == "" {
		i := slices.IndexFunc(earlier, func(old *Rule) bool { return !taken[before.keys[old]] && alike(r, old) })
		if i < 0 {
			return
		}
		v.keys[r] = before.keys[earlier[i]]
	}
	taken[v.keys[r]] = true
}

func sameWording(a, b *Rule) bool {
	return a.Rule.Source == b.Rule.Source && a.At == b.At && a.For == b.For
}
func sameRule(a, b *Rule) bool { return sameWording(a, b) && sameMeaning(a, b) }

func sameMeaning(a, b *Rule) bool {
	samePay := func(currency string) bool { return a.Pays.Get(currency).Source == b.Pays.Get(currency).Source }
	return a.At == b.At && a.For == b.For && a.Claim == b.Claim && a.Owes == b.Owes && a.Outcome == b.Outcome &&
		a.When.Source == b.When.Source && a.Each.Source == b.Each.Source && a.Where.Source == b.Where.Source &&
		slices.Equal(a.Pays.Names(), b.Pays.Names()) &&
		!slices.ContainsFunc(a.Pays.Names(), func(currency string) bool { return !samePay(currency) })
}

func freshKey(r *Rule, taken map[string]bool) string {
	key := names.Key(r.Rule.Source)
	for n := 2; taken[key]; n++ {
		key = names.Key(r.Rule.Source) + " " + strconv.Itoa(n)
	}
	taken[key] = true
	return key
}
