package settle

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/formula"
	"skald/internal/rules/scoreboard"
	"skald/internal/state"
)

// Quote is what an offer would cost now, for a player or for one of their units or lands.
type Quote struct {
	Offer     string
	Unit, For string
	Price     []Charge
	// Refusal says why it cannot be had at any price, if it cannot.
	Refusal events.Text
}

// Charge is one part of a price, with what its payer has.
type Charge struct {
	Payer           scoreboard.HolderID
	Currency        string
	Amount, Balance int
}

// OfferCause names what follows from the purchase that an event records.
func OfferCause(seq uint64) string { return offerPrefix + strconv.FormatUint(seq, 10) }

// IsOfferCause reports whether a cause is a purchase.
func IsOfferCause(cause string) bool { return strings.HasPrefix(cause, offerPrefix) }

const offerPrefix = "offer-"

// Quotes prices one of the offers in force for all that it could be bought for.
func Quotes(season *state.Season, player events.PlayerID, id string) []Quote {
	return ask(season, func(r *run) (quotes []Quote) {
		r.suppose(len(r.steps), func() {
			r.enter(r.present())
			for _, target := range r.targetsOf(r.version.Offers.Get(id).For, r.board.Player(player)) {
				quotes = append(quotes, r.quote(season, id, target))
			}
		})
		return quotes
	})
}

// QuoteRecruit prices an offer for a unit that is not on the roster yet.
func QuoteRecruit(season *state.Season, player events.PlayerID, id string, sheet events.RosterUnit) Quote {
	return ask(season, func(r *run) (quote Quote) {
		r.suppose(len(r.steps), func() {
			r.enter(r.present())
			unit := r.board.Holder(scoreboard.UnitID(player, sheet.ID))
			scoreboard.Set(r.journal(), &unit.Sheet, sheet)
			quote = r.quote(season, id, subject{holder: unit})
		})
		return quote
	})
}

// Taken counts a player's purchases that go towards an offer's limit.
func Taken(season *state.Season, player events.PlayerID, id string) int {
	return ask(season, func(r *run) int {
		return r.bought[boughtKey{player, cmp.Or(r.versions.Latest().Offers.Get(id).Group, id)}]
	})
}

type boughtKey struct {
	player events.PlayerID
	group  string
}

// targetsOf lists what a player could buy an offer for.
func (r *run) targetsOf(kind string, player *scoreboard.Holder) (targets []subject) {
	switch kind {
	case plan.ForPlayer:
		targets = []subject{{holder: player}}
	case plan.ForLand:
		for _, land := range r.version.Map.Board.Lands {
			targets = append(targets, subject{holder: player, it: formula.OfLand(land), item: land.ID})
		}
	case plan.ForUnit:
		for _, unit := range r.board.UnitsOf(player.Player) {
			if unit.Listed {
				targets = append(targets, subject{holder: unit})
			}
		}
	}
	return targets
}

func (r *run) quote(season *state.Season, id string, target subject) Quote {
	offer, holder, env := r.version.Offers.Get(id), target.holder, r.env(target)
	quote := Quote{Offer: id, Unit: holder.Unit, For: target.item}
	for currency, cost := range offer.Costs.All() {
		// A price is rounded up, so that nothing is free for being cheap.
		if amount := (env.Hundredths(cost) + plan.Hundredths - 1) / plan.Hundredths; amount > 0 {
			payer := r.accountHolder(holder, currency).HolderID
			quote.Price = append(quote.Price, Charge{payer, currency, amount, season.BalanceOf(payer, currency)})
		}
	}
	refused := slices.IndexFunc(offer.Refuse, func(refusal plan.Refusal) bool { return env.Test(&refusal.When) })
	switch {
	case holder.Unit != "" && holder.Status() == scoreboard.Dead && offer.Pays.Get(scoreboard.Dead) == nil:
		quote.Refusal = holder.Label() + " is dead"
	case !offer.Of.Has(holder.Sheet) || !offer.AlsoOf.Has(holder.Sheet):
		quote.Refusal = events.Literal(offer.Name) + " is not for a unit like " + holder.Label()
	case offer.GivesLand && r.board.Landlord(holder) == nil:
		quote.Refusal = "teams hold the lands here, and " + holder.Label() + " is in none"
	case offer.GivesLand && r.board.Holds(holder, r.version.Map.Land(target.item)):
		quote.Refusal = events.Literal(r.version.Map.Land(target.item).Name) + " is " + r.board.Landlord(holder).Label() + "'s already"
	case refused >= 0:
		quote.Refusal = env.Say(&offer.Refuse[refused].Because)
	}
	if err := env.Err(); err != nil {
		quote.Refusal = events.Literal(err.Error())
	}
	return quote
}

// readOffer gives what was bought by the file as it stood then: no amendment reaches back to a purchase.
func (r *run) readOffer(event *events.Event, e events.OfferTaken) {
	j, version := &r.events.Journal, r.versions.Latest()
	offer := version.Offers.Get(e.Offer)
	if offer == nil {
		return // the file cannot be read
	}
	r.countBought(boughtKey{e.Player, cmp.Or(offer.Group, e.Offer)})
	if e.Recruits {
		scoreboard.Put(j, r.recruited, scoreboard.UnitID(e.Player, e.Unit), event.Seq)
	}
	s := r.stepAt(event.Seq, event.At)
	s.round, s.players = s.Round, []events.PlayerID{e.Player}
	s.cause = cause{name: OfferCause(event.Seq), round: s.round}
	s.play = func() {
		r.version = version
		buyer := subject{holder: r.board.Holder(scoreboard.UnitID(e.Player, e.Unit))}
		for _, target := range r.targetsOf(offer.For, r.board.Player(e.Player)) {
			if target.holder == buyer.holder && target.item == e.For {
				buyer = target
			}
		}
		buyer.named = e.Item
		r.give(offer.Rule, buyer)
		if offer.GivesLand {
			r.handOver(e.For, buyer.holder.HolderID, scoreboard.Bought)
		}
	}
	r.change(j, nil, s)
}

func (r *run) countBought(key boughtKey) {
	scoreboard.Put(&r.events.Journal, r.bought, key, r.bought[key]+1)
}

// readUpgrade takes in a trait that was stored before traits were in the ledger.
func (r *run) readUpgrade(event *events.Event, e events.UnitUpgraded) {
	r.countBought(boughtKey{e.Player, e.Offer})
	s := r.stepAt(event.Seq, event.At)
	s.play = func() {
		r.board.Post(r.board.Holder(scoreboard.UnitID(e.Player, e.Unit)), scoreboard.Trait+e.Upgrade, 1, events.RewardEntry)
	}
	r.change(&r.events.Journal, nil, s)
}

// give applies a rule to one subject.
func (r *run) give(rule *plan.Rule, s subject) {
	for _, p := range r.askRule(rule, s) {
		r.pay(p)
	}
}
