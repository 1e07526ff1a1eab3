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
	if !slices.Contains([]Type{Number, Test, Word}, a.typ) {
		return node{}, mistake("%s compares numbers, tests and words, not a %s", n.Operator, a.typ)
	}
	if len(a.choices) > 0 && len(b.choices) == 1 && !slices.Contains(a.choices, b.choices[0]) {
		return node{}, names.Unknown("value of "+n.Left.String(), b.choices[0], a.choices)
	}
	equal := n.Operator == "=="
	return node{typ: Test, eval: func(e *Env) Value { return truth((a.eval(e) == b.eval(e)) == equal) }}, nil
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
	return refusal.Try("The operators are + - * == != < <= > >= and, or, not and ? :.")
}
