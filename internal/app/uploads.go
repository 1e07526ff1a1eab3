package app

import (
	"cmp"
	"context"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/roster"
	"skald/internal/command/sheets"
	"skald/internal/files"
	"skald/internal/files/armylist"
	"skald/internal/files/results"
	"skald/internal/files/sheet"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// Upload is a file, with the choices that settle how it is read. All but its content may be empty.
type Upload struct {
	File     string   `json:"file,omitempty" doc:"Its name, for messages. Content alone decides the format."`
	Content  []byte   `json:"content"`
	Encoding string   `json:"encoding,omitempty" doc:"Of text that is neither UTF-8 nor UTF-16 with a byte-order mark: windows-1252, say."`
	Sheet    string   `json:"sheet,omitempty" doc:"The worksheet of a workbook."`
	Columns  []string `json:"columns,omitempty" doc:"Each FIELD=HEADER, FIELD=LETTER or FIELD=none."`
	Decimal  string   `json:"decimal,omitempty" doc:"What marks decimals: point or comma."`
	Dates    string   `json:"dates,omitempty" doc:"The order of day and month: dmy or mdy."`
}

func (u Upload) file() files.File {
	return files.File{Name: cmp.Or(u.File, "upload"), Data: u.Content, Encoding: u.Encoding}
}

func (u Upload) options() sheet.Options {
	return sheet.Options{Tab: u.Sheet, Columns: u.Columns, Decimal: u.Decimal, Dates: u.Dates}
}

func (u Upload) armyList() (*armylist.List, error) { return armylist.Read(u.file(), u.options()) }

// ReadArmyList stores nothing.
var ReadArmyList = define("read-army-list", "Read an army list", "POST /army-lists", Player, Nothing,
	func(_ context.Context, _ *App, _ Caller, in Upload) (*armylist.List, error) { return in.armyList() })

// RosterFile is a player's army list, in any format that [ReadArmyList] takes.
type RosterFile struct {
	Player string `json:"player"`
	Upload
}

func importRoster(ctx context.Context, a *App, caller Caller, in RosterFile) (PlayerDone, error) {
	list, err := in.armyList()
	if err != nil {
		return PlayerDone{}, err
	}
	command := roster.Import{Player: in.Player, Log: campaign.Log{File: in.file().Name, Text: list.Lines}}
	done, err := do(ctx, a, caller, command, func(c *projections.Campaign, decision campaign.Decision) (PlayerDone, error) {
		decision.Warnings = slices.Concat(list.Warnings, decision.Warnings)
		return playerDone(c, in.Player, decision)
	})
	return done, list.Place(err)
}

// Imported is what a sheet of results added, or would add.
type Imported struct {
	Added    int                `json:"added"`
	Skipped  int                `json:"skipped" doc:"Rows that were stored already."`
	Joined   []string           `json:"joined" doc:"The players who are new."`
	Rows     []view.ImportedRow `json:"rows"`
	Warnings []string           `json:"warnings"`
}

// The operations on a sheet of results.
var (
	ImportResults = define("import-results", "Import results", "POST /campaigns/{campaign}/results", Organiser, Writing,
		func(ctx context.Context, a *App, caller Caller, in Upload) (Imported, error) {
			command, warnings, err := readResults(in)
			if err != nil {
				return Imported{}, err
			}
			return do(ctx, a, caller, command, func(c *projections.Campaign, d campaign.Decision) (Imported, error) {
				return imported(c.Loaded, d, warnings)
			})
		})

	PreviewResults = define("preview-results", "Preview an import of results", "POST /campaigns/{campaign}/results/preview", Organiser, Views,
		func(ctx context.Context, a *App, caller Caller, in Upload) (Imported, error) {
			command, warnings, err := readResults(in)
			if err != nil {
				return Imported{}, err
			}
			return preview(ctx, a, caller, command, func(d campaign.Decision) (Imported, error) { return imported(d.After, d, warnings) })
		})
)

func readResults(in Upload) (command sheets.Import, warnings []string, err error) {
	command.File = in.file().Name
	command.Rows, warnings, err = results.Read(in.file(), in.options())
	return command, warnings, err
}

func imported(after *state.Loaded, decision campaign.Decision, warnings []string) (Imported, error) {
	out := Imported{Joined: []string{}, Rows: []view.ImportedRow{}, Warnings: append([]string{}, slices.Concat(warnings, decision.Warnings)...)}
	ids := make([]events.GameID, len(decision.Rows))
	for i, row := range decision.Rows {
		ids[i] = row.Game
	}
	games, err := after.EachGame(ids)
	if err != nil {
		return out, err
	}
	for i, row := range decision.Rows {
		out.Rows = append(out.Rows, view.ImportedRow{Line: row.Line, Skipped: row.Skipped, Game: view.GameOf(games[i], &after.Campaign)})
		if row.Skipped {
			out.Skipped++
		} else {
			out.Added++
		}
	}
	for _, payload := range decision.Events {
		if joined, ok := payload.(events.PlayerJoined); ok {
			out.Joined = append(out.Joined, joined.Name)
		}
	}
	return out, nil
}
