// Package backup is the one file that holds all of a Skald: a zip archive of a
// manifest, and of each campaign as "skald campaign export" writes it.
package backup

import (
	"archive/zip"
	"bytes"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"slices"
	"time"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/datadir"
	"skald/internal/fault"
)

const (
	kind         = "skald"
	format       = 1
	manifestName = "manifest.json"
)

// Contents is what a backup holds, the events aside.
type Contents struct {
	Heads datadir.Heads `json:"heads"`
	// Seed is that of the key that signs receipts.
	Seed []byte `json:"signing_key"`
	// Shelf is the hashes of invitations, and which campaigns are public.
	Shelf   map[string][]byte         `json:"shelf"`
	Secrets map[datadir.Secret][]byte `json:"secrets"`
}

// Key returns the key that signs receipts.
func (c Contents) Key() ed25519.PrivateKey { return ed25519.NewKeyFromSeed(c.Seed) }

// Campaigns lists the campaigns by id.
func (c Contents) Campaigns() []events.CampaignID { return slices.Sorted(maps.Keys(c.Heads)) }

// Manifest is a backup's first file.
type Manifest struct {
	Kind   string    `json:"backup"`
	Format int       `json:"format"`
	Made   time.Time `json:"made"`
	Contents
}

func exportName(id events.CampaignID) string { return "campaigns/" + string(id) + ".jsonl" }

// Pack makes a backup. Each campaign's chain is read as far as its head.
func Pack(made time.Time, contents Contents, chain func(events.CampaignID) audit.Commands) ([]byte, error) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	add := func(name string, write func(io.Writer) error) error {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: made})
		if err != nil {
			return err
		}
		return write(file)
	}
	err := add(manifestName, func(w io.Writer) error { return json.NewEncoder(w).Encode(Manifest{kind, format, made, contents}) })
	for _, id := range contents.Campaigns() {
		if err == nil {
			seal := audit.Sign(contents.Key(), id, "", contents.Heads[id])
			err = add(exportName(id), func(w io.Writer) error { return audit.WriteExport(w, seal, chain(id)) })
		}
	}
	err = errors.Join(err, archive.Close())
	return packed.Bytes(), err
}

// Backup is an open file whose manifest has been read.
type Backup struct {
	Manifest
	path    string
	archive *zip.ReadCloser
}

// Open reads a backup's manifest.
func Open(path string) (*Backup, error) {
	archive, err := zip.OpenReader(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fault.At(fault.New(fault.UnknownName, "the file cannot be read: %v", failure.Err).Try("Check its name and folder."), path, 0)
	} else if err != nil {
		return nil, errNoBackup(path)
	}
	b := &Backup{path: path, archive: archive}
	if err := b.readManifest(); err != nil {
		return nil, errors.Join(err, archive.Close())
	}
	return b, nil
}

func errNoBackup(path string) error {
	return fault.At(fault.New(fault.Malformed, "this is no backup of Skald's, or only part of one").
		TryCommand(`Give a file that "skald backup" wrote. An exported campaign is for "skald campaign import".`), path, 0)
}

func (b *Backup) readManifest() error {
	data, err := fs.ReadFile(b.archive, manifestName)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return b.damaged(err)
	}
	// A later format may give a field another type, and is still named as what it is.
	switch err := json.Unmarshal(data, &b.Manifest); {
	case b.Kind != kind:
		return errNoBackup(b.path)
	case b.Format > format:
		return b.newer()
	case err != nil || len(b.Seed) != ed25519.SeedSize:
		return b.damaged(errors.New("its manifest cannot be read"))
	}
	return nil
}

// Close closes the file.
func (b *Backup) Close() error { return b.archive.Close() }

// Export returns a campaign, once every link of its chain has been checked.
func (b *Backup) Export(id events.CampaignID) (*audit.Export, error) {
	data, err := fs.ReadFile(b.archive, exportName(id))
	if err != nil {
		return nil, b.damaged(fmt.Errorf("campaign %s: %w", id, err))
	}
	export, err := audit.ReadExport(exportName(id), data)
	if err != nil || export.Seal.Campaign != id {
		return nil, b.damaged(fmt.Errorf("campaign %s does not begin as it should", id))
	}
	var head events.Head
	for batch, err := range export.Commands {
		if problem, ok := errors.AsType[*audit.Problem](err); ok && problem.Kind == audit.Newer {
			return nil, b.newer()
		} else if err != nil {
			return nil, b.damaged(fmt.Errorf("campaign %s: %w", id, err))
		}
		head = batch[len(batch)-1].Head()
	}
	if head != b.Heads[id] {
		return nil, b.damaged(fmt.Errorf("campaign %s does not end as it did, at event %d", id, b.Heads[id].Seq))
	}
	return export, nil
}

func (b *Backup) damaged(cause error) error {
	return fault.At(fault.New(fault.Damaged, "this backup is damaged: %v", cause).Try("Use another."), b.path, 0)
}

func (b *Backup) newer() error {
	return fault.At(fault.New(fault.Impossible, "this backup was written by a newer Skald").Try("Use that version, or a later one."), b.path, 0)
}
