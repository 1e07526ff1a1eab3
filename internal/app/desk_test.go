package app_test

import (
	"context"
	"testing"

	"skald/internal/app"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// desk is an open data directory, and who sits at it.
type desk struct {
	t      skaldtest.T
	app    *app.App
	caller app.Caller
}

func openDesk(t *testing.T, options app.Options) desk {
	t.Helper()
	options.Data = t.TempDir()
	a, err := app.Open(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = a.Close(context.WithoutCancel(t.Context())) })
	return desk{t, a, app.Caller{Role: app.Organiser}}
}

// begin creates a campaign, and turns to it.
func (d desk) begin(t skaldtest.T, id string) desk {
	d.t, d.caller.Campaign = t, id
	must(d, app.CreateCampaign, app.NewCampaign{})
	return d
}

func (d desk) as(player string) desk {
	d.caller.As = player
	return d
}

func (d desk) standings() []view.Standing { return must(d, app.ShowStandings, app.None{}).Rows }

func must[In, Out any](d desk, op app.Op[In, Out], in In) Out {
	d.t.Helper()
	out, err := op.Call(d.t.Context(), d.app, d.caller, in)
	if err != nil {
		d.t.Fatalf("%s: %v", op.Name, err)
	}
	return out
}
