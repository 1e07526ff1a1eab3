package app

import (
	"context"

	"skald/campaign"
	"skald/internal/command/dispute"
	"skald/internal/view"
	"skald/projections"
)

const gamePath = "/campaigns/{campaign}/games/{game}"

// The operations that carry a dispute from its opening to its end.
var (
	OpenDispute       = disputeCommand[dispute.Open]("open-dispute", "Dispute a game", "POST "+gamePath+"/disputes", Player)
	MakeStatement     = disputeCommand[dispute.Say]("make-statement", "Make a statement in a dispute", "POST "+gamePath+"/dispute/statements", Player)
	ProposeCorrection = disputeCommand[dispute.Propose]("propose-correction", "Propose a correction", "POST "+gamePath+"/dispute/proposals", Player)
	AcceptCorrection  = disputeCommand[dispute.Accept]("accept-correction", "Accept a correction", "POST "+gamePath+"/dispute/acceptance", Player)
	DeclineCorrection = disputeCommand[dispute.Decline]("decline-correction", "Decline a correction", "POST "+gamePath+"/dispute/refusal", Player)
	WithdrawDispute   = disputeCommand[dispute.Withdraw]("withdraw-dispute", "Withdraw a dispute", "POST "+gamePath+"/dispute/withdrawal", Player)
	RuleOnDispute     = disputeCommand[dispute.Rule]("rule-on-dispute", "Rule on a dispute", "POST "+gamePath+"/dispute/ruling", Organiser)
)

// The operations that look at disputes and at a game's record.
var (
	ListDisputes = listing("list-disputes", "List the disputes", "GET /campaigns/{campaign}/disputes", Spectator,
		func(_ *App, c *projections.Campaign, in WhichDisputes, page projections.Page) ([]view.Dispute, int, error) {
			return c.Disputes(in.All, page)
		})

	ShowDisputes = query("show-disputes", "See a game's disputes", "GET "+gamePath+"/disputes", Spectator,
		func(c *projections.Campaign, in OneGame) ([]view.Dispute, error) {
			return view.Disputes(c.Loaded, in.Game)
		})

	AuditGame = query("audit-game", "Audit a game", "GET "+gamePath+"/audit", Spectator,
		func(c *projections.Campaign, in OneGame) (view.Audit, error) { return view.AuditOf(c.Loaded, in.Game) })

	ListPending = query("list-pending", "List the results that wait for someone", "GET /campaigns/{campaign}/pending", Spectator,
		func(c *projections.Campaign, _ None) ([]view.Pending, error) { return view.ListPending(c.Loaded) })
)

// WhichDisputes chooses the open disputes, or all.
type WhichDisputes struct {
	All bool `json:"all,omitempty" doc:"Closed ones too."`
}

// Disputed is a game's latest dispute, as a command left it.
type Disputed struct {
	Dispute  *view.Dispute `json:"dispute"`
	KnockOn  *view.KnockOn `json:"knock_on,omitempty" doc:"If the command led to a ruling."`
	Receipt  string        `json:"receipt,omitempty" doc:"Likewise."`
	Warnings []string      `json:"warnings,omitempty"`
}

func disputeCommand[C campaign.Command](name, summary, route string, role Role) Op[C, Disputed] {
	return define(name, summary, route, role, Writing, func(ctx context.Context, a *App, caller Caller, in C) (Disputed, error) {
		var knockOn *view.KnockOn
		review := func(decision campaign.Decision) (err error) {
			knockOn, err = view.KnockOnOf(changeOf(decision))
			return err
		}
		out, err := doReviewed(ctx, a, caller, in, review, a.latestDispute)
		out.KnockOn = knockOn
		return out, err
	})
}

func (a *App) latestDispute(c *projections.Campaign, decision campaign.Decision) (Disputed, error) {
	receipt := a.receiptFor(c, &decision)
	out := Disputed{Receipt: receipt, Warnings: decision.Warnings}
	if decision.GameID == "" {
		return out, nil
	}
	disputes, err := view.Disputes(c.Loaded, decision.GameID)
	if len(disputes) > 0 {
		out.Dispute = &disputes[len(disputes)-1]
	}
	return out, err
}
