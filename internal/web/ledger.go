package web

import (
	"skald/internal/app"
	"skald/internal/view"
)

const entriesShown = 200

// ledgerPage is a stretch of the ledger: everyone's, a player's, or one team's own entries.
type ledgerPage struct {
	frame
	app.LedgerOf
	Ledger []view.Entry // the latest first
	Older  further
}

func showLedger(v *visit) error {
	p := ledgerPage{frame: v.liveFrame("Ledger", standingsTab), LedgerOf: app.LedgerOf{Player: v.field("player"), Team: v.field("team")}}
	skip := v.number("skip")
	p.Ledger, p.Older.Count = askLatest(v, app.ShowLedger, p.LedgerOf, skip, entriesShown)
	p.Older.Skip = skip + entriesShown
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
