package app

import (
	"context"

	"skald/internal/backup"
	"skald/internal/spool"
)

// The operations that move a campaign's whole history out of a data directory, and into one.
var (
	ExportCampaign = define("export-campaign", "Export a campaign's whole history", "GET /campaigns/{campaign}/export", Player, Store, exportCampaign)
	ImportCampaign = define("import-campaign", "Import an exported campaign", "POST /imports", Organiser, Writing, importCampaign)
)

// ExportFile is an exported campaign, byte for byte.
type ExportFile struct {
	File    string     `json:"file,omitempty" doc:"Its name, for errors and downloads."`
	Content spool.File `json:"content"`
}

// Carried returns the file, for a front end that streams it.
func (f *ExportFile) Carried() *spool.File { return &f.Content }

// Exported is an export, and what it holds.
type Exported struct {
	ExportFile
	backup.Transferred
}

// ExportAs chooses what an export holds.
type ExportAs struct {
	Zip bool `json:"zip,omitempty" doc:"A zip archive of the history and its photos."`
}

func exportCampaign(ctx context.Context, a *App, caller Caller, in ExportAs) (Exported, error) {
	id, err := a.chooseCampaign(caller.Campaign)
	if err != nil {
		return Exported{}, err
	}
	content, out, err := backup.Export(ctx, a.engine, id, in.Zip)
	name := string(id) + ".jsonl"
	if in.Zip {
		name = string(id) + ".zip"
	}
	return Exported{ExportFile{name, content}, out}, err
}

func importCampaign(ctx context.Context, a *App, _ Caller, in ExportFile) (backup.Transferred, error) {
	return backup.Import(ctx, a.engine, in.File, in.Content)
}
