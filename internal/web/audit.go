package web

import (
	"slices"

	"skald/internal/app"
	"skald/internal/render/wording"
	"skald/internal/view"
	"skald/internal/web/table"
)

type auditPage struct {
	frame
	table.Teller
	view.Audit
	Game table.Game
}

func showAudit(v *visit) error {
	p := auditPage{frame: v.liveFrame("Audit", gamesTab), Audit: ask(v, app.AuditGame, app.OneGame{Game: v.game()})}
	p.Game, p.Names = v.viewOf(&p.Audit.Game), wording.NamesOf(&p.Audit.Game)
	slices.Reverse(p.Revisions)
	return v.show("audit", p)
}

// LedTo lists what an action led to, less what its own words say.
func (p auditPage) LedTo(action view.AuditedAction) []string {
	return p.Tell(view.Step{Action: action.Action}).LedTo
}
