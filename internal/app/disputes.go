package app

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/projections"
)

const gamePath = "/campaigns/{campaign}/games/{game}"

// The operations that carry a dispute from its opening to its end.
var (
	OpenDispute       = disputing[campaign.OpenDispute]("open-dispute", "Dispute a game", "POST "+gamePath+"/disputes", Player)
	MakeStatement     = disputing[campaign.MakeStatement]("make-statement", "Make a statement in a dispute", "POST "+gamePath+"/dispute/statements", Player)
	ProposeCorrection = disputing[campaign.Propose]("propose-correction", "Propose a correction", "POST "+gamePath+"/dispute/proposals", Player)
	AcceptCorrection  = disputing[campaign.Accept]("accept-correction", "Accept a correction", "POST "+gamePath+"/dispute/acceptance", Player)
	WithdrawDispute   = disputing[campaign.WithdrawDispute]("withdraw-dispute", "Withdraw a dispute", "POST "+gamePath+"/dispute/withdrawal", Player)
	RuleOnDispute     = disputing[campaign.Rule]("rule-on-dispute", "Rule on a dispute", "POST "+gamePath+"/dispute/ruling", Organiser)
)

// The operations that show what a command would lead to, and store nothing.
var (
	PreviewRuling   = rehearsal[campaign.Rule]("preview-ruling", "Preview a ruling", "POST "+gamePath+"/dispute/ruling/preview", Organiser)
	PreviewProposal = rehearsal[campaign.Propose]("preview-proposal", "Preview a correction, or with none the proposal that stands", "POST "+gamePath+"/dispute/proposals/preview", Player)
	PreviewAct      = rehearsal[campaign.Act]("preview-act", "Preview actions", "POST "+gamePath+"/actions/preview", Player)
)

// The operations that look at disputes and at a game's record.
var (
	ListDisputes = query("list-disputes", "List the disputes", "GET /campaigns/{campaign}/disputes", Spectator,
		func(c *projections.Campaign, in WhichDisputes) ([]campaign.DisputeView, error) {
			return c.Disputes(in.All)
		})

	ShowDisputes = query("show-disputes", "See a game's disputes", "GET "+gamePath+"/disputes", Spectator,
		func(c *projections.Campaign, in OneGame) ([]campaign.DisputeView, error) {
			return campaign.Disputes(c, in.Game)
		})

	AuditGame = query("audit-game", "Audit a game", "GET "+gamePath+"/audit", Spectator,
		func(c *projections.Campaign, in OneGame) (campaign.Audit, error) { return campaign.Examine(c, in.Game) })

	ListPending = query("list-pending", "List the results that wait for someone", "GET /campaigns/{campaign}/pending", Spectator,
		func(c *projections.Campaign, _ None) ([]campaign.Pending, error) { return c.Pending() })
)

// The operations that post to the ledger by hand.
var (
	Award = posting[campaign.Award]("award", "Make an award", "POST /campaigns/{campaign}/awards", Organiser)
	Spend = posting[campaign.Spend]("spend", "Spend from a balance", "POST /campaigns/{campaign}/spending", Player)
)

// WhichDisputes chooses the open disputes, or all.
type WhichDisputes struct {
	All bool `json:"all,omitempty" doc:"Closed ones too."`
}

// Disputed is a game's latest dispute, as a command left it.
type Disputed struct {
	Dispute  *campaign.DisputeView `json:"dispute"`
	KnockOn  *campaign.KnockOn     `json:"knock_on,omitempty" doc:"If the command led to a ruling."`
	Receipt  string                `json:"receipt,omitempty" doc:"Likewise."`
	Warnings []string              `json:"warnings,omitempty"`
}

func disputing[C campaign.Command](name, summary, route string, role Role) Op[C, Disputed] {
	return define(name, summary, route, role, Writing, func(ctx context.Context, a *App, caller Caller, in C) (Disputed, error) {
		return do(ctx, a, caller, in, a.latestDispute)
	})
}

func (a *App) latestDispute(c *projections.Campaign, decision campaign.Decision) (Disputed, error) {
	receipt := a.receiptFor(c, &decision)
	out := Disputed{KnockOn: decision.KnockOn, Receipt: receipt, Warnings: decision.Warnings}
	if decision.Game == "" {
		return out, nil
	}
	disputes, err := campaign.Disputes(c, decision.Game)
	if len(disputes) > 0 {
		out.Dispute = &disputes[len(disputes)-1]
	}
	return out, err
}

func rehearsal[C campaign.Command](name, summary, route string, role Role) Op[C, campaign.Rehearsal] {
	return define(name, summary, route, role, Views, func(ctx context.Context, a *App, caller Caller, in C) (campaign.Rehearsal, error) {
		return read(ctx, a, caller, func(c *projections.Campaign) (campaign.Rehearsal, error) {
			return campaign.Rehearse(c, campaign.Request{Command: in, As: caller.As, Roll: a.options.Roll})
		})
	})
}

// Posted is an entry that was made by hand, and the balance that it leaves. A retry has only a warning.
type Posted struct {
	Entry    *campaign.Entry `json:"entry"`
	Balance  int             `json:"balance"`
	Warnings []string        `json:"warnings,omitempty"`
}

func posting[C campaign.Command](name, summary, route string, role Role) Op[C, Posted] {
	return commandThen(name, summary, route, role, func(c *projections.Campaign, _ C, decision campaign.Decision) (out Posted, err error) {
		out.Warnings = decision.Warnings
		for _, payload := range decision.Events {
			if entry, ok := payload.(events.LedgerPosted); ok {
				out.Entry = new(new(c.State()).Entry(entry))
				out.Balance, err = c.Balance(entry.Player, entry.Currency)
			}
		}
		return out, err
	})
}
