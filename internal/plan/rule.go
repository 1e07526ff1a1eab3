package plan

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"skald/internal/rules/datafile"
	"skald/internal/rules/formula"
	"skald/internal/rules/game"
	"skald/internal/rules/scoreboard"
)

// Moment is when a rule is applied.
type Moment string

// The moments.
const (
	AtJoin       Moment = "join"
	AtGame       Moment = "game"
	AtBye        Moment = "bye"
	AtForfeit    Moment = "forfeit"
	AtClaim      Moment = "claim"
	AtRoundClose Moment = "round-close"
	AtStageClose Moment = "stage-close"
	AtFinish     Moment = "finish"
)

// moments says what a rule's formulas may speak of at each.
var moments = map[Moment]formula.Scope{
	AtJoin: {}, AtGame: {Game: true}, AtBye: {Game: true}, AtForfeit: {Game: true},
	AtClaim: {Claim: true}, AtRoundClose: {}, AtStageClose: {}, AtFinish: {},
}

// Whom a rule or a title can be for.
const (
	ForPlayer = "player"
	ForTeam   = "team"
	ForUnit   = "unit"
)

var holderKinds = []string{ForPlayer, ForTeam}

// Rule says what is due to a holder at some moment.
type Rule struct {
	Rule  formula.Template `yaml:"rule" doc:"What the ledger calls it. A formula in braces is filled in."`
	At    Moment           `yaml:"at" doc:"join, game (the default), bye, forfeit, claim, round-close, stage-close or finish."`
	For   string           `yaml:"for" case:"any" doc:"Who me is: a player (the default), a team or a unit."`
	Claim string           `yaml:"claim" case:"any" doc:"The claim that it pays for, in a game or between games."`
	When  formula.Expr     `yaml:"when" doc:"A test that must hold."`
	Each  formula.Expr     `yaml:"each" doc:"A list. The rule is applied to each item, as it."`
	Where formula.Expr     `yaml:"where" doc:"A test that the item must pass."`
	Effects
	Most Caps `yaml:"most" doc:"The most that this rule pays a holder, in each currency."`

	// Outcome keeps a short form to the results that came out so.
	Outcome string
	// Key is what the ledger knows the rule of a table or an offer by.
	Key string
}

// Purse is amounts by currency.
type Purse struct{ datafile.Map[formula.Expr] }

// Caps are the most that is paid in some periods.
type Caps struct {
	Game   formula.Expr `yaml:"game" doc:"For one game, or one claim."`
	Day    formula.Expr `yaml:"day" doc:"On one day."`
	Week   formula.Expr `yaml:"week" doc:"From a Monday to its Sunday."`
	Month  formula.Expr `yaml:"month" doc:"In a month of the calendar."`
	Round  formula.Expr `yaml:"round" doc:"In a round."`
	Stage  formula.Expr `yaml:"stage" doc:"In a stage."`
	Season formula.Expr `yaml:"season" doc:"In all."`
}

// Cap is the most that is paid in one kind of period.
type Cap struct {
	Period string
	Most   *formula.Expr
}

// Given lists the caps that the file sets.
func (c *Caps) Given() (caps []Cap) {
	if c == nil {
		return nil
	}
	for _, each := range [...]Cap{
		{"game", &c.Game}, {"day", &c.Day}, {"week", &c.Week}, {"month", &c.Month},
		{"round", &c.Round}, {"stage", &c.Stage}, {"season", &c.Season},
	} {
		if each.Most.Given() {
			caps = append(caps, each)
		}
	}
	return caps
}

