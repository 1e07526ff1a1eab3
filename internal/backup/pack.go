package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"io"

	"skald/events"
	"skald/events/store"
	"skald/internal/audit"
	"skald/internal/engine"
)

// Make writes what was gathered. It holds nobody up while it reads the events.
func Make(ctx context.Context, e *engine.Engine, w io.Writer, m Manifest) error {
	m.Kind, m.Format = kind, format
	p := packer{zip.NewWriter(w), m, e.Store()}
	err := p.add(manifestName, func(w io.Writer) error { return json.NewEncoder(w).Encode(m) })
	if err != nil {
		return err
	}
	for _, id := range m.Campaigns() {
		if err := e.Unlocked(ctx, func() error { return p.addCampaign(ctx, id) }); err != nil {
			return e.Explain(id, err)
		}
	}
	return p.archive.Close()
}

// packer writes a backup's entries, one at a time.
type packer struct {
	archive  *zip.Writer
	manifest Manifest
	from     *store.Store
}

func (p packer) add(name string, write func(io.Writer) error) error {
	file, err := p.archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: p.manifest.Made})
	if err != nil {
		return err
	}
	return write(file)
}

func (p packer) addCampaign(ctx context.Context, id events.CampaignID) error {
	seal := audit.Sign(p.manifest.Key(), id, "", p.manifest.Heads[id])
	return p.add(exportName(id), func(w io.Writer) error { return audit.WriteExport(w, seal, p.from.Read(ctx, id, events.Head{})) })
}
