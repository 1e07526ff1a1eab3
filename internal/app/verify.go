package app

import (
	"context"
	"slices"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/invite"
)

// The operations that check the record. What is wrong with it is in the report, and is no error.
var (
	Verify = define("verify", "Verify every campaign's record", "POST /verification", Organiser, Store,
		func(ctx context.Context, a *App, _ Caller, in Receipts) (*audit.Report, error) {
			ids, err := a.engine.KnownCampaigns(ctx)
			if err != nil {
				return nil, err
			}
			return a.verify(ctx, ids, in)
		})

	VerifyCampaign = define("verify-campaign", "Verify a campaign's record", "POST /campaigns/{campaign}/verification", Player, Store,
		func(ctx context.Context, a *App, caller Caller, in Receipts) (*audit.Report, error) {
			id, err := a.chooseCampaign(caller.Campaign)
			if err != nil {
				return nil, err
			}
			return a.verify(ctx, []events.CampaignID{id}, in)
		})

	VerifyExport = define("verify-export", "Verify an exported campaign", "POST /export-verification", Player, Nothing, verifyExport)
)

// Receipts is what to check a history against, beside its own hashes.
type Receipts struct {
	Receipts []string `json:"receipts,omitempty" doc:"Each is a receipt, or a text with some in it."`
}

// ExportAndReceipts is what a player checks on their own computer.
type ExportAndReceipts struct {
	ExportFile
	Receipts
}

func (in Receipts) read() (all []audit.Receipt, err error) {
	for _, text := range in.Receipts {
		found, err := audit.FindReceipts(text)
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

func (a *App) verify(ctx context.Context, ids []events.CampaignID, in Receipts) (*audit.Report, error) {
	receipts, err := in.read()
	if err != nil {
		return nil, err
	}
	witnessed, err := a.engine.Witnessed(ctx)
	if err != nil {
		return nil, err
	}
	if err := invite.Check(ctx, a.engine); err != nil {
		return nil, err
	}
	report := audit.NewReport()
	for _, id := range ids {
		chain := audit.Chain{ID: id, Commands: a.engine.Chain(ctx, id), Kept: witnessed[id], Receipts: receipts, Views: a.engine.Views()}
		chain.Photos = audit.StoredPhotos(ctx, a.engine.Store(), id)
		if err := report.Verify(ctx, chain); err != nil {
			return nil, err
		}
	}
	for _, id := range ids {
		if _, whole := report.Heads[id]; !whole && a.engine.Damage(id) == nil {
			a.engine.Doubt() // so that nothing more is written to it
		}
	}
	report.AddStrays(slices.DeleteFunc(receipts, func(r audit.Receipt) bool { return slices.Contains(ids, r.Campaign) }))
	return report, nil
}

func verifyExport(ctx context.Context, _ *App, _ Caller, in ExportAndReceipts) (*audit.Report, error) {
	receipts, err := in.read()
	if err != nil {
		return nil, err
	}
	export, err := audit.ReadExport(in.File, in.Content)
	if err != nil {
		return nil, err
	}
	return audit.VerifyExport(ctx, export, receipts)
}
