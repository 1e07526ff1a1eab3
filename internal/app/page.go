package app

import (
	"cmp"
	"context"
	"reflect"

	"skald/events"
	"skald/projections"
)

// Page is the part of a list that a caller wants. The operation fills in Total.
type Page struct {
	Offset, Limit, Total int
	// Backward turns the list round first. Only the games, the rounds and the lists that SQL gives heed it.
	Backward bool
}

func (p *Page) cut(list reflect.Value) {
	p.Total = list.Len()
	from := min(p.Offset, p.Total)
	list.Set(reflect.AppendSlice(reflect.MakeSlice(list.Type(), 0, 0), list.Slice(from, min(from+p.Limit, p.Total))))
}

// listing defines a long list of the caller's campaign, of which only the caller's page is worked out.
func listing[In, Row any](name, summary, route string, role Role,
	list func(*App, *projections.Campaign, In, projections.Page) (rows []Row, total int, err error),
) Op[In, []Row] {
	op := define(name, summary, route, role, Views, func(ctx context.Context, a *App, caller Caller, in In) ([]Row, error) {
		page := cmp.Or(caller.Page, &Page{})
		return readPure(ctx, a, caller, func(c *projections.Campaign) (rows []Row, err error) {
			rows, page.Total, err = list(a, c, in, projections.Page{Offset: page.Offset, Limit: page.Limit, Backward: page.Backward})
			return rows, err
		})
	})
	op.pages = true
	return op
}

// playerOrAll finds a player, or with no name gives the id that stands for everyone.
func playerOrAll(c *projections.Campaign, name string) (events.PlayerID, error) {
	if name == "" {
		return "", nil
	}
	return c.FindPlayer(name)
}
