package app

import (
	"cmp"
	"context"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/sheets"
	"skald/internal/files/results"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// ResultsFile is a sheet of results.
type ResultsFile struct {
	Upload
	Changed sheets.Choice `json:"changed,omitempty" enum:"correct,add,skip" doc:"What to do with a row that differs from a game."`
	campaign.Expecting
}

// Imported is what a sheet of results added, or would add.
type Imported struct {
	Added     int                `json:"added" doc:"Games."`
	Corrected int                `json:"corrected"`
	Skipped   int                `json:"skipped" doc:"Rows that were stored already."`
	Joined    []string           `json:"joined" doc:"The players who are new."`
	Rows      []view.ImportedRow `json:"rows"`
	Walkovers []RowNote          `json:"walkovers,omitempty" doc:"The byes and forfeits that are new."`
	Changed   []RowNote          `json:"changed,omitempty" doc:"The rows that differ from an earlier row or a stored game."`
	Warnings  []string           `json:"warnings"`
	Expect    string             `json:"expect,omitempty" doc:"Of a preview. Send it with the import."`
}

// RowNote is something about a row of a sheet.
type RowNote struct {
	Line int    `json:"line"`
	Says string `json:"says"`
}

// The operations on a sheet of results.
var (
	ImportResults = define("import-results", "Import results", "POST /campaigns/{campaign}/results", Organiser, Writing,
		func(ctx context.Context, a *App, caller Caller, in ResultsFile) (Imported, error) {
			command, warnings, err := in.command(ctx, a)
			if err != nil {
				return Imported{}, err
			}
			return do(ctx, a, caller, command, func(c *projections.Campaign, d campaign.Decision) (Imported, error) {
				return imported(c.Loaded, d, warnings)
			})
		})

	// PreviewResults lists changed rows, where the import itself would stop at the first.
	PreviewResults = define("preview-results", "Preview an import of results", "POST /campaigns/{campaign}/results/preview", Organiser, Views,
		func(ctx context.Context, a *App, caller Caller, in ResultsFile) (Imported, error) {
			in.Changed = cmp.Or(in.Changed, sheets.Correct)
			command, warnings, err := in.command(ctx, a)
			if err != nil {
				return Imported{}, err
			}
			return preview(ctx, a, caller, command, func(d campaign.Decision) (Imported, error) { return imported(d.After, d, warnings) })
		})
)

func (in ResultsFile) command(ctx context.Context, a *App) (command sheets.Import, warnings []string, err error) {
	command = sheets.Import{File: in.file().Name, Changed: in.Changed, Expecting: in.Expecting}
	err = a.engine.Patiently(ctx, func() (err error) {
		command.Rows, warnings, err = results.Read(in.file(), in.options())
		return err
	})
	return command, warnings, err
}

func imported(after *state.Loaded, decision campaign.Decision, warnings []string) (Imported, error) {
	out := Imported{Joined: []string{}, Rows: []view.ImportedRow{}, Warnings: []string{}, Expect: decision.Expect}
	out.Warnings = append(out.Warnings, slices.Concat(warnings, decision.Warnings)...)
	var ids []events.GameID
	for _, row := range decision.Rows {
		out.count(row)
		if row.Game != "" {
			ids = append(ids, row.Game)
			out.Rows = append(out.Rows, view.ImportedRow{
				Line: row.Line, Skipped: row.Fate == campaign.RowStored, Corrected: row.Fate == campaign.RowCorrected,
			})
		}
	}
	games, err := after.EachGame(ids)
	if err != nil {
		return out, err
	}
	for i, g := range games {
		out.Rows[i].Game = view.GameOf(after, g)
	}
	for _, payload := range decision.Events {
		if joined, ok := payload.(events.PlayerJoined); ok {
			out.Joined = append(out.Joined, joined.Name)
		}
	}
	return out, nil
}

func (out *Imported) count(row campaign.Row) {
	if row.Changed {
		out.Changed = append(out.Changed, RowNote{row.Line, row.Says})
	}
	switch {
	case row.Fate == campaign.RowStored:
		out.Skipped++
	case row.Fate == campaign.RowCorrected:
		out.Corrected++
	case row.Fate == campaign.RowAdded && row.Game == "":
		out.Walkovers = append(out.Walkovers, RowNote{row.Line, row.Says})
	case row.Fate == campaign.RowAdded:
		out.Added++
	}
}
