package formula

import (
	"math"
	"slices"
	"time"

	"github.com/expr-lang/expr/ast"

	"skald/events"
	"skald/internal/rules/scoreboard"
)

// The types that only a campaign's formulas have.
const (
	Player Type = "player"
	Team   Type = "team"
	Result Type = "result" // one holder's part in a game, a forfeit or a bye

	// season is what a bare word of a campaign's formula belongs to.
	season Type = "season"
)

// accountHolders are the types that "me" can be.
var accountHolders = map[Type]bool{Player: true, Team: true, RosterUnit: true}

// The kinds of name that only a campaign's formulas quote.
const (
	Currency  Noun = "currency"
	ClaimName Noun = "claim"
	TitleName Noun = "title"
	// anyName is checked against no list: a thing's name, or a counter of whatever scenario.
	anyName Noun = "name"
)

// Asked is what a campaign's formula is asked about.
type Asked struct {
	Season   *scoreboard.Season
	Rankings Rankings
	Holder   *scoreboard.Holder // me
	Opponent *scoreboard.Holder
	Part     *scoreboard.Part // game
	Amount   int              // of a claim
	// Roll gives the face of the rule's next die.
	Roll func(sides int) int
	// Incomes has the formula of each land's, by its id.
	Incomes map[string]*Expr

	incomes map[*scoreboard.Land]Value // as they have come out
}

// Rankings answers for the standings and the titles, which are formulas themselves.
type Rankings interface {
	// Rank returns a holder's rank in a title, or with "" in the standings. It is 0 for one who is not in it.
	Rank(title string, h *scoreboard.Holder) int
	// Level reports whether the ranking that is being worked out has not yet told two holders apart.
	Level(a, b *scoreboard.Holder) bool
}

// nobody stands in for the opponent of a bye, and for the team of a player without one.
var (
	nobody   = &scoreboard.Holder{}
	noResult = &scoreboard.Part{Game: &scoreboard.Game{Kind: scoreboard.Bye}, Holder: nobody}
)

func ofHolder(h *scoreboard.Holder) Value {
	if h == nil {
		h = nobody
	}
	return Value{ref: h}
}

// Holder returns the player, team or unit that a value is, or nil.
func (v Value) Holder() *scoreboard.Holder { return as[*scoreboard.Holder](v) }

// Wording makes a template that says just what it is given.
func Wording(text string) Template {
	return Template{Source: text, literals: []events.Text{events.Literal(text)}}
}

// aboutSeason compiles the names whose meaning depends on where a campaign's formula stands.
func (c compiler) aboutSeason(name string, args []ast.Node) (node, error) {
	var here bool
	var meaning node
	switch name {
	case "me":
		here, meaning = c.scope.Holder != "", node{typ: c.scope.Holder, eval: func(e *Env) Value { return ofHolder(e.Holder) }}
	case "game":
		here, meaning = c.scope.Game, node{typ: Result, eval: func(e *Env) Value { return Value{ref: e.Part} }}
	case "opponent":
		here, meaning = c.scope.Game, node{typ: Player, eval: func(e *Env) Value { return ofHolder(e.Opponent) }}
	case "amount":
		here, meaning = c.scope.Claim, node{typ: Number, eval: func(e *Env) Value { return whole(e.Amount) }}
	case "it":
		here, meaning = c.scope.It != "", node{typ: c.scope.It, eval: func(e *Env) Value { return e.It }}
	case "d":
		return c.dice(args)
	case "date":
		return date(args)
	case "elo":
		return ofNumbers(2, elo)(c, name, args)
	default:
		return c.ask(constant(season, Value{}), name, args)
	}
	if !here || args != nil {
		return node{}, mistake("there is no %q here", name).Try("%s", whereItIs[name])
	}
	return meaning, nil
}

var whereItIs = map[string]string{
	"me":       "This formula is about the whole season.",
	"game":     "It is for a rule at a game, a bye or a forfeit. Earlier ones are in me.games.",
	"opponent": "It is for a rule at a game or a forfeit. Earlier ones are in me.opponents.",
	"amount":   "It is for a rule about a claim.",
	"it":       `"it" is the item that "each" yields. For the item of a list, begin with a dot: any(me.games, .won).`,
}

// elo is the score, out of 100, that a player of one rating is expected to make against one of another.
func elo(_ *Env, ratings []int) Value {
	gap := float64(ratings[1]-ratings[0]) / scale
	return Value{n: int(math.Round(100 * scale / (1 + math.Pow(10, gap/400))))}
}

// date compiles date('2026-03-01') to the count that "day" then has.
func date(args []ast.Node) (node, error) {
	if len(args) == 1 {
		if literal, quoted := args[0].(*ast.StringNode); quoted {
			if _, err := time.Parse(time.DateOnly, literal.Value); err == nil {
				return constant(Number, whole(scoreboard.Time{Day: literal.Value}.Days())), nil
			}
		}
	}
	return node{}, mistake("date takes one day, in quotes").Try("Write date('2026-03-01').")
}

const mostDice, mostSides = 100, 1000

// dice compiles d(6), or d(2, 6) for two dice added up.
func (c compiler) dice(args []ast.Node) (node, error) {
	if !c.scope.Dice {
		return node{}, mistake("no dice are rolled here").Try("They belong in a rule's when, where or pays.")
	}
	if len(args) == 1 {
		args = []ast.Node{&ast.IntegerNode{Value: 1}, args[0]}
	}
	for i, most := range []int{mostDice, mostSides}[:min(2, len(args))] {
		if n, isNumber := args[i].(*ast.IntegerNode); isNumber && (n.Value < 1 || n.Value > most) {
			return node{}, mistake("%d will not do in d()", n.Value).
				Try("Roll up to %d dice, of up to %d sides.", mostDice, mostSides)
		}
	}
	c.uses["d"] = true
	return ofNumbers(2, func(e *Env, n []int) Value {
		count, sides := n[0]/scale, n[1]/scale
		if count > mostDice || sides < 1 || sides > mostSides {
			return e.fail("it asks for over 100 dice, or for a die that has not 1 to 1,000 sides")
		}
		total := 0
		for i := 0; i < count && e.step(budget/(10*mostDice)); i++ {
			total += e.Roll(sides)
		}
		return whole(total)
	})(c, "d", args)
}

var seasonWords = map[string]word{
	"round": plain(Number, func(e *Env, _ any) Value { return whole(e.Season.Now.Round) }),
	"stage": plain(Number, func(e *Env, _ any) Value { return whole(e.Season.Now.Stage) }),
	"players": plain(listOf(Player), func(e *Env, _ any) Value {
		return list(e, e.Season.Players, func(h *scoreboard.Holder) bool { return !h.Dropped })
	}),
	"teams": plain(listOf(Team), func(e *Env, _ any) Value {
		return list(e, e.Season.Teams, func(team *scoreboard.Holder) bool {
			return slices.ContainsFunc(e.Season.Players, func(h *scoreboard.Holder) bool { return h.MemberOf == team })
		})
	}),
	"lands": plain(listOf(Land), func(e *Env, _ any) Value { return list(e, e.Season.Map.Lands, everything) }),
	"day":   plain(Number, func(e *Env, _ any) Value { return whole(e.Season.Now.Days()) }),
}
