package cli

import (
	"context"
	"errors"
	"net/http"

	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/datadir"
	"skald/internal/server"
)

// call carries an operation out, wherever the data is.
func call[In, Out any](cmd *cobra.Command, c *cli, op app.Op[In, Out], in In) (Out, error) {
	caller := app.Caller{Campaign: c.config.Campaign, As: c.config.As, CommandID: c.commandID, Role: app.Organiser}
	return op.Call(cmd.Context(), c, caller, in)
}

// Perform implements [app.Backend].
func (c *cli) Perform(ctx context.Context, op *app.Operation, caller app.Caller, in, out any) error {
	switch {
	case op.Needs == app.Nothing:
		return (*app.App)(nil).Perform(ctx, op, caller, in, out)
	case c.config.Server != "":
		return api.Client{URL: c.config.Server, Token: c.config.Token}.Perform(ctx, op, caller, in, out)
	}
	for tries := 0; ; tries++ {
		err := c.performHere(ctx, op, caller, in, out)
		served, ok := errors.AsType[*datadir.Served](err)
		if !ok {
			return err
		}
		// The server's key is for this computer alone, so no proxy carries it.
		client := api.Client{URL: served.URL, Token: served.Key, HTTP: &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}}
		// A server that has just stopped leaves the directory free.
		if err := client.Perform(ctx, op, caller, in, out); !errors.Is(err, api.ErrNotSent) || tries == 2 {
			return err
		}
	}
}

// performHere holds the data directory for one operation and no longer, so that
// a slow terminal or pager keeps nobody waiting.
func (c *cli) performHere(ctx context.Context, op *app.Operation, caller app.Caller, in, out any) error {
	options := c.appOptions()
	options.ReadOnly = op.Needs == app.Views
	bar := c.progressBar()
	defer bar.clear()
	options.Progress = bar.show
	a, err := app.Open(ctx, options)
	if err != nil {
		return err
	}
	if !options.ReadOnly && op != app.Act.Operation { // play does not wait for a slow disk of backups
		a.CompareWithBackups(ctx)
	}
	if op.Needs == app.Writing && op != app.Act.Operation { // play never waits for the network
		c.outboxes = a.Outboxes()
	}
	return errors.Join(a.Perform(ctx, op, caller, in, out), a.Close(ctx))
}

func (c *cli) appOptions() app.Options {
	return app.Options{
		Data: c.config.Data, NATS: c.config.NATS, Host: server.Stopped(c.config.Serve),
		Warn: c.warn, Backups: c.config.BackupFolder(),
		Waiting: func() { c.warn("Waiting for another skald to finish with " + c.config.Data) },
	}
}

func expectFlag(cmd *cobra.Command, in *campaign.Expecting) {
	cmd.Flags().StringVar(&in.Expect, "expect", "", "refuse unless it does what the --dry-run that gave this `TOKEN` showed")
}
