package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"skald/internal/app"
)

// call carries an operation out, wherever the data is.
func call[In, Out any](cmd *cobra.Command, c *cli, op app.Op[In, Out], in In) (Out, error) {
	caller := app.Caller{Campaign: c.config.Campaign, As: c.config.As, CommandID: c.commandID, Role: app.Organiser}
	return op.Call(cmd.Context(), c, caller, in)
}

// Perform holds the data directory for one operation and no longer, so that a
// slow terminal or pager keeps nobody waiting.
func (c *cli) Perform(ctx context.Context, op *app.Operation, caller app.Caller, in, out any) error {
	if op.Needs == app.Nothing {
		return (*app.App)(nil).Perform(ctx, op, caller, in, out)
	}
	a, err := app.Open(ctx, app.Options{
		Data: c.config.Data, ReadOnly: op.Needs == app.Views,
		Waiting: func() { c.warn("Waiting for another skald to finish with " + c.config.Data) },
	})
	if err != nil {
		return err
	}
	return errors.Join(a.Perform(ctx, op, caller, in, out), a.Close(ctx))
}
