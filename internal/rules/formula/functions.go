package formula

import (
	"cmp"
	"slices"

	"github.com/expr-lang/expr/ast"
)

type function func(c compiler, name string, args []ast.Node) (node, error)

// functions is filled by init, since compiling one refers back to it.
var functions map[string]function

func init() {
	functions = map[string]function{
		"len":     length,
		"count":   overList(Test, Number, func(_ *Env, hits []Value, _, _ int) Value { return whole(len(hits)) }),
		"any":     overList(Test, Test, func(_ *Env, hits []Value, _, _ int) Value { return truth(len(hits) > 0) }),
		"all":     overList(Test, Test, func(_ *Env, hits []Value, items, _ int) Value { return truth(len(hits) == items) }),
		"filter":  overList(Test, "", func(_ *Env, hits []Value, _, _ int) Value { return Value{ref: hits} }),
		"map":     mapList,
		"uniq":    uniq,
		"best":    best,
		"sum":     oneOrMore(ofList(total), overList(Number, Number, func(e *Env, _ []Value, _, total int) Value { return e.number(total) })),
		"mean":    ofList(func(n []int) int { return floorDiv(total(n), len(n)) }),
		"min":     oneOrMore(ofList(slices.Min), ofSeveral(slices.Min)),
		"max":     oneOrMore(ofList(slices.Max), ofSeveral(slices.Max)),
		"abs":     ofNumbers(1, func(_ *Env, n []int) Value { return Value{n: max(n[0], -n[0])} }),
		"pick":    pick,
		"percent": ofNumbers(2, func(e *Env, n []int) Value { return e.percent(n[0], n[1]) }),
		"per":     ofNumbers(2, func(e *Env, n []int) Value { return e.quotient(n[0], n[1]) }),
		"share":   ofNumbers(3, func(e *Env, n []int) Value { return e.quotient(n[0]*n[1], n[2]*scale) }),
	}
}

// quotient divides, and rounds down to a whole number.
func (e *Env) quotient(a, b int) Value {
	if b == 0 {
		return e.fail("it divides by zero")
	}
	return e.number(floorDiv(a, b) * scale)
}

// percent is exact to two decimals. Of nothing it is 0, so that a win rate needs no guard.
func (e *Env) percent(part, all int) Value {
	if all == 0 {
		return Value{}
	}
	return e.number(floorDiv(part*100*scale, all))
}

func length(c compiler, name string, args []ast.Node) (node, error) {
	if len(args) != 1 {
		return node{}, mistake("%s takes one list", name)
	}
	list, err := c.typed(args[0], List)
	return node{typ: Number, eval: func(e *Env) Value { return whole(len(as[[]Value](list.eval(e)))) }}, err
}

// overList makes a function that asks something of each item of a list. The
// hits are the items whose answer is not zero or false; only they leave causes.
// Without a type of its own it gives the list's.
func overList(asks, gives Type, conclude func(e *Env, hits []Value, items, total int) Value) function {
	return func(c compiler, name string, args []ast.Node) (node, error) {
		list, question, err := c.listAndQuestion(name, args)
		if err != nil {
			return node{}, err
		}
		c.scope.item = list.typ.Item()
		each, err := c.typed(question, asks)

		return node{typ: cmp.Or(gives, list.typ), eval: func(e *Env) Value {
			items, outer := as[[]Value](list.eval(e)), e.item
			var hits []Value
			total := 0
			for i := 0; i < len(items) && e.step(1); i++ {
				known := len(e.causes)
				e.item = items[i]
				if n := each.eval(e).n; n != 0 {
					hits = append(hits, items[i])
					total += n
				} else {
					e.causes = e.causes[:known]
				}
			}
			e.item = outer
			return conclude(e, hits, len(items), total)
		}}, err
	}
}

func (c compiler) listAndQuestion(name string, args []ast.Node) (node, ast.Node, error) {
	var question *ast.PredicateNode
	if len(args) == 2 {
		question, _ = args[1].(*ast.PredicateNode)
	}
	if question == nil {
		return node{}, nil, mistake("%s takes a list, and a question about each item", name).
			Try("Begin the question with a dot: count(me.units, .destroyed).")
	}
	list, err := c.typed(args[0], List)
	return list, question.Node, err
}

func ofNumbers(count int, calculate func(*Env, []int) Value) function {
	return func(c compiler, name string, args []ast.Node) (node, error) {
		if len(args) != count {
			return node{}, mistake("%s takes %d numbers", name, count)
		}
		operands := make([]node, count)
		for i, arg := range args {
			var err error
			if operands[i], err = c.typed(arg, Number); err != nil {
				return node{}, err
			}
		}
		return node{typ: Number, eval: func(e *Env) Value {
			numbers := make([]int, count)
			for i, operand := range operands {
				numbers[i] = operand.eval(e).n
			}
			return calculate(e, numbers)
		}}, nil
	}
}

// ofSeveral makes a function of two numbers or more.
func ofSeveral(calculate func(numbers []int) int) function {
	return func(c compiler, name string, args []ast.Node) (node, error) {
		return ofNumbers(max(2, len(args)), func(_ *Env, n []int) Value { return Value{n: calculate(n)} })(c, name, args)
	}
}
