package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

var arithmetic = map[string]func(a, b int) int{
	"+": func(a, b int) int { return a + b },
	"-": func(a, b int) int { return a - b },
	"*": func(a, b int) int { return floorDiv(a*b, scale) },
}

var comparisons = map[string]func(a, b int) bool{
	"<":  func(a, b int) bool { return a < b },
	"<=": func(a, b int) bool { return a <= b },
	">":  func(a, b int) bool { return a > b },
	">=": func(a, b int) bool { return a >= b },
}

func (c compiler) unary(n *ast.UnaryNode) (node, error) {
	switch n.Operator {
	case "not", "!":
		operand, err := c.typed(n.Node, Test)
		return node{typ: Test, eval: func(e *Env) Value { return truth(operand.eval(e).n == 0) }}, err
	case "-":
		operand, err := c.typed(n.Node, Number)
		return node{typ: Number, eval: func(e *Env) Value { return Value{n: -operand.eval(e).n} }}, err
	}
	return node{}, unknownOperator(n.Operator)
}

func (c compiler) binary(n *ast.BinaryNode) (node, error) {
	if calculate, known := arithmetic[n.Operator]; known {
		a, b, err := c.operands(n, Number)
		return node{typ: Number, eval: func(e *Env) Value { return e.number(calculate(a.eval(e).n, b.eval(e).n)) }}, err
	}
	if compare, known := comparisons[n.Operator]; known {
		a, b, err := c.operands(n, Number)
		return node{typ: Test, eval: func(e *Env) Value { return truth(compare(a.eval(e).n, b.eval(e).n)) }}, err
	}
	switch n.Operator {
	case "and", "&&":
		a, b, err := c.operands(n, Test)
		return node{typ: Test, eval: func(e *Env) Value { return truth(a.eval(e).n != 0 && b.eval(e).n != 0) }}, err
	case "or", "||":
		a, b, err := c.operands(n, Test)
		return node{typ: Test, eval: func(e *Env) Value { return truth(a.eval(e).n != 0 || b.eval(e).n != 0) }}, err
	case "==", "!=":
		return c.equality(n)
	case "in":
		return c.membership(n)
	}
	return node{}, unknownOperator(n.Operator)
}

func (c compiler) operands(n *ast.BinaryNode, want Type) (a, b node, err error) {
	if a, err = c.typed(n.Left, want); err == nil {
		b, err = c.typed(n.Right, want)
	}
	return a, b, err
}

func (c compiler) equality(n *ast.BinaryNode) (node, error) {
	a, err := c.compile(n.Left)
	if err != nil {
		return node{}, err
	}
	b, err := c.typed(n.Right, a.typ)
	if err != nil {
		return node{}, err
	}
	if !canCompare(a.typ) {
		return node{}, mistake("%s compares numbers, tests and words, not a %s", n.Operator, a.typ)
	}
	if len(a.choices) > 0 && len(b.choices) == 1 && !slices.Contains(a.choices, b.choices[0]) {
		return node{}, names.Unknown("value of "+n.Left.String(), b.choices[0], a.choices)
	}
	equal := n.Operator == "=="
	return node{typ: Test, eval: func(e *Env) Value { return truth((a.eval(e) == b.eval(e)) == equal) }}, nil
}

func canCompare(typ Type) bool {
	return slices.Contains([]Type{Number, Test, Word, Player, Team, Land, Result}, typ)
}

func (c compiler) membership(n *ast.BinaryNode) (node, error) {
	item, err := c.compile(n.Left)
	if err != nil {
		return node{}, err
	}
	if !canCompare(item.typ) {
		return node{}, mistake("in cannot tell one %s from another", item.typ)
	}
	list, err := c.typed(n.Right, listOf(item.typ))
	return node{typ: Test, eval: func(e *Env) Value {
		items := as[[]Value](list.eval(e))
		return truth(e.step(len(items)/8) && slices.Contains(items, item.eval(e)))
	}}, err
}

// listLiteral compiles [a, b], whose items are of one type.
func (c compiler) listLiteral(n *ast.ArrayNode) (node, error) {
	if len(n.Nodes) == 0 {
		return node{}, mistake("the list [] holds nothing")
	}
	first, err := c.compile(n.Nodes[0])
	items := []node{first}
	for i := 1; i < len(n.Nodes) && err == nil; i++ {
		var item node
		item, err = c.typed(n.Nodes[i], first.typ)
		items = append(items, item)
	}
	if err == nil && first.typ.Item() != "" {
		err = mistake("a list cannot hold lists")
	}
	return node{typ: listOf(first.typ), eval: func(e *Env) Value {
		values := make([]Value, len(items))
		for i, item := range items {
			values[i] = item.eval(e)
		}
		return Value{ref: values}
	}}, err
}

func (c compiler) conditional(n *ast.ConditionalNode) (node, error) {
	test, err := c.typed(n.Cond, Test)
	if err != nil {
		return node{}, err
	}
	yes, err := c.compile(n.Exp1)
	if err != nil {
		return node{}, err
	}
	no, err := c.typed(n.Exp2, yes.typ)
	return node{typ: yes.typ, eval: func(e *Env) Value {
		if test.eval(e).n != 0 {
			return yes.eval(e)
		}
		return no.eval(e)
	}}, err
}

func unknownOperator(operator string) error {
	refusal := mistake("a formula cannot use %s", fault.Quote(operator))
	if operator == "/" {
		return refusal.Try("Divide with per(n, 3) or share(cost, k, n), which say how they round.")
	}
	if operator == "%" {
		return refusal.Try("What is left of n after threes is n - 3 * per(n, 3).")
	}
	return refusal.Try("The operators are + - * == != < <= > >= in, and, or, not and ? :.")
}
