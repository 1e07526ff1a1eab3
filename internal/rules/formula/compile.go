package formula

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"

	"skald/internal/fault"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
)

// compiler turns a syntax tree into closures. Whatever it does not list is refused.
type compiler struct {
	*Language
	scope Scope
	uses  map[string]bool
}

func (c compiler) compile(tree ast.Node) (node, error) {
	compiled, err := c.translate(tree)
	if err == nil && c.Seasons {
		compiled = c.traced(tree, compiled)
	}
	return compiled, err
}

func (c compiler) translate(tree ast.Node) (node, error) {
	switch n := tree.(type) {
	case *ast.IntegerNode:
		return numberLiteral(float64(n.Value))
	case *ast.FloatNode:
		return numberLiteral(n.Value)
	case *ast.BoolNode:
		return constant(Test, truth(n.Value)), nil
	case *ast.StringNode:
		return wordLiteral(n.Value, []string{n.Value}), nil
	case *ast.ArrayNode:
		return c.listLiteral(n)
	case *ast.UnaryNode:
		return c.unary(n)
	case *ast.BinaryNode:
		return c.binary(n)
	case *ast.ConditionalNode:
		return c.conditional(n)
	case *ast.PointerNode:
		if c.scope.item != "" && n.Name == "" {
			return node{typ: c.scope.item, eval: func(e *Env) Value { return e.item }}, nil
		}
	case *ast.IdentifierNode:
		return c.bare(n.Value, nil)
	case *ast.BuiltinNode:
		return c.bare(n.Name, n.Arguments)
	case *ast.MemberNode:
		return c.member(n, nil)
	case *ast.CallNode:
		switch callee := n.Callee.(type) {
		case *ast.IdentifierNode:
			return c.bare(callee.Value, n.Arguments)
		case *ast.MemberNode:
			return c.member(callee, n.Arguments)
		}
	}
	return node{}, mistake("a formula cannot hold %s", fault.Quote(tree.String())).
		Try("Use only the words and operators of the manual.")
}

// typed compiles a part that must have a type.
func (c compiler) typed(tree ast.Node, want Type) (node, error) {
	compiled, err := c.compile(tree)
	if err == nil && !compiled.fits(want) {
		err = c.misfit(strings.ReplaceAll(tree.String(), `"`, "'"), compiled.typ, want)
	}
	return compiled, err
}

func constant(typ Type, value Value) node {
	return node{typ: typ, eval: func(*Env) Value { return value }}
}

func wordLiteral(text string, choices []string) node {
	literal := constant(Word, Value{ref: text})
	literal.choices = choices
	return literal
}

func numberLiteral(f float64) (node, error) {
	hundredths := math.Round(f * scale)
	if hundredths > largest || math.Abs(hundredths-f*scale) > 1e-6 {
		return node{}, mistake("%v is too large, or has more than two decimals", f)
	}
	return constant(Number, Value{n: int(hundredths)}), nil
}

// bare compiles a name that stands by itself, with any arguments.
func (c compiler) bare(name string, args []ast.Node) (node, error) {
	if function, known := functions[name]; known {
		return function(c, name, args)
	}
	if c.Seasons {
		return c.aboutSeason(name, args)
	}
	me := node{typ: Side, eval: func(e *Env) Value { return Value{ref: e.Me} }}
	switch {
	case args != nil:
	case name == "me" && c.scope.Me:
		return me, nil
	case name == "enemy" && c.scope.Me:
		return c.ask(me, name, nil)
	case name == "it" && c.scope.It != "":
		return node{typ: c.scope.It, eval: func(e *Env) Value { return e.It }}, nil
	case name == "me" || name == "enemy":
		return node{}, mistake("this formula is about the whole game, so it has no %q", name).
			Try("Ask about the sides: any(sides, .wiped).")
	case name == "it" && c.scope.item != "":
		return node{}, mistake(`there is no "it" here`).
			Try("For the item of this list, begin with a dot: any(me.units, .destroyed).")
	case name == "it":
		return node{}, mistake(`there is no "it" here`).Try(`"it" is the item that "each" yields.`)
	case name == "option":
		return node{}, mistake("which option?").Try("Write option.rounds, or option['two-words'].")
	}
	return c.ask(constant(game, Value{}), name, args)
}

