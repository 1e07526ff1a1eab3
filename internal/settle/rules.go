package settle

import (
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/formula"
	"skald/internal/rules/game"
	"skald/internal/rules/scoreboard"
)

// subject is one whom a rule is asked about.
type subject struct {
	holder  *scoreboard.Holder
	part    *scoreboard.Part // at a game, a forfeit or a bye
	claimed int              // at a claim between games

	it    formula.Value // what a list yields, or the land that a roll or an offer is for
	item  string        // its id
	named string        // what the player calls any item that is given
}

// cast is everyone whom a moment is about.
type cast struct{ players, teams, units []subject }

func (c cast) of(kind string) []subject {
	switch kind {
	case plan.ForTeam:
		return c.teams
	case plan.ForUnit:
		return c.units
	}
	return c.players
}

// payment is what a rule gives a subject, before any cap.
type payment struct {
	subject
	rule *plan.Rule // nil for a scenario's reward
	key  string
	owes string // a table, in place of a reward
	events.Reward
	trace *formula.Trace
}

func (r *run) applyToEveryone(moment plan.Moment) {
	var everyone cast
	for _, player := range r.board.Active() {
		everyone.players = append(everyone.players, subject{holder: player})
		for _, unit := range r.board.UnitsOf(player.Player) {
			if unit.Serves() {
				everyone.units = append(everyone.units, subject{holder: unit})
			}
		}
	}
	for _, team := range r.teamsWithPlayers() {
		everyone.teams = append(everyone.teams, subject{holder: team})
	}
	r.ranks = nil
	if r.version.AsksRank() {
		r.noteAllRanks()
	}
	r.applyAll(moment, everyone)
}

func (r *run) applyAll(moment plan.Moment, about cast) {
	r.apply(moment, about, func(*plan.Rule) bool { return true })
}

// apply goes through a moment's rules in order. Each is asked of everyone before
// it pays anyone, so that a later rule sees its pay and no player gains by being first.
func (r *run) apply(moment plan.Moment, about cast, wanted func(*plan.Rule) bool) {
	for _, rule := range r.stage().Due {
		if rule.At != moment || !wanted(rule) {
			continue
		}
		var payments []payment
		for _, s := range about.of(rule.For) {
			payments = append(payments, r.askRule(rule, s)...)
		}
		for _, p := range payments {
			r.pay(p)
		}
	}
}

func (r *run) env(s subject) *formula.Env {
	env := &formula.Env{Asked: formula.Asked{Season: r.board, Rankings: r, Holder: s.holder, Part: s.part, Amount: s.claimed}}
	env.Incomes = r.version.Map.Incomes
	env.It = s.it
	if s.part != nil && len(s.part.Against) > 0 {
		env.Opponent = s.part.Against[0].Holder
	}
	return env
}

// askRule gives nothing if a formula fails: the organiser is told, and can amend it.
func (r *run) askRule(rule *plan.Rule, s subject) (payments []payment) {
	if rule.Claim != "" && s.part != nil {
		s.claimed = s.part.Counters[rule.Claim]
	}
	if rule.Outcome != "" && rule.Outcome != s.part.Outcome() || rule.Claim != "" && s.claimed <= 0 {
		return nil
	}
	env, p := r.env(s), payment{subject: s, rule: rule, key: r.version.Key(rule)}
	env.Roll = r.diceFor(p)
	if r.working != nil {
		env.Trace = &formula.Trace{}
	}
	items := []formula.Value{{}}
	switch {
	case !env.Allows(&rule.When):
		items = nil
	case rule.Each.Given():
		items = env.List(&rule.Each)
	}
	shared, seen := env.Trace, map[string]int{}
	for _, item := range items {
		if rule.Each.Given() {
			p.it, p.item = item, itemKey(item, seen)
			env.It, env.Roll, env.Trace = item, r.diceFor(p), shared.Fork()
		}
		if env.Allows(&rule.Where) {
			payments = append(payments, purse(env, p)...)
		}
	}
	if r.failed(env, rule.Rule.Source, s.holder) {
		return nil
	}
	return payments
}

// itemKey tells the items of a list apart, even one that comes twice.
func itemKey(item formula.Value, seen map[string]int) string {
	id := item.ID()
	seen[id]++
	if seen[id] > 1 || id == "" {
		return id + "#" + strconv.Itoa(seen[id])
	}
	return id
}

func purse(env *formula.Env, p payment) (payments []payment) {
	for currency, amount := range p.rule.Pays.All() {
		if p.named != "" && strings.HasPrefix(currency, game.Item) {
			currency = game.Item + p.named
		}
		p.Currency, p.Amount = currency, env.Whole(amount)
		if p.Amount != 0 {
			p.Reason, p.trace = env.Say(&p.rule.Rule), env.Trace
			payments = append(payments, p)
		}
	}
	p.owes = p.rule.Owes
	if p.owes != "" {
		p.Reason = env.Say(&p.rule.Rule)
		payments = append(payments, p)
	}
	return payments
}

// pay makes an entry due, as far as the caps allow.
func (r *run) pay(p payment) {
	if p.owes != "" {
		r.owe(p)
		return
	}
	p = r.fitLand(r.fitUnit(p))
	uncapped := p.Amount
	p.Amount = r.withinCaps(p)
	if p.Amount == 0 {
		return
	}
	c := r.step.cause
	entry := events.LedgerPosted{
		Player: p.holder.Player, Team: p.holder.Team, Unit: p.holder.Unit, Kind: events.RewardEntry, Reward: p.Reward,
		Game: c.game, Round: c.round, Cause: c.name, Rule: p.key, For: p.item,
	}
	scoreboard.Put(r.journal(), r.due, c.key(), append(r.due[c.key()], entry))
	r.board.Post(p.holder, p.Currency, p.Amount, entry.Kind)
	r.build(p)
	if p.part != nil {
		p.part.Paid = append(p.part.Paid, p.Reward)
	}
	if r.working != nil {
		*r.working = append(*r.working, r.workingOf(entry, p, uncapped))
	}
}
