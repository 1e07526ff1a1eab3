package formula

import (
	"cmp"
	"slices"
	"sync"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/board"
)

const (
	// budget is the steps that all the formulas asked for one action may take.
	budget = 2_000_000
	// scanned is how many items of a list, or bytes of a text, make a step.
	scanned = 8
	// largest keeps every product of two numbers within 64 bits.
	largest = 20_000_000 * scale
)

// Env asks formulas about one board, or about one season. After a formula fails the answers mean
// nothing, so check Err before acting on them.
type Env struct {
	Board *board.Board
	Me    events.Side
	It    Value
	Asked
	Trace *Trace // nil unless someone wants to know why
	// Forgives makes a formula that fails answer nothing, and the others go on. Too much work is never forgiven.
	Forgives bool

	item   Value // what "." stands for in a list's test
	causes []int
	steps  int
	asking *Expr
	err    error
	slip   error
}

// Err returns the first failure.
func (e *Env) Err() error { return e.err }

// Slip returns the latest failure, forgiven or not.
func (e *Env) Slip() error { return cmp.Or(e.err, e.slip) }

// Test asks a test.
func (e *Env) Test(x *Expr) bool { return e.ask(x).n != 0 }

// Allows asks a test that holds if the file left it out.
func (e *Env) Allows(x *Expr) bool { return !x.Given() || e.Test(x) }

// Whole asks for a number, rounded down.
func (e *Env) Whole(x *Expr) int { return floorDiv(e.ask(x).n, scale) }

// Rank asks for a number or a test, as something to compare with other answers to the same formula.
func (e *Env) Rank(x *Expr) int { return e.ask(x).n }

// Hundredths asks for a number as it is, or for a test as 0 or 1.
func (e *Env) Hundredths(x *Expr) int {
	if x.typ == Test {
		return e.ask(x).n * scale
	}
	return e.ask(x).n
}

// List asks for a list.
func (e *Env) List(x *Expr) []Value { return as[[]Value](e.ask(x)) }

func (e *Env) ask(x *Expr) Value {
	if x.eval == nil || !e.step(1) {
		return Value{}
	}
	e.asking = x
	answer := x.eval(e)
	if e.err != nil && e.Forgives && e.steps <= budget {
		e.slip, e.err = e.err, nil
		return Value{}
	}
	return answer
}

// Forget clears the causes gathered so far.
func (e *Env) Forget() { e.causes = e.causes[:0] }

// Causes returns the actions behind the facts that were read since Forget, and
// behind "it" being where it is, in rising order. Most actions leave most causes
// as they were, so if they equal the known ones it returns those, and no copy.
func (e *Env) Causes(known []int) []int {
	switch it := e.It.ref.(type) {
	case *board.Piece:
		e.because(cmp.Or(it.LeftAt, it.MovedAt))
	case *board.Place:
		e.unitsAt(it)
	case board.Card:
		e.because(it.Action)
	}
	slices.Sort(e.causes)
	e.causes = slices.Compact(e.causes)
	if slices.Equal(e.causes, known) {
		return known
	}
	return slices.Clone(e.causes)
}

var spareRoom = sync.Pool{New: func() any { return new([]int) }}

// BorrowRoom gathers causes in memory that an earlier action has grown, since their number grows with a game.
func (e *Env) BorrowRoom() (giveBack func()) {
	room := spareRoom.Get().(*[]int)
	e.causes = (*room)[:0]
	return func() {
		*room, e.causes = e.causes, nil
		spareRoom.Put(room)
	}
}

func (e *Env) because(actions ...int) {
	if !e.step(len(actions) / scanned) {
		return
	}
	e.causes = slices.Grow(e.causes, len(actions))
	for _, action := range actions {
		// What was so at the start needs no cause.
		if action > e.Board.StartedAt {
			e.causes = append(e.causes, action)
		}
	}
}

func (e *Env) read(fact board.Fact) int {
	e.because(fact.Actions...)
	return fact.Value
}

// step spends some of the budget, and reports whether to go on.
func (e *Env) step(n int) bool {
	e.steps += n
	if e.steps > budget {
		e.fail("it takes too much work")
	}
	return e.err == nil
}

func (e *Env) number(hundredths int) Value {
	e.steps++
	if hundredths > largest || hundredths < -largest {
		return e.fail("a number in it grows too large")
	}
	return Value{n: hundredths}
}

func (e *Env) fail(why string) Value {
	switch {
	case e.err != nil || e.asking == nil:
	case e.Season != nil:
		e.err = fault.New(fault.Impossible, "the formula %s fails: %s", fault.Quote(e.asking.Source), why)
	default:
		e.err = fault.New(fault.Impossible, "the scenario's formula %s fails here: %s", fault.Quote(e.asking.Source), why)
	}
	return Value{}
}

func floorDiv(a, b int) int {
	if quotient := a / b; a%b != 0 && (a < 0) != (b < 0) {
		return quotient - 1
	}
	return a / b
}
