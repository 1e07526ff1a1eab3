package formula

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/parser"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

// longestSource also bounds how deep a formula can nest.
const longestSource = 500

// Noun is a kind of name that a formula may quote.
type Noun string

// The kinds of name, as a message calls them.
const (
	Trait        Noun = "type, flag or state"
	UnitType     Noun = "unit type"
	StateName    Noun = "state"
	KeyName      Noun = "key of a unit"
	Role         Noun = "role"
	PlayerOption Noun = "option that names a player"
	StreakName   Noun = "streak"
	Controlled   Noun = "kind of place that can be controlled"
	Counter      Noun = "counter"
	Edge         Noun = "edge"
	PlaceName    Noun = "place or kind of place"
	MarkerName   Noun = "marker or kind of marker"
	PlaceKind    Noun = "kind of place"
	MarkerKind   Noun = "kind of marker"
	CardName     Noun = "card"
	Choice       Noun = "choice, written name=value"
	TableName    Noun = "dice table"
)

// Language is the vocabulary with the names and terms of one scenario, or of one campaign.
type Language struct {
	// Seasons picks the vocabulary for campaigns.
	Seasons bool
	Names   map[Noun][]string
	// Keys are the units' further keys, each with its choices; none for a number.
	Keys    map[string][]string
	Options map[string]Option
	Terms   map[Type]map[string]*Term
}

// Option is the value of a scenario's option in this game.
type Option struct {
	Number  int
	Word    string
	Choices []string // none for a number
}

// Scope says what a formula may speak of, beside the game.
type Scope struct {
	Me bool
	It Type
	// In a campaign's formula: what "me" is, and whether there is a game, a claim or dice.
	Holder            Type
	Game, Claim, Dice bool

	item Type
}

// Bind checks a formula, which must give one of the wanted types, and makes it ready.
func (l *Language) Bind(x *Expr, scope Scope, wanted ...Type) error {
	if !x.Given() {
		return nil
	}
	compiled, err := l.compileSource(x.Source, scope)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(wanted, compiled.fits) {
		return mistake("%s gives a %s where a %s is needed", fault.Quote(x.Source), compiled.typ, wanted[0])
	}
	x.node = compiled
	return nil
}

func (n node) fits(want Type) bool { return n.typ == want || want == List && n.typ.Item() != "" }

func (l *Language) compileSource(source string, scope Scope) (node, error) {
	if len(source) > longestSource {
		return node{}, fault.New(fault.TooLarge, "a formula has over %d characters", longestSource).
			Try("Name its parts under terms.")
	}
	tree, err := parser.Parse(markItems(names.Straighten(source)))
	if err != nil {
		why, _, _ := strings.Cut(err.Error(), "\n")
		return node{}, mistake("%s is not a formula: %s", fault.Quote(source), why).
			Try("Compare with ==, put names in 'quotes', and close every bracket.")
	}
	c := compiler{l, scope, map[string]bool{}}
	compiled, err := c.compile(tree.Node)
	compiled.uses = c.uses
	return compiled, err
}

// quotedOrLoneDot finds a dot that stands by itself, and the quotes that have to be passed over.
var quotedOrLoneDot = regexp.MustCompile(`'[^']*'|"[^"]*"|[\s(,]\.(?:[\s),]|$)`)

// markItems spells a dot that stands for a list's item as the parser wants it.
func markItems(source string) string {
	return quotedOrLoneDot.ReplaceAllStringFunc(source, func(found string) string {
		if found[0] == '\'' || found[0] == '"' {
			return found
		}
		return strings.Replace(found, ".", "#", 1)
	})
}

func mistake(format string, args ...any) *fault.Error {
	return fault.New(fault.Malformed, format, args...)
}

// wordsOf lists what a value of some type can be asked.
func (l *Language) wordsOf(owner Type) []string {
	known := slices.AppendSeq(slices.Collect(maps.Keys(vocabulary[owner])), maps.Keys(l.Terms[owner]))
	if owner == Unit {
		known = slices.AppendSeq(known, maps.Keys(l.Keys))
	}
	if owner == game {
		known = slices.AppendSeq(append(known, "me", "enemy", "it", "option"), maps.Keys(functions))
	}
	if owner == season {
		known = slices.AppendSeq(slices.AppendSeq(append(known, "d", "date", "elo"), maps.Keys(whereItIs)), maps.Keys(functions))
	}
	slices.Sort(known)
	return known
}

// Words lists the built-in vocabulary for games, each as "unit.models", for the manual to be checked against.
func Words() []string { return wordsIn(gameVocabulary) }

// SeasonWords is Words for campaigns.
func SeasonWords() []string { return wordsIn(seasonVocabulary) }

func wordsIn(words map[Type]map[string]word) (all []string) {
	var bare Language
	for _, owner := range slices.Sorted(maps.Keys(words)) {
		for _, name := range bare.wordsOf(owner) {
			all = append(all, fmt.Sprintf("%s.%s", owner, name))
		}
	}
	return all
}
