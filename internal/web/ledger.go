package web

import (
	"slices"

	"skald/internal/app"
	"skald/internal/view"
)

const entriesShown = 200

// ledgerPage is the whole ledger, or one team's own entries.
type ledgerPage struct {
	frame
	Team   string
	Ledger []view.Entry // the latest first
	Older  int          // how many more there are
}

func showLedger(v *visit) error {
	p := ledgerPage{frame: v.liveFrame("Ledger", standingsTab), Team: v.field("team"), Ledger: ask(v, app.ShowLedger, app.LedgerOf{})}
	p.Ledger = slices.DeleteFunc(p.Ledger, func(e view.Entry) bool { return p.Team != "" && e.Team != p.Team })
	if slices.Reverse(p.Ledger); len(p.Ledger) > entriesShown {
		p.Ledger, p.Older = p.Ledger[:entriesShown], len(p.Ledger)-entriesShown
	}
	return v.show("ledger", p)
}

type entryPage struct {
	frame
	view.Working
}

func showEntry(v *visit) error {
	if !v.ticked("id") {
		return showLedger(v)
	}
	return v.show("entry", entryPage{v.liveFrame("An entry", standingsTab), ask(v, app.ShowEntry, app.OneEntry{Entry: v.number("id")})})
}
