package backup

import (
	"context"
	"errors"
	"fmt"
	"io"

	"skald/events"
	"skald/events/store"
	"skald/internal/audit"
	"skald/internal/engine"
	"skald/internal/fault"
	"skald/internal/spool"
)

// Transferred says which history was exported or imported.
type Transferred struct {
	Campaign events.CampaignID `json:"campaign"`
	Events   uint64            `json:"events"`
	Head     events.Hash       `json:"head"`
	Signer   string            `json:"signer" doc:"The key that signed the export."`
	Warnings []string          `json:"warnings,omitempty"`
}

func transferred(seal audit.Receipt) Transferred {
	return Transferred{Campaign: seal.Campaign, Events: seal.Head.Seq, Head: seal.Head.Hash, Signer: seal.Signer()}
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
		return nil, fault.At(fault.New(fault.Damaged, "%s", found.Text).
			Try("Nothing was imported. Ask for a fresh export."), file, found.Line)
	}
	for _, found := range report.Problems {
		warnings = append(warnings, fmt.Sprintf("Beware: %s.", found.Text))
	}
	return warnings, nil
}

// Export writes a campaign's history, or as much of a damaged one as is intact. Zipped, it has its photos too.
func Export(ctx context.Context, e *engine.Engine, id events.CampaignID, zipped bool) (spool.File, Transferred, error) {
	head, warnings, err := e.Salvage(ctx, id)
	switch {
	case err != nil:
		return spool.File{}, Transferred{}, err
	case head.Seq == 0 && warnings != nil:
		return spool.File{}, Transferred{}, fault.New(fault.Damaged, "not even the first event of campaign %s can be read", id).
			TryCommand(`"skald verify" says why.`)
	case head.Seq == 0:
		return spool.File{}, Transferred{}, fault.New(fault.UnknownName, "there is no campaign to export").
			TryCommand(`Begin one with "skald campaign create".`)
	}
	key, err := e.SigningKey()
	if err != nil {
		return spool.File{}, Transferred{}, err
	}
	seal := audit.Sign(key, id, "", head)
	content, err := spool.Write(func(w io.Writer) error {
		if !zipped {
			return audit.WriteExport(w, seal, e.Chain(ctx, id))
		}
		lost, err := writeZipped(ctx, e, w, seal)
		warnings = append(warnings, lost...)
		return err
	})
	out := transferred(seal)
	out.Warnings = warnings
	return content, out, e.Explain(id, err)
}

// Import stores an exported campaign. It is work for [engine.Engine.Write].
func Import(ctx context.Context, e *engine.Engine, file string, content spool.File) (Transferred, error) {
	export, err := audit.ReadExport(file, content)
	if err != nil {
		return Transferred{}, err
	}
	out := transferred(export.Seal)
	to, taken := e.Store(), e.Head(out.Campaign).Seq > 0
	err = e.Unlocked(ctx, func() (err error) {
		if out.Warnings, err = vet(engine.WhileWanted(ctx), file, export); err != nil || taken {
			return err
		}
		lacking, err := importPhotos(ctx, to, export)
		out.Warnings = append(out.Warnings, lacking...)
		return err
	})
	if err != nil {
		return Transferred{}, err
	}
	err = e.Import(ctx, out.Campaign, export.Commands)
	switch {
	case errors.Is(err, engine.ErrTaken):
		return Transferred{}, fault.New(fault.Duplicate, "there is a campaign called %q already", out.Campaign).
			TryCommand("An import never overwrites: give it a data directory of its own with --data.").
			TryOnPage("An import never overwrites a campaign.")
	case errors.Is(err, store.ErrTooLarge):
		return Transferred{}, fault.At(fault.New(fault.TooLarge, "%v", err).Try("No Skald wrote this export."), file, 0)
	}
	return out, err
}