func (c compiler) member(n *ast.MemberNode, args []ast.Node) (node, error) {
	property, named := n.Property.(*ast.StringNode)
	if !named {
		return node{}, mistake("a formula cannot pick from a list, as %s does", fault.Quote(n.String()))
	}
	if owner, ok := n.Node.(*ast.IdentifierNode); ok && owner.Value == "option" && !c.Seasons {
		return c.option(property.Value)
	}
	self, err := c.compile(n.Node)
	if err != nil {
		return node{}, err
	}
	return c.ask(self, property.Value, args)
}

func (c compiler) option(name string) (node, error) {
	option, known := c.Options[name]
	switch {
	case !known:
		return node{}, names.Unknown("option", name, slices.Sorted(maps.Keys(c.Options)))
	case option.Choices == nil:
		return constant(Number, whole(option.Number)), nil
	}
	return wordLiteral(option.Word, option.Choices), nil
}

// ask compiles a word of the vocabulary, a key or a term.
func (c compiler) ask(self node, name string, args []ast.Node) (node, error) {
	w, err := c.lookUp(self.typ, name)
	if err != nil {
		return node{}, err
	}
	arguments, err := c.arguments(name, w, args)
	if err != nil {
		return node{}, err
	}
	if !c.Seasons && slices.Contains(controlWords, name) && c.Names[Controlled] == nil {
		return node{}, mistake("%s is asked, but nothing gives control of a place", name).Try("Add a control mechanism.")
	}
	c.uses[name] = true
	c.noteReach(self.typ, name)
	maps.Copy(c.uses, w.uses)
	choices := w.choices
	if self.typ == Unit && name == "type" {
		choices = c.Names[UnitType]
	}
	return node{typ: w.gives, choices: choices, eval: func(e *Env) Value {
		e.steps++
		return w.answer(e, self.eval(e), arguments(e))
	}}, nil
}

func (c compiler) lookUp(owner Type, name string) (word, error) {
	// A file's own terms come first, so that a word which a later Skald adds breaks no stored file.
	if c.Terms[owner][name] != nil {
		return c.term(owner, name)
	}
	if w, builtIn := vocabulary[owner][name]; builtIn {
		return w, nil
	}
	if choices, isKey := c.Keys[name]; isKey && owner == Unit {
		return keyWord(name, choices), nil
	}
	if cure := c.instead(owner, name); cure != "" {
		return word{}, fault.New(fault.UnknownName, "no word of a %s is called %s", owner, fault.Quote(name)).Try("%s", cure)
	}
	return word{}, names.Unknown("word of a "+string(owner), name, c.wordsOf(owner))
}

func keyWord(key string, choices []string) word {
	if choices != nil {
		return word{gives: Word, choices: choices, answer: func(_ *Env, self Value, _ []Value) Value {
			return Value{ref: as[*board.Piece](self).Keys[key]}
		}}
	}
	return word{gives: Number, answer: func(_ *Env, self Value, _ []Value) Value {
		n, _ := strconv.Atoi(as[*board.Piece](self).Keys[key]) // one left out is 0
		return whole(n)
	}}
}

// arguments checks what a word is given: quoted names, or else one value.
func (c compiler) arguments(name string, w word, args []ast.Node) (func(*Env) []Value, error) {
	takesSome := w.names != "" || w.takes != nil
	switch {
	case !takesSome && len(args) > 0:
		return nil, mistake("%s takes nothing in brackets", name)
	case takesSome && (len(args) == 0 || len(args) > 1 && !w.several):
		return nil, mistake("%s takes one thing in brackets", name)
	}

	var quoted []Value
	for _, arg := range args {
		literal, isQuoted := arg.(*ast.StringNode)
		if !isQuoted || w.names == "" {
			return c.valueArgument(name, w, arg)
		}
		if w.names != anyName && !slices.Contains(c.Names[w.names], literal.Value) {
			return nil, names.Unknown(string(w.names), literal.Value, c.Names[w.names])
		}
		quoted = append(quoted, Value{ref: literal.Value})
		c.uses[literal.Value] = true
	}
	return func(*Env) []Value { return quoted }, nil
}

func (c compiler) valueArgument(name string, w word, arg ast.Node) (func(*Env) []Value, error) {
	if w.takes == nil {
		return nil, mistake("%s takes the name of a %s, in quotes", name, w.names)
	}
	value, err := c.compile(arg)
	if err == nil && !slices.Contains(w.takes, value.typ) {
		err = mistake("%s takes a %s, not a %s", name, w.takes[0], value.typ)
	}
	return func(e *Env) []Value { return []Value{value.eval(e)} }, err
}