func (c checker) rule(site datafile.Site, r *Rule) {
	site.Need("rule")
	if r.Owes == "" {
		site.Need("pays")
	}
	r.At, r.For = Moment(strings.ToLower(string(r.At))), cmp.Or(r.For, ForPlayer)
	site.Key("at").OneOf("moment", string(r.At), sortedKeys(moments))
	site.Key("for").OneOf("holder", r.For, append([]string{ForUnit}, holderKinds...))
	c.ruleClaim(site, r)
	r.At = cmp.Or(r.At, AtGame)

	scope, known := moments[r.At]
	scope.Holder = typeOf[r.For]
	if !known || scope.Holder == "" {
		return
	}
	if r.At == AtJoin && r.For == ForTeam {
		site.Key("for").Faultf("Choose another moment.", "a team does not join")
	}
	if r.For == ForUnit && slices.Contains([]Moment{AtJoin, AtBye, AtForfeit, AtClaim}, r.At) {
		site.Key("for").Faultf("Choose another moment.", "a unit has no part in %s", r.At)
	}
	c.asksWhoFought = c.asksWhoFought || r.For == ForUnit && r.At == AtGame
	c.caps(site.Key("most"), &r.Most, scope.Holder)
	scope.Claim, scope.Dice = r.Claim != "", true
	c.bind(site.Key("when"), &r.When, scope, formula.Test)
	c.bind(site.Key("each"), &r.Each, scope, formula.List)
	scope.It = r.Each.Type().Item()
	if r.Each.Given() && scope.It == "" {
		return // all that follows would be at fault too
	}
	if r.Where.Given() && !r.Each.Given() {
		site.Key("where").Faultf(`Add "each", or write "when".`, `"where" picks from a list, and there is none`)
	}
	c.bind(site.Key("where"), &r.Where, scope, formula.Test)
	c.effects(site, &r.Effects, scope)
	scope.Dice = false
	site.Key("rule").Fault(c.language.BindTemplate(&r.Rule, scope))
}

// ruleClaim gives a rule about a claim the moment at which that claim is made.
func (c checker) ruleClaim(site datafile.Site, r *Rule) {
	site.Key("claim").OneOf("claim", r.Claim, c.Claims.Names())
	claim := c.Claims.Get(r.Claim)
	if claim == nil {
		if r.At == AtClaim {
			site.Need("claim")
		}
		return
	}
	made := map[string]Moment{InGame: AtGame, BetweenGames: AtClaim}[claim.Made]
	if r.At != "" && r.At != AtClaim && r.At != made {
		site.Key("at").Faultf("Leave at out. At other moments, ask me.claimed('"+r.Claim+"').", "%s is not claimed at %s", r.Claim, r.At)
	}
	r.At = made
}

func (c checker) caps(site datafile.Site, caps *Caps, holder formula.Type) {
	for _, each := range caps.Given() {
		c.bind(site.Key(each.Period), each.Most, formula.Scope{Holder: holder}, formula.Number)
	}
}

func (c checker) purse(site datafile.Site, purse *Purse, scope formula.Scope) {
	if purse == nil {
		return
	}
	for currency, amount := range purse.All() {
		known, payee := c.AllCurrencies(), payee{scope.Holder, currency}
		if scope.Holder == formula.RosterUnit {
			known, payee.holder = slices.Concat(known, c.Units.Currencies, statuses), formula.Player
		}
		if item, isItem := strings.CutPrefix(currency, game.Item); isItem {
			checkName(site.Key(currency), "an item's name", item)
		} else if trait, isTrait := strings.CutPrefix(currency, scoreboard.Trait); isTrait && scope.Holder == formula.RosterUnit {
			checkName(site.Key(currency), "a trait's name", trait)
		} else if bonus, isBonus := strings.CutPrefix(currency, scoreboard.Bonus); isBonus {
			c.bonus(site.Key(currency), bonus, scope)
		} else {
			site.Key(currency).OneOf("currency", cmp.Or(currency, " "), known)
		}
		if n, err := strconv.ParseFloat(amount.Source, 64); err == nil && n != math.Trunc(n) {
			site.Key(currency).Faultf("Count in smaller units: double every amount, for halves.",
				"the ledger keeps whole numbers, and %s is none", amount.Source)
		}
		c.bind(site.Key(currency), amount, scope, formula.Number)
		c.paid[payee] = true
	}
}

// bonus checks one that is paid. Only pay is worked out where there are dice, so no price passes.
func (c checker) bonus(site datafile.Site, name string, scope formula.Scope) {
	if scope.It != formula.Land || !scope.Dice {
		site.Faultf("Pay it in an offer or a table for: land, or in a rule with each: me.lands.", "no land is paid here")
	}
	site.OneOf("bonus of the map", cmp.Or(name, " "), c.Map.AllBonuses())
}
