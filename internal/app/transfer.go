package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"

	"skald/events"
	"skald/events/store"
	"skald/internal/audit"
	"skald/internal/fault"
)

// The operations that move a campaign's whole history out of a data directory, and into one.
var (
	ExportCampaign = define("export-campaign", "Export a campaign's whole history", "GET /campaigns/{campaign}/export", Player, Store, exportCampaign)
	ImportCampaign = define("import-campaign", "Import an exported campaign", "POST /imports", Organiser, Writing, importCampaign)
)

// ExportFile is an exported campaign, byte for byte.
type ExportFile struct {
	File    string `json:"file,omitempty" doc:"Its name, for errors and downloads."`
	Content []byte `json:"content"`
}

// Transferred says which history was exported or imported.
type Transferred struct {
	Campaign events.CampaignID `json:"campaign"`
	Events   uint64            `json:"events"`
	Head     events.Hash       `json:"head"`
	Signer   string            `json:"signer" doc:"The key that signed the export."`
	Warnings []string          `json:"warnings,omitempty"`
}

// Exported is an export, and what it holds.
type Exported struct {
	ExportFile
	Transferred
}

func transferred(seal audit.Receipt) Transferred {
	return Transferred{Campaign: seal.Campaign, Events: seal.Head.Seq, Head: seal.Head.Hash, Signer: seal.Signer()}
}

// exportCampaign gives as much of a damaged campaign as is intact.
func exportCampaign(ctx context.Context, a *App, caller Caller, _ None) (Exported, error) {
	id, err := a.chooseCampaign(caller.Campaign)
	if err != nil {
		return Exported{}, err
	}
	head, warnings, err := a.salvage(ctx, id)
	switch {
	case err != nil:
		return Exported{}, err
	case head.Seq == 0 && warnings != nil:
		return Exported{}, fault.New(fault.Damaged, "not even the first event of campaign %s can be read", id).TryCommand(`"skald verify" says why.`)
	case head.Seq == 0:
		return Exported{}, fault.New(fault.UnknownName, "there is no campaign to export").TryCommand(`Begin one with "skald campaign create".`)
	}
	key, err := a.signingKey()
	if err != nil {
		return Exported{}, err
	}
	var content bytes.Buffer
	seal := audit.Sign(key, id, "", head)
	err = audit.WriteExport(&content, seal, a.chain(ctx, id))
	out := Exported{ExportFile{string(id) + ".jsonl", content.Bytes()}, transferred(seal)}
	out.Warnings = warnings
	return out, a.explain(id, err)
}

func importCampaign(ctx context.Context, a *App, _ Caller, in ExportFile) (Transferred, error) {
	export, err := audit.ReadExport(in.File, in.Content)
	if err != nil {
		return Transferred{}, err
	}
	out, id := transferred(export.Seal), export.Seal.Campaign
	taken := fault.New(fault.Duplicate, "there is a campaign called %q already", id).
		TryCommand("An import never overwrites: give it a data directory of its own with --data.").TryOnPage("An import never overwrites a campaign.")
	if a.stored.command != "" { // before the read models were made again
		return out, a.catchUp(ctx, id)
	}
	if a.heads[id].Seq > 0 || a.damage[id] != nil {
		return Transferred{}, taken
	}
	if out.Warnings, err = vet(ctx, in.File, export); err != nil {
		return Transferred{}, err
	}
	if err := a.markBehind(); err != nil {
		return Transferred{}, err
	}
	switch err := a.store.Import(ctx, id, export.Commands); {
	case errors.Is(err, store.ErrConflict):
		return Transferred{}, taken
	case errors.Is(err, store.ErrTooLarge):
		return Transferred{}, fault.At(fault.New(fault.TooLarge, "%v", err).Try("No Skald wrote this export."), in.File, 0)
	case err != nil:
		a.behind = true // its closing mark may have been stored all the same
		return Transferred{}, err
	}
	a.stored.command = "import"
	return out, a.catchUp(ctx, id)
}

// vet refuses an export unless its chain is whole. A game that is scored oddly is
// only remarked on: the organiser needs the campaign in order to rule on it.
func vet(ctx context.Context, file string, export *audit.Export) (warnings []string, err error) {
	report, err := audit.VerifyExport(ctx, export, nil)
	if err != nil {
		return nil, err
	}
	if len(report.Heads) == 0 {
		found := report.Problems[0]
		return nil, fault.At(fault.New(fault.Damaged, "%s", found.Text).Try("Nothing was imported. Ask for a fresh export."), file, found.Line)
	}
	for _, found := range report.Problems {
		warnings = append(warnings, fmt.Sprintf("Beware: %s.", found.Text))
	}
	return warnings, nil
}
