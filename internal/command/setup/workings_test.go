package setup_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"skald/campaign"
	"skald/internal/clubtest"
	"skald/internal/command/play"
	"skald/internal/command/setup"
	"skald/internal/render/report"
	"skald/internal/view"
)

func TestTheSitesLedgerOpensToEachRule(t *testing.T) {
	file := "format: 1\nname: Club\nscenario-pays: false\nrules: [{rule: A share, when: game.won, pays: {loot: game.vp}}]\n"
	c := clubtest.New(t, file).Given(play.ReportResult{Line: "Amber=7 Jade=1"})
	s, _ := c.Season()
	working, _ := view.WorkingOf(c.Loaded, s.Ledger[0].Seq)
	site := report.Site{Ledger: []view.Entry{working.Entry, {Reason: "An award"}}}
	site.Workings, _ = view.Workings(c.Loaded)
	site.Overview, _ = view.ShowCampaign(c.Loaded)
	site.Versions, _ = view.Versions(c.Loaded)
	var zipped bytes.Buffer
	if err := site.Zip(&zipped, c.Now); err != nil {
		t.Fatal(err)
	}
	pages, _ := zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len()))
	page, _ := fs.ReadFile(pages, "ledger.html")
	if !bytes.Contains(page, []byte("<code>game.vp</code>: 7")) || bytes.Count(page, []byte("<details")) != 1 {
		t.Errorf("the ledger is %s", page)
	}
}

func TestAReversedEntryIsExplainedByTheSeasonBeforeItsReversal(t *testing.T) {
	file := "format: 1\nname: Club\nscenario-pays: false\nrules: [{rule: A share, when: game.won, pays: {loot: game.vp}}]\n"
	c := clubtest.New(t, file).Given(play.ReportResult{Line: "Amber=7 Jade=1"}, play.ReportResult{Line: "Amber=1 Jade=4"})
	c.Given(setup.Amend{File: campaign.Log{Text: strings.Replace(file, "game.vp", "4", 1)}, Reason: "Flat pay", FromRound: new(0)})
	s, _ := c.Season()
	eves, _ := view.BeforeReversals(c.Loaded)
	if want := map[uint64][]uint64{s.Ledger[1].Seq: {s.Ledger[0].Seq}}; !reflect.DeepEqual(eves, want) {
		t.Errorf("got %v, want %v", eves, want)
	}
}
