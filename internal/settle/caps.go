package settle

import (
	"skald/internal/plan"
	"skald/internal/rules/scoreboard"
)

// capKey names what one rule, or with none all of them, has paid a holder in one period.
type capKey struct {
	rule, currency string
	holder         *scoreboard.Holder
	kind           string
	period         int
	cause          string
}

// withinCaps returns as much of a payment as its caps have room for, and counts that against them.
func (r *run) withinCaps(p payment) int {
	if p.Amount <= 0 {
		return p.Amount
	}
	amount := p.Amount
	var keys []capKey
	hold := func(rule string, caps *plan.Caps) {
		for _, each := range caps.Given() {
			key, env := r.capKey(rule, p, each.Period), r.env(p.subject)
			if most := env.Whole(each.Most); !r.failed(env, "most: "+each.Period, p.holder) {
				amount = min(amount, max(0, most-r.capped[key]))
				keys = append(keys, key)
			}
		}
	}
	if p.rule != nil {
		hold(p.key, &p.rule.Most)
	}
	hold("", r.version.Most.Get(p.Currency))
	for _, key := range keys {
		scoreboard.Put(r.journal(), r.capped, key, r.capped[key]+amount)
	}
	return amount
}

func (r *run) capKey(rule string, p payment, kind string) capKey {
	key := capKey{rule: rule, currency: p.Currency, holder: p.holder, kind: kind}
	switch now := r.board.Now; kind {
	case "game":
		key.cause = r.step.cause.key()
	case "day":
		key.period = now.Days()
	case "week":
		key.period = now.Week()
	case "month":
		key.period = now.Month()
	case "round":
		key.period = now.Round
	case "stage":
		key.period = now.Stage
	}
	return key
}
