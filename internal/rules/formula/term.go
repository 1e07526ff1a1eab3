package formula

import (
	"cmp"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
)

// Term is a formula that a file has named. A unit's term may instead have a
// formula for each type, and one for "otherwise".
type Term struct {
	Source string
	ByType map[string]string

	compiled  *node
	err       error
	compiling bool
}

const otherwise = "otherwise"

// CheckTerm reports what is wrong with a term, whether or not any formula uses it.
func (l *Language) CheckTerm(owner Type, name string) error {
	if _, isKey := l.Keys[name]; isKey && owner == Unit {
		return mistake("every %s has a word %s already", owner, fault.Quote(name)).Try("Give the term another name.")
	}
	_, err := l.term(owner, name)
	return err
}

// term returns a term as a word of its owner.
func (l *Language) term(owner Type, name string) (word, error) {
	term := l.Terms[owner][name]
	if term.compiling {
		return word{}, mistake("the term %s is defined by itself", fault.Quote(name)).Try("A term may use only other terms.")
	}
	if term.compiled == nil {
		term.compiling = true
		compiled, err := l.compileTerm(owner, term)
		term.compiled, term.err, term.compiling = &compiled, err, false
	}
	body := term.compiled.eval
	return word{gives: term.compiled.typ, uses: term.compiled.uses, answer: func(e *Env, self Value, _ []Value) Value {
		if !e.step(1) {
			return Value{}
		}
		me, it, asked := e.Me, e.It, e.Asked
		e.It = self
		switch subject := self.ref.(type) {
		case events.Side:
			e.Me = subject
		case *scoreboard.Holder:
			e.Holder = subject
		case *scoreboard.Part:
			e.Part, e.Holder, e.Opponent = subject, subject.Holder, theirs(subject).Holder
		}
		answer := body(e)
		e.Me, e.It, e.Asked = me, it, asked
		return answer
	}}, term.err
}

func (l *Language) compileTerm(owner Type, term *Term) (node, error) {
	scope := Scope{It: owner}
	switch {
	case owner == Side:
		scope = Scope{Me: true}
	case owner == Result:
		scope = Scope{Holder: Player, Game: true}
	case accountHolders[owner]:
		scope = Scope{Holder: owner}
	}
	if term.ByType == nil {
		return l.compileSource(term.Source, scope)
	}
	types := l.Names[UnitType]
	if owner != Unit || len(types) == 0 {
		return node{}, mistake("only a unit's term can go by type, and only where the file lists types")
	}

	cases, uses := map[string]node{}, map[string]bool{}
	var gives Type
	for _, unitType := range slices.Sorted(maps.Keys(term.ByType)) {
		if unitType != otherwise && !slices.Contains(types, unitType) {
			return node{}, names.Unknown(string(UnitType), unitType, types)
		}
		compiled, err := l.compileSource(term.ByType[unitType], scope)
		if err != nil {
			return node{}, err
		}
		gives = cmp.Or(gives, compiled.typ)
		if compiled.typ != gives {
			return node{}, mistake("the term gives a %s for %s, but a %s for other types", compiled.typ, unitType, gives)
		}
		cases[unitType] = compiled
		maps.Copy(uses, compiled.uses)
	}
	for _, unitType := range types {
		if _, covered := cases[unitType]; !covered {
			cases[unitType], covered = cases[otherwise]
			if !covered {
				return node{}, mistake("the term says nothing for %s", unitType).Try("Add that type, or %q.", otherwise)
			}
		}
	}
	return node{typ: gives, uses: uses, eval: func(e *Env) Value { return cases[as[*board.Piece](e.It).Kind].eval(e) }}, nil
}
