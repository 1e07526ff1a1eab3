package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"
)

// mapList asks each item of a list a question, and lists the answers.
func mapList(c compiler, name string, args []ast.Node) (node, error) {
	list, question, err := c.listAndQuestion(name, args)
	if err != nil {
		return node{}, err
	}
	c.scope.item = list.typ.Item()
	each, err := c.compile(question)
	if err == nil && each.typ.Item() != "" {
		err = mistake("%s cannot make a list of lists", name)
	}
	return node{typ: listOf(each.typ), eval: func(e *Env) Value {
		items, outer := as[[]Value](list.eval(e)), e.item
		answers := make([]Value, 0, len(items))
		for i := 0; i < len(items) && e.step(1); i++ {
			e.item = items[i]
			answers = append(answers, each.eval(e))
		}
		e.item = outer
		return Value{ref: answers}
	}}, err
}

// uniq leaves out the items that a list has had already.
func uniq(c compiler, name string, args []ast.Node) (node, error) {
	if len(args) != 1 {
		return node{}, mistake("%s takes one list", name)
	}
	list, err := c.typed(args[0], List)
	if err == nil && !canCompare(list.typ.Item()) {
		err = mistake("%s cannot tell one %s from another", name, list.typ.Item())
	}
	return node{typ: list.typ, eval: func(e *Env) Value {
		var distinct []Value
		seen := map[Value]bool{}
		for _, item := range as[[]Value](list.eval(e)) {
			if !seen[item] && e.step(1) {
				seen[item] = true
				distinct = append(distinct, item)
			}
		}
		return Value{ref: distinct}
	}}, err
}

// best keeps so many of the highest numbers in a list.
func best(c compiler, name string, args []ast.Node) (node, error) {
	if len(args) != 2 {
		return node{}, mistake("%s takes a list of numbers, and how many to keep", name).
			Try("For example: best(map(me.games, .vp), 4).")
	}
	list, err := c.typed(args[0], listOf(Number))
	if err != nil {
		return node{}, err
	}
	count, err := c.typed(args[1], Number)
	return node{typ: list.typ, eval: func(e *Env) Value {
		numbers := slices.Clone(as[[]Value](list.eval(e)))
		e.step(len(numbers))
		slices.SortFunc(numbers, func(a, b Value) int { return b.n - a.n })
		return Value{ref: numbers[:max(0, min(len(numbers), count.eval(e).n/scale))]}
	}}, err
}

// ofList makes a function of one list of numbers. Of an empty one it gives 0.
func ofList(calculate func(numbers []int) int) function {
	return func(c compiler, name string, args []ast.Node) (node, error) {
		if len(args) != 1 {
			return node{}, mistake("%s takes a list of numbers", name).Try("For example: %s(map(LIST, .vp)).", name)
		}
		list, err := c.typed(args[0], listOf(Number))
		return node{typ: Number, eval: func(e *Env) Value {
			var numbers []int
			for _, item := range as[[]Value](list.eval(e)) {
				numbers = append(numbers, item.n)
			}
			if !e.step(len(numbers)) || len(numbers) == 0 {
				return Value{}
			}
			return e.number(calculate(numbers))
		}}, err
	}
}

// oneOrMore picks a function by whether it is given one argument.
func oneOrMore(one, more function) function {
	return func(c compiler, name string, args []ast.Node) (node, error) {
		if len(args) == 1 {
			return one(c, name, args)
		}
		return more(c, name, args)
	}
}

func total(numbers []int) (sum int) {
	for _, n := range numbers {
		sum += n
	}
	return sum
}

// pick gives the nth of the numbers that follow n, or the nearest that there is.
func pick(c compiler, name string, args []ast.Node) (node, error) {
	if len(args) < 2 {
		return node{}, mistake("%s takes a number, and the numbers to pick from", name).
			Try("For example: pick(round, 500, 750, 1000).")
	}
	return ofNumbers(len(args), func(_ *Env, n []int) Value {
		return Value{n: n[max(1, min(n[0]/scale, len(n)-1))]}
	})(c, name, args)
}
