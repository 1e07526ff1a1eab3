package web

import (
	"slices"

	"skald/internal/app"
	"skald/internal/view"
	"skald/internal/web/table"
)

// tablePage is a game as it stands: being played, or over.
type tablePage struct {
	frame
	table.Table
	Pending   *view.Pending
	Receipts  []app.Receipt
	Chat      []string
	Held      *heldGame
	Conflicts []conflict
	Kits      []kit
	After     afterGame
	Late      *musterPage // while an army may still be on its way
}

func showTable(v *visit) error {
	p := v.tablePage()
	if v.err != nil {
		return v.err
	}
	p.Kits = v.kits(p.Game.Game, p.Game.Status != view.Void)
	if p.Game.Status == view.Mustering {
		return v.show("muster", v.musterPage(p))
	}
	if p.Records() {
		p.Held, p.Conflicts = v.hold(p.Table), v.conflicts(p.Table)
	}
	if p.Playing() && p.Game.Round == 1 {
		p.Late = new(v.musterPage(p))
	}
	if p.Game.Result == nil {
		return v.show("table", p)
	}
	p.After = v.afterGame(p)
	pending := ask(v, app.ListPending, app.None{})
	if i := slices.IndexFunc(pending, func(w view.Pending) bool { return w.Game == p.Game.ID }); i >= 0 {
		p.Pending = &pending[i]
	}
	if p.Game.Confirmed && p.Plays() {
		p.Receipts = ask(v, app.ListReceipts, app.WhichReceipts{Game: p.Game.ID})
	}
	if p.Game.Confirmed {
		p.Chat = ask(v, app.ChatResult, app.OneGame{Game: p.Game.ID}).Messages
	}
	return v.show("table", p)
}

func (v *visit) tablePage() (p tablePage) {
	p.frame = v.liveFrame("", gamesTab)
	shown := ask(v, app.ShowGame, app.GameAt{Game: v.game()})
	steps := ask(v, app.ShowTimeline, app.OneRevision{Game: v.game()})
	if v.err != nil {
		return p
	}
	p.Table, p.Title = table.New(v.viewOf(&shown.Game), steps), shown.ScenarioName
	p.Viewer, p.Organiser = p.Me.Name, p.Organises()
	if p.Records() {
		p.Menu = ask(v, app.ShowMenu, app.GameAt{Game: shown.ID})
	}
	return p
}

// Confirms reports whether the result waits for the visitor.
func (p tablePage) Confirms() bool {
	waits := p.Pending != nil && !p.Pending.Disputed && len(p.Game.Conflicts) == 0
	return waits && (p.Organises() || slices.Contains(p.Pending.WaitsFor, p.Me.Name))
}

func (v *visit) viewOf(g *view.Game) table.Game {
	shown := table.NewGame(g, v.gamePath(g.ID))
	shown.Rules = v.scenarioPath(g.Scenario, g.Options)
	return shown
}

// gameInPreview is a game as it would be.
func gameInPreview(g *view.Game) table.Game { return table.NewGame(g, "") }

func deref[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
