package web

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/fault"
	"skald/internal/view"
	"skald/internal/web/table"
)

// correction reads the one that a form has chosen, if any.
func (v *visit) correction() dispute.Correction {
	switch do := v.field("do"); do {
	case string(dispute.StrikeAction), string(dispute.ReplaceAction), string(dispute.InsertAction):
		return dispute.Correction{Edits: []dispute.Edit{{Do: dispute.EditKind(do), Action: v.number("action"), Line: v.field(do)}}}
	case "totals":
		return v.correctedTotals()
	case "log":
		return dispute.Correction{Log: &campaign.Log{File: "The corrected log", Text: v.text("log")}}
	}
	return dispute.Correction{}
}

func (v *visit) correctedTotals() (c dispute.Correction) {
	g := deref(ask(v, app.ShowGame, app.GameAt{Game: v.game()}))
	timeline := table.Timeline(ask(v, app.ShowTimeline, app.OneRevision{Game: v.game()}))
	if v.r.Form.Has("stake") && v.field("stake") != g.Stake {
		c.Edits = append(c.Edits, restake(timeline, v.stakeLines()))
	}
	result := timeline.Result()
	for _, line := range v.paperLines(v.seating(), &g.Game) {
		c.Edits = append(c.Edits, dispute.Edit{Do: dispute.InsertAction, Action: result.Number, Line: line})
	}
	c.Edits[len(c.Edits)-1].Do = dispute.ReplaceAction
	return c
}

func propose(v *visit) error {
	proposal := dispute.Propose{Game: v.game(), Reason: v.text("reason"), Correction: v.correction(), Expecting: v.expecting()}
	return v.previewFirst("Propose this",
		func() view.Rehearsal { return ask(v, app.PreviewProposal, proposal) },
		func() error {
			says := ask(v, app.ProposeCorrection, proposal).Warnings
			if says == nil {
				says = []string{"It stands once the other side accepts."}
			}
			return v.goTo(v.disputePath(), append([]string{"Proposed."}, says...)...)
		})
}

func accept(v *visit) error {
	accepted := ask(v, app.AcceptCorrection, dispute.Accept{Game: v.game(), Proposal: v.number("proposal"), Expecting: v.expecting()})
	if fault.CodeOf(v.err) == fault.Stale {
		v.err = nil
		return v.done("Nothing was stored: the correction, or what follows from it, has changed. Look at it again.")
	}
	return v.done(append([]string{"Accepted."}, accepted.Warnings...)...)
}

func decline(v *visit) error {
	ask(v, app.DeclineCorrection, dispute.Decline{Game: v.game(), Proposal: v.number("proposal")})
	return v.done("The proposal no longer stands. The dispute stays open.")
}

func rule(v *visit) error {
	ruling := dispute.Rule{
		Game: v.game(), Verdict: events.Corrected, Reason: v.text("reason"), Correction: v.correction(),
		Waive: v.ticked("waive"), AtOnce: true, Expecting: v.expecting(),
	}
	switch do := v.field("do"); do {
	case string(events.Upheld), string(events.Voided):
		ruling.Verdict = events.Verdict(do)
	case "proposal":
		ruling.Proposal = v.number("proposal")
	}
	return v.previewFirst("Make this ruling",
		func() view.Rehearsal { return ask(v, app.PreviewRuling, ruling) },
		func() error {
			ask(v, app.RuleOnDispute, ruling)
			return v.goTo(v.disputePath(), "The ruling is made.")
		})
}
