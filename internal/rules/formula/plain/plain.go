// Package plain puts a season's formula into words, for players who will never read one.
package plain

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/parser"

	"skald/internal/rules/names"
)

// Speaker words formulas.
type Speaker struct {
	// Terms are the formulas that a file names, each as "game.rematch".
	Terms map[string]string
	// Me is what to call a holder who is not the reader, such as "the unit".
	Me string
}

// Say words a formula. It reports false if some part of it has no plain words.
func (s Speaker) Say(formula string) (words string, ok bool) {
	tree, err := parser.Parse(names.Straighten(formula))
	if err != nil {
		return "", false
	}
	w := &wording{Speaker: s, budget: new(mostParts)}
	words = w.say(tree.Node, false)
	return words, !w.failed
}

// mostParts is about as much as a sentence can hold. It also ends terms that multiply.
const mostParts = 60

type wording struct {
	Speaker
	budget *int
	failed bool
}

func (w *wording) fail() string {
	w.failed = true
	return ""
}

// say words a part, or with not its opposite.
func (w *wording) say(node ast.Node, not bool) string {
	*w.budget--
	if *w.budget < 0 {
		return w.fail()
	}
	switch n := node.(type) {
	case *ast.IntegerNode:
		return strconv.Itoa(n.Value)
	case *ast.FloatNode:
		return strconv.FormatFloat(n.Value, 'f', -1, 64)
	case *ast.StringNode:
		return strings.ReplaceAll(n.Value, "-", " ")
	case *ast.UnaryNode:
		if n.Operator == "-" {
			return "−" + w.part(n.Node)
		}
		return w.say(n.Node, !not)
	case *ast.BinaryNode:
		return w.binary(n, not)
	case *ast.ConditionalNode:
		if w.say(n.Exp2, false) == "0" {
			return w.part(n.Exp1) + " if " + w.say(n.Cond, false)
		}
		return w.part(n.Exp1) + " if " + w.say(n.Cond, false) + ", and otherwise " + w.say(n.Exp2, false)
	case *ast.CallNode:
		return w.call(n.Callee.String(), n.Arguments, not)
	case *ast.BuiltinNode:
		if known, found := phrases[n.String()]; found {
			return w.phrase(known, not)
		}
		return w.call(n.Name, n.Arguments, not)
	}
	return w.call(node.String(), nil, not)
}

// part is say for an operand, which is set off if it has parts of its own.
func (w *wording) part(node ast.Node) string {
	switch node.(type) {
	case *ast.BinaryNode, *ast.ConditionalNode:
		return "(" + w.say(node, false) + ")"
	}
	return w.say(node, false)
}

func (w *wording) binary(n *ast.BinaryNode, not bool) string {
	if known, found := phrases[n.String()]; found {
		return w.phrase(known, not)
	}
	if known, found := phrases[n.Left.String()+" "+n.Operator]; found {
		return strings.Replace(fmt.Sprintf(w.phrase(known, not), w.part(n.Right)), " 1 games", " 1 game", 1)
	}
	if joins, found := connectives[n.Operator]; found {
		side := func(node ast.Node) string {
			if inner, isBinary := node.(*ast.BinaryNode); isBinary && connectives[inner.Operator].yes == joins.no {
				return "(" + w.say(node, not) + ")"
			}
			return w.say(node, not)
		}
		return side(n.Left) + joins.either(not) + side(n.Right)
	}
	if compares, found := comparisons[n.Operator]; found {
		return w.part(n.Left) + compares.either(not) + w.part(n.Right)
	}
	if sign, found := signs[n.Operator]; found {
		return w.part(n.Left) + sign + w.part(n.Right)
	}
	return w.fail()
}

func (w *wording) call(name string, arguments []ast.Node, not bool) string {
	if source, named := w.Terms[name]; named {
		return w.term(name, source, not)
	}
	var words []string
	for _, argument := range arguments {
		words = append(words, w.part(argument))
	}
	switch {
	case name == "pick" && len(words) > 2 && arguments[0].String() == "round":
		return names.Or(words[1:]) + " (round by round)"
	case name == "pick" && len(words) > 2 && strings.HasPrefix(arguments[0].String(), "1 + "):
		return names.Or(words[1:]) + ", as " + strings.TrimPrefix(w.say(arguments[0], false), "1 plus ") + " is 0, 1 and so on"
	case name == "pick" && len(words) > 2:
		return names.Or(words[1:]) + ", as " + w.say(arguments[0], false) + " is 1, 2 and so on"
	case name == "d" && len(words) > 0:
		return strings.Join(words[:len(words)-1], "") + "D" + words[len(words)-1]
	}
	known, found := phrases[name]
	if !found || strings.Count(known.yes, "%s") != len(words) {
		return w.fail()
	}
	text := w.phrase(known, not)
	for _, word := range words {
		text = strings.Replace(text, "%s", word, 1)
	}
	return text
}

func (w *wording) phrase(p phrase, not bool) string {
	text := p.either(not)
	if text == "" {
		return w.fail()
	}
	if w.Me != "" {
		return strings.NewReplacer("your ", w.Me+"’s ", "you are ", w.Me+" is ", "you were ", w.Me+" was ",
			"you have ", w.Me+" has ", "you do ", w.Me+" does ", "you ", w.Me+" ").Replace(text)
	}
	return text
}

// term writes a named formula out, or where that cannot be done calls it by its name.
func (w *wording) term(name, source string, not bool) string {
	inner := &wording{Speaker: w.Speaker, budget: w.budget}
	tree, err := parser.Parse(source)
	if err != nil {
		return w.fail()
	}
	words := inner.say(tree.Node, not)
	if !inner.failed {
		joined, isBinary := tree.Node.(*ast.BinaryNode)
		if isBinary && (signs[joined.Operator] != "" || connectives[joined.Operator].either(not) == " or ") {
			return "(" + words + ")"
		}
		return words
	}
	if _, word, _ := strings.Cut(name, "."); isTest(tree.Node) {
		return fmt.Sprintf(phrase{"it counts as “%s”", "it does not count as “%s”"}.either(not), word)
	}
	return w.fail()
}

func isTest(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.BinaryNode:
		return signs[n.Operator] == ""
	case *ast.BuiltinNode:
		return n.Name == "any" || n.Name == "all"
	}
	return false
}
