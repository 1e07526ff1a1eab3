package app

import (
	"context"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/dispute"
	"skald/internal/command/ledger"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

const gamePath = "/campaigns/{campaign}/games/{game}"

// The operations that carry a dispute from its opening to its end.
var (
	OpenDispute       = disputing[dispute.Open]("open-dispute", "Dispute a game", "POST "+gamePath+"/disputes", Player)
	MakeStatement     = disputing[dispute.Say]("make-statement", "Make a statement in a dispute", "POST "+gamePath+"/dispute/statements", Player)
	ProposeCorrection = disputing[dispute.Propose]("propose-correction", "Propose a correction", "POST "+gamePath+"/dispute/proposals", Player)
	AcceptCorrection  = disputing[dispute.Accept]("accept-correction", "Accept a correction", "POST "+gamePath+"/dispute/acceptance", Player)
	DeclineCorrection = disputing[dispute.Decline]("decline-correction", "Decline a correction", "POST "+gamePath+"/dispute/refusal", Player)
	WithdrawDispute   = disputing[dispute.Withdraw]("withdraw-dispute", "Withdraw a dispute", "POST "+gamePath+"/dispute/withdrawal", Player)
	RuleOnDispute     = disputing[dispute.Rule]("rule-on-dispute", "Rule on a dispute", "POST "+gamePath+"/dispute/ruling", Organiser)
)

// The operations that show what a command would lead to, and store nothing.
var (
	PreviewRuling   = rehearsal[dispute.Rule]("preview-ruling", "Preview a ruling", "POST "+gamePath+"/dispute/ruling/preview", Organiser)
	PreviewProposal = rehearsal[dispute.Propose]("preview-proposal", "Preview a correction, or with none the proposal that stands", "POST "+gamePath+"/dispute/proposals/preview", Player)
	PreviewImport   = rehearsal[play.Import]("preview-import", "Preview a battle log", "POST /campaigns/{campaign}/battle-logs/preview", Player)
	PreviewForfeit  = rehearsal[rounds.Forfeit]("preview-forfeit", "Preview a forfeit", "POST /campaigns/{campaign}/forfeits/preview", Organiser)
	PreviewAct      = rehearsal[play.Act]("preview-act", "Preview actions", "POST "+gamePath+"/actions/preview", Player)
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

// The operations that post to the ledger by hand.
var (
	Award = posting[ledger.Award]("award", "Make an award", "POST /campaigns/{campaign}/awards", Organiser)
	Spend = posting[ledger.Spend]("spend", "Spend from a balance", "POST /campaigns/{campaign}/spending", Player)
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

func disputing[C campaign.Command](name, summary, route string, role Role) Op[C, Disputed] {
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

func rehearsal[C campaign.Command](name, summary, route string, role Role) Op[C, view.Rehearsal] {
	return define(name, summary, route, role, Views, func(ctx context.Context, a *App, caller Caller, in C) (view.Rehearsal, error) {
		return preview(ctx, a, caller, in, rehearse)
	})
}

func rehearse(d campaign.Decision) (out view.Rehearsal, err error) {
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

// Posted is an entry that was made by hand, and the balance that it leaves. A retry has only a warning.
type Posted struct {
	Entry    *view.Entry `json:"entry"`
	Balance  int         `json:"balance"`
	Warnings []string    `json:"warnings,omitempty"`
}

func posting[C campaign.Command](name, summary, route string, role Role) Op[C, Posted] {
	return commandThen(name, summary, route, role, func(c *projections.Campaign, _ C, decision campaign.Decision) (out Posted, err error) {
		s, err := c.Season()
		if err != nil {
			return out, err
		}
		out.Warnings = decision.Warnings
		for _, payload := range decision.Events {
			if entry, ok := payload.(events.LedgerPosted); ok && out.Entry == nil {
				out.Entry = new(view.EntryOf(&c.Campaign, entry))
				out.Balance = s.BalanceOf(state.HolderOf(&entry), entry.Currency)
			}
		}
		return out, err
	})
}
