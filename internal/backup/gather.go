package backup

import (
	"context"

	"skald/internal/datadir"
	"skald/internal/engine"
	"skald/internal/invite"
)

// Gather notes what a backup made now would hold, with a warning for each campaign that is damaged.
func Gather(ctx context.Context, e *engine.Engine) (c Contents, warnings []string, err error) {
	c.Heads = datadir.Heads{}
	for _, id := range e.Campaigns() {
		head, leftOut, err := e.Salvage(ctx, id)
		if err != nil {
			return c, nil, err
		}
		warnings = append(warnings, leftOut...)
		if head.Seq > 0 {
			c.Heads[id] = head
		}
	}
	key, err := e.SigningKey()
	if err != nil {
		return c, nil, err
	}
	if err := invite.Check(ctx, e); err != nil {
		return c, nil, err
	}
	if c.Shelf, err = e.Store().Shelf().All(ctx, ""); err != nil {
		return c, nil, err
	}
	delete(c.Shelf, engine.ProbeKey)
	delete(c.Shelf, engine.SigningKeyName)
	c.Seed = key.Seed()
	c.Secrets, err = e.Dir().Secrets()
	return c, warnings, err
}
