package app

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"skald/campaign"
	"skald/projections"
)

// Operation is a row of the table of use cases. The command line, the API and
// the pages all go through that table, so a use case is declared once.
type Operation struct {
	Name    string // in the OpenAPI document and in logs
	Summary string
	// Method and Path are its route under /api/v1. In the path, {campaign} is the
	// caller's campaign, and any other {name} is the input's field of that JSON name.
	Method, Path string
	Role         Role // the least that a caller needs
	Needs        Needs
	In, Out      reflect.Type

	pages bool // it works out only the caller's page
	run   func(ctx context.Context, a *App, caller Caller, in, out any) error
}

// Needs is how much of the data directory an operation uses.
type Needs int

// Operations that only read run beside each other; one that writes runs alone.
const (
	Nothing Needs = iota // its App may be nil
	Views                // it reads the read models, so NATS need not start
	Store                // it also reads the event store
	Writing
)

// None is the input or the output of an operation that has none.
type None struct{}

// Op is an operation with its types.
type Op[In, Out any] struct{ *Operation }

// Backend carries operations out: an [App], or the client of a server that has one.
type Backend interface {
	// Perform takes pointers to the operation's input and output.
	Perform(ctx context.Context, op *Operation, caller Caller, in, out any) error
}

// Call carries the operation out, if the caller has the right.
func (op Op[In, Out]) Call(ctx context.Context, backend Backend, caller Caller, in In) (out Out, err error) {
	err = backend.Perform(ctx, op.Operation, caller, &in, &out)
	return out, err
}

// InCampaign reports whether the operation is about the caller's campaign.
func (op *Operation) InCampaign() bool { return strings.Contains(op.Path, "{campaign}") }

var operations []*Operation

// Operations returns the table, by path.
func Operations() []*Operation {
	return slices.SortedFunc(slices.Values(operations), func(a, b *Operation) int {
		return strings.Compare(a.Path+" "+a.Method, b.Path+" "+b.Method)
	})
}

// define adds an operation to the table. Its function runs with the engine locked,
// so it uses read, do and plain functions, and never calls another operation.
func define[In, Out any](name, summary, route string, role Role, needs Needs, run func(context.Context, *App, Caller, In) (Out, error)) Op[In, Out] {
	method, path, _ := strings.Cut(route, " ")
	var op *Operation
	op = &Operation{
		Name: name, Summary: summary, Method: method, Path: path, Role: role, Needs: needs,
		In: reflect.TypeFor[In](), Out: reflect.TypeFor[Out](),
		run: func(ctx context.Context, a *App, caller Caller, in, out any) (err error) {
			input, _ := in.(*In)
			output, _ := out.(*Out)
			*output, err = run(ctx, a, caller, *input)
			if err == nil && caller.Page != nil && !op.pages {
				caller.Page.cut(reflect.ValueOf(output).Elem())
			}
			return err
		},
	}
	operations = append(operations, op)
	return Op[In, Out]{op}
}

// query defines a question about the caller's campaign.
func query[In, Out any](name, summary, route string, role Role, ask func(*projections.Campaign, In) (Out, error)) Op[In, Out] {
	return define(name, summary, route, role, Views, func(ctx context.Context, a *App, caller Caller, in In) (Out, error) {
		return readPure(ctx, a, caller, func(c *projections.Campaign) (Out, error) { return ask(c, in) })
	})
}

// command defines an operation that decides and stores a command.
func command[C campaign.Command](name, summary, route string, role Role) Op[C, Answer] {
	return define(name, summary, route, role, Writing, func(ctx context.Context, a *App, caller Caller, in C) (Answer, error) {
		return do(ctx, a, caller, in, a.answerTo)
	})
}

// commandThen is command with an answer of its own, read from the campaign as
// the command left it. The decision of a retry has only its game and a warning.
func commandThen[C campaign.Command, Out any](name, summary, route string, role Role,
	answer func(*projections.Campaign, C, campaign.Decision) (Out, error),
) Op[C, Out] {
	return define(name, summary, route, role, Writing, func(ctx context.Context, a *App, caller Caller, in C) (Out, error) {
		return do(ctx, a, caller, in, func(c *projections.Campaign, decision campaign.Decision) (Out, error) { return answer(c, in, decision) })
	})
}

// Perform implements [Backend].
func (a *App) Perform(ctx context.Context, op *Operation, caller Caller, in, out any) error {
	if op.Needs == Nothing {
		if err := caller.beyondCampaigns().check(op.Role, op.Summary); err != nil {
			return err
		}
		return op.run(ctx, a, caller, in, out)
	}
	work := func(ctx context.Context) error {
		caller, err := a.admit(ctx, op, caller)
		if err != nil {
			return err
		}
		if err := a.cleanPhoto(ctx, in); err != nil {
			return err
		}
		return op.run(ctx, a, caller, in, out)
	}
	if op.Needs == Writing {
		return a.write(ctx, op, caller, work)
	}
	return a.engine.Read(ctx, work)
}
