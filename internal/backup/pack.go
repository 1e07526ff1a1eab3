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
	"skald/internal/state"
)

// Make writes what was gathered. It holds nobody up while it reads the events and photos, and warns of each photo that is lost.
func Make(ctx context.Context, e *engine.Engine, w io.Writer, m Manifest) (warnings []string, err error) {
	m.Kind, m.Format = kind, format
	p := packer{zip.NewWriter(w), m, e.Store()}
	if err := p.add(manifestName, func(w io.Writer) error { return json.NewEncoder(w).Encode(m) }); err != nil {
		return nil, err
	}
	for _, id := range m.Campaigns() {
		err := e.Unlocked(ctx, func() error {
			lost, err := p.addHistory(ctx, audit.Sign(m.Key(), id, "", m.Heads[id]), exportName(id), photoFolder(id))
			warnings = append(warnings, lost...)
			return err
		})
		if err != nil {
			return nil, e.Explain(id, err)
		}
	}
	return warnings, p.archive.Close()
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

// addHistory adds a campaign's events as far as a seal, and then its photos.
func (p packer) addHistory(ctx context.Context, seal audit.Receipt, name, folder string) (warnings []string, err error) {
	var photos state.Photos
	chain := audit.Noting(p.from.Read(ctx, seal.Campaign, events.Head{}), seal.Head.Seq, &photos)
	if err := p.add(name, func(w io.Writer) error { return audit.WriteExport(w, seal, chain) }); err != nil {
		return nil, err
	}
	lost, err := audit.StoredPhotos(ctx, p.from, seal.Campaign).Zip(p.archive, folder, photos, p.manifest.Made)
	return audit.Beware(lost), err
}
