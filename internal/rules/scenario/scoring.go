package scenario

import (
	"skald/internal/rules/formula"
	"skald/internal/rules/mechanism"
)

// Selection says for what, and whether, a rule applies.
type Selection struct {
	When  formula.Expr `yaml:"when" doc:"A test that must hold."`
	Each  formula.Expr `yaml:"each" doc:"A list. The rule applies once for each item, which is called it."`
	Where formula.Expr `yaml:"where" doc:"A test that an item must pass."`
}

// ScoreRule is one way to score. It is asked for every player, as me.
type ScoreRule struct {
	Rule formula.Template `yaml:"rule" doc:"The wording of the score line, with formulas in braces."`
	Says string           `yaml:"says" doc:"The rule in words, for scenario show."`
	Selection
	Most   formula.Expr     `yaml:"most" doc:"A number. The player with more than anyone else scores."`
	Points formula.Expr     `yaml:"points" doc:"What it scores, rounded down."`
	Tied   int              `yaml:"tied" doc:"With most: what each of those who tie for most scores."`
	Max    int              `yaml:"max" doc:"The most that the rule gives a player."`
	Cap    string           `yaml:"cap" doc:"The shared cap that it counts towards."`
	Into   string           `yaml:"into" case:"any" doc:"vp (the default) or cp."`
	At     mechanism.Moment `yaml:"at" doc:"The moment at which it is banked. Without one it is worked out afresh after every line."`
	Rounds []int            `yaml:"rounds" doc:"The only rounds in which it scores."`

	// UnitByUnit means that what it gives for a unit changes only when that unit does.
	UnitByUnit bool
}

// The values of ScoreRule.Into.
const (
	VP = "vp"
	CP = "cp"
)

// Cap is a limit that several scoring lines share.
type Cap struct {
	Most  int `yaml:"most" doc:"The most that they give a player in a game."`
	Round int `yaml:"round" doc:"The most that they bank for a player in one round."`
}

// Ending says when the game is over. It is asked after each end-turn.
type Ending struct {
	Says    string       `yaml:"says" doc:"The ending in words."`
	Rounds  formula.Expr `yaml:"rounds" doc:"The last round."`
	When    formula.Expr `yaml:"when" doc:"A test that ends it sooner."`
	Because string       `yaml:"because" doc:"What the result says when that test has ended it."`
}

// Outcome says who wins. Its formulas are about a whole side, as me.
type Outcome struct {
	Says          string         `yaml:"says" doc:"The outcome in words."`
	Rank          []formula.Expr `yaml:"rank" doc:"What is compared, in order. The default is me.vp."`
	Wins          formula.Expr   `yaml:"wins" doc:"A test that the side on top must pass, or it is a draw."`
	Decisive      formula.Expr   `yaml:"decisive" doc:"A test that makes a win decisive."`
	NeverDecisive bool           `yaml:"never-decisive" doc:"No win is decisive, and a result line that says so is refused."`
	MostVP        int            `yaml:"most-vp" doc:"The most VP that all players can have together. A result from paper with more is refused."`
	Counts        string         `yaml:"counts" doc:"What a VP stands for, as the label of a total: Treasures. The default is VP."`
	Ways          []Way          `yaml:"ways" doc:"The ways to win, beside the goals, that totals do not show."`
}

// Goal wins the game at once for the side that meets it.
type Goal struct {
	Name     string           `yaml:"name" doc:"What how= calls it, in a result that is reported afterwards."`
	Says     string           `yaml:"says" doc:"The goal in words."`
	When     formula.Expr     `yaml:"when" doc:"A test about me."`
	At       mechanism.Moment `yaml:"at" doc:"The only moment at which it is asked. Without one it is asked after every line."`
	Because  formula.Template `yaml:"because" doc:"What the result says, with formulas in braces."`
	Decisive bool             `yaml:"decisive" doc:"The win is decisive."`
}

// Pays is what each result pays.
type Pays struct {
	Decisive Purse `yaml:"decisive" doc:"For a decisive win."`
	Victory  Purse `yaml:"victory" doc:"For any other win."`
	Draw     Purse `yaml:"draw" doc:"For a draw."`
}

// Purse is an amount of each currency.
type Purse struct {
	Glory int    `yaml:"glory" doc:"Glory."`
	Loot  int    `yaml:"loot" doc:"Loot."`
	Item  string `yaml:"item" doc:"The name of an item."`
}

var usualPay = Pays{Decisive: Purse{Glory: 2, Loot: 1}, Victory: Purse{Glory: 1}}

// Reward is paid on top of the result, to every player for whom it is above zero.
type Reward struct {
	Rule  formula.Template `yaml:"rule" doc:"The reason that the ledger shows."`
	Says  string           `yaml:"says" doc:"The reward in words."`
	Glory formula.Expr     `yaml:"glory" doc:"A number about me."`
	Loot  formula.Expr     `yaml:"loot" doc:"A number about me."`
}

// Reminder is a rule that players apply themselves.
type Reminder struct {
	At mechanism.Moment `yaml:"at" doc:"start: show it only until the first turn ends."`
	Selection
	Say  formula.Template `yaml:"say" doc:"The wording, with formulas in braces."`
	Says string           `yaml:"says" doc:"The rule in general words, for scenario show, if say names a player or a piece."`
}

// Debt is dice that the scenario calls for. It is listed until they are recorded, and holds nothing up.
type Debt struct {
	Selection
	What formula.Template `yaml:"what" doc:"What is owed, with formulas in braces."`
	Line formula.Template `yaml:"line" doc:"The line that settles it, likewise."`
}

// Select calls found once for each item to which the rule applies, with it as
// env's "it"; without "each", once if the rule applies at all.
func (s *Selection) Select(env *formula.Env, found func()) {
	env.It = formula.Value{}
	env.Forget()
	if !env.Allows(&s.When) {
		return
	}
	if !s.Each.Given() {
		found()
		return
	}
	for _, env.It = range env.List(&s.Each) {
		env.Forget()
		if env.Allows(&s.Where) {
			found()
		}
	}
}
