package formula

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"skald/events"
	"skald/internal/rules/scoreboard"
)

// Trace gathers what a campaign's formulas read, to show how they came to their answers.
type Trace struct {
	Figures []Figure
	Games   []events.GameID
}

// Figure is a part of a formula, and what it came to.
type Figure struct {
	Source string
	Value  events.Text
}

// traced makes a word or a function leave its answer in the trace. Those asked of each item of a list would be too many.
func (c compiler) traced(tree ast.Node, compiled node) node {
	switch tree.(type) {
	case *ast.IdentifierNode, *ast.MemberNode, *ast.CallNode, *ast.BuiltinNode:
	default:
		return compiled
	}
	eval, source, typ := compiled.eval, tree.String(), compiled.typ
	shown := c.scope.item == "" && slices.Contains([]Type{Number, Test, Word}, typ)
	if !shown && typ != listOf(Result) {
		return compiled
	}
	compiled.eval = func(e *Env) Value {
		answer := eval(e)
		if e.Trace != nil && shown {
			e.Trace.note(Figure{source, spell(typ, answer)})
		} else if e.Trace != nil {
			e.cite(answer)
		}
		return answer
	}
	return compiled
}

func spell(typ Type, v Value) events.Text {
	switch {
	case typ != Test:
		return label(v)
	case v.n != 0:
		return "yes"
	}
	return "no"
}

// Fork returns a copy that can be added to. That of nil is nil.
func (t *Trace) Fork() *Trace {
	if t == nil {
		return nil
	}
	return &Trace{slices.Clone(t.Figures), slices.Clone(t.Games)}
}

func (t *Trace) note(figure Figure) {
	if !slices.Contains(t.Figures, figure) {
		t.Figures = append(t.Figures, figure)
	}
}

// cite notes the games in a list of results.
func (e *Env) cite(results Value) {
	for _, result := range as[[]Value](results) {
		if id := as[*scoreboard.Part](result).ID; id != "" && !slices.Contains(e.Trace.Games, id) {
			e.Trace.Games = append(e.Trace.Games, id)
		}
	}
}
