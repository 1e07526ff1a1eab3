package app

import (
	"cmp"
	"context"
	"slices"

	"skald/campaign"
	"skald/internal/command/roster"
	"skald/internal/files"
	"skald/internal/files/armylist"
	"skald/internal/files/sheet"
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
	campaign.Expecting
}

func (in RosterFile) command() (roster.Import, *armylist.List, error) {
	list, err := in.armyList()
	if err != nil {
		return roster.Import{}, nil, err
	}
	command := roster.Import{Player: in.Player, Log: campaign.Log{File: in.file().Name, Text: list.Lines}, Expecting: in.Expecting}
	for _, origin := range list.Origins {
		command.Origins = append(command.Origins, roster.Origin(origin))
	}
	return command, list, nil
}

func importRoster(ctx context.Context, a *App, caller Caller, in RosterFile) (PlayerDone, error) {
	command, list, err := in.command()
	if err != nil {
		return PlayerDone{}, err
	}
	done, err := do(ctx, a, caller, command, func(c *projections.Campaign, decision campaign.Decision) (PlayerDone, error) {
		decision.Warnings = slices.Concat(list.Warnings, decision.Warnings)
		return playerDone(c, in.Player, decision)
	})
	return done, list.Place(err)
}

// RosterPreview is a roster as an army list would leave it.
type RosterPreview struct {
	Name     string       `json:"name" doc:"The list's."`
	Roster   *view.Roster `json:"roster"`
	Warnings []string     `json:"warnings,omitempty"`
	Expect   string       `json:"expect" doc:"Send it with the list to store just this."`
}

// Warned returns the warnings.
func (p RosterPreview) Warned() []string { return p.Warnings }

// PreviewRoster refuses whatever storing would.
var PreviewRoster = define("preview-roster", "Preview a roster", "POST /campaigns/{campaign}/players/{player}/roster/preview", Player, Views,
	func(ctx context.Context, a *App, caller Caller, in RosterFile) (RosterPreview, error) {
		command, list, err := in.command()
		if err != nil {
			return RosterPreview{}, err
		}
		out, err := preview(ctx, a, caller, command, func(d campaign.Decision) (RosterPreview, error) {
			profile, err := view.ShowPlayer(d.After, in.Player)
			return RosterPreview{list.Name, profile.Roster, slices.Concat(list.Warnings, d.Warnings), d.Expect}, err
		})
		return out, list.Place(err)
	})
