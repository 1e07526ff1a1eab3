package acceptance

import (
	"archive/zip"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/clubtest"
	"skald/internal/command/setup"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// giveAll gives a season's commands to a real Skald, whose dice fall as the example's did.
func giveAll(t *testing.T, data string, commands []campaign.Command) {
	t.Helper()
	a, err := app.Open(t.Context(), app.Options{Data: data, Roll: func(int) int { return 1 }})
	must(t, err)
	caller := app.Caller{Campaign: "club", Role: app.Organiser}
	_, err = app.CreateCampaign.Call(t.Context(), a, caller, app.NewCampaign{Create: commands[0].(setup.Create)})
	must(t, err)
	operations := app.Operations()
	for _, command := range commands[1:] {
		stores := func(op *app.Operation) bool { return op.In == reflect.TypeOf(command) && op.Needs == app.Writing }
		op := operations[slices.IndexFunc(operations, stores)]
		in := reflect.New(op.In)
		in.Elem().Set(reflect.ValueOf(command))
		must(t, a.Perform(t.Context(), op, caller, in.Interface(), reflect.New(op.Out).Interface()))
	}
	must(t, a.Close(t.Context()))
}

func TestASeasonThatWasPutRightIsVerifiedAndRebuiltTheSame(t *testing.T) {
	for _, id := range catalog.Campaigns() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			file, _ := catalog.Campaign(id)
			messy, s := clubtest.PlayMessy(t, file, 1), skaldtest.New(t)
			rows, err := view.Standings(messy.Rightly().Loaded)
			must(t, err)
			giveAll(t, s.Data, messy.Done)
			s.Must("verify")
			for range 2 {
				got := skaldtest.JSON[[]view.Standing](s, "standings")
				for i := range got {
					got[i].Currencies, rows[i].Currencies = nil, nil // JSON leaves an empty one out
				}
				same(t, rows, got)
				s.Must("rebuild")
			}
		})
	}
}

func TestEntriesOfFormatOneAreNeitherPaidAgainNorReversed(t *testing.T) {
	t.Parallel()
	found := skaldtest.New(t)
	archive, err := zip.OpenReader(formatOne)
	must(t, err)
	must(t, os.CopyFS(found.Data, archive))
	must(t, archive.Close())
	for _, c := range skaldtest.JSON[[]struct{ ID string }](found, "campaign", "list") {
		s := found.With("--campaign", c.ID)
		before := s.Must("ledger")
		file := s.File(c.ID+".yaml", s.Must("campaign", "file", "--current"))
		s.Must("campaign", "amend", file, "--reason", "Settle it all again", "--from-round", "0")
		same(t, strings.Split(before, "\n"), strings.Split(s.Must("ledger"), "\n"))
	}
}
