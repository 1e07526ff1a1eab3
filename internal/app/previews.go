package app

import (
	"context"

	"skald/campaign"
	"skald/internal/command/dispute"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/view"
)

// The operations that show what a command would lead to, and store nothing.
var (
	PreviewRuling   = previewOf[dispute.Rule]("preview-ruling", "Preview a ruling", "POST "+gamePath+"/dispute/ruling/preview", Organiser)
	PreviewProposal = previewOf[dispute.Propose]("preview-proposal", "Preview a correction, or with none the proposal that stands",
		"POST "+gamePath+"/dispute/proposals/preview", Player)
	PreviewImport  = previewOf[play.Import]("preview-import", "Preview a battle log", "POST /campaigns/{campaign}/battle-logs/preview", Player)
	PreviewForfeit = previewOf[rounds.Forfeit]("preview-forfeit", "Preview a forfeit", "POST /campaigns/{campaign}/forfeits/preview", Organiser)
	PreviewAct     = previewOf[play.Act]("preview-act", "Preview actions", "POST "+gamePath+"/actions/preview", Player)
)

func previewOf[C campaign.Command](name, summary, route string, role Role) Op[C, view.Rehearsal] {
	return define(name, summary, route, role, Views, func(ctx context.Context, a *App, caller Caller, in C) (view.Rehearsal, error) {
		return preview(ctx, a, caller, in, describePreview)
	})
}

func describePreview(d campaign.Decision) (out view.Rehearsal, err error) {
	out.Warnings, out.Expect = d.Warnings, d.Expect
	if out.Recorded, err = view.Recorded(d.After, d.GameID, d.Recorded); err != nil {
		return out, err
	}
	if out.KnockOn, err = view.KnockOnOf(changeOf(d)); err != nil || out.KnockOn != nil {
		return out, err
	}
	if d.GameID == "" {
		settled, err := view.SettledBy(changeOf(d))
		out.Settled = &settled
		return out, err
	}
	game, err := view.Show(d.After, d.GameID, view.Now{})
	out.Game = &game
	return out, err
}
