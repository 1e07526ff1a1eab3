package backup

import (
	"archive/zip"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"os"

	"skald/events"
	"skald/events/store"
	"skald/internal/audit"
	"skald/internal/engine"
	"skald/internal/fault"
	"skald/internal/spool"
	"skald/internal/state"
)

// largestManifest is far beyond a club's invitations and webhooks.
const largestManifest = 64 << 20

// Backup is a file whose manifest has been read.
type Backup struct {
	Manifest
	name    string
	archive *zip.Reader
}

// Read reads a backup's manifest. The name is for refusals.
func Read(name string, file spool.File) (*Backup, error) {
	archive, err := zip.NewReader(file.Reader(), file.Reader().Size())
	if err != nil {
		return nil, errNoBackup(name)
	}
	b := &Backup{name: name, archive: archive}
	return b, b.readManifest()
}

// Use reads a backup from the disk, and keeps it open while a function runs.
func Use(path string, use func(*Backup) error) error {
	file, err := os.Open(path)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return fault.At(fault.New(fault.UnknownName, "the file cannot be read: %v", failure.Err).
			Try("Check its name and folder."), path, 0)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	b, err := Read(path, spool.Of(file, info.Size()))
	if err != nil {
		return err
	}
	return use(b)
}

func errNoBackup(name string) error {
	return fault.At(fault.New(fault.Malformed, "this is no backup of Skald's, or only part of one").
		TryCommand(`Give a file that "skald backup" wrote. An exported campaign is for "skald campaign import".`).
		TryOnPage("Give the zip file of a backup, as it was downloaded and not unpacked."), name, 0)
}

func (b *Backup) readManifest() error {
	file, err := b.archive.Open(manifestName)
	if errors.Is(err, fs.ErrNotExist) {
		return errNoBackup(b.name)
	} else if err != nil {
		return b.damaged(err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, largestManifest))
	if err != nil {
		return b.damaged(err)
	}
	// A later format may give a field another type, and is still named as what it is.
	switch err := json.Unmarshal(data, &b.Manifest); {
	case b.Kind != kind:
		return errNoBackup(b.name)
	case b.Format > format:
		return b.newer()
	case err != nil || len(b.Seed) != ed25519.SeedSize:
		return b.damaged(errors.New("its manifest cannot be read"))
	}
	return nil
}

func (b *Backup) export(id events.CampaignID) (*audit.Export, error) {
	export, err := audit.OpenExport(exportName(id), func() (io.ReadCloser, error) { return b.archive.Open(exportName(id)) })
	if err != nil || export.Seal.Campaign != id {
		return nil, b.damaged(fmt.Errorf("campaign %s does not begin as it should", id))
	}
	return export, nil
}

// chain yields a campaign's commands, and fails unless every link holds and they end at the manifest's head.
func (b *Backup) chain(id events.CampaignID) audit.Commands {
	return func(yield func([]events.Event, error) bool) {
		export, err := b.export(id)
		if err != nil {
			yield(nil, err)
			return
		}
		var head events.Head
		for batch, err := range export.Commands {
			if err != nil {
				yield(nil, b.broken(id, err))
				return
			}
			head = batch[len(batch)-1].Head()
			if !yield(batch, nil) {
				return
			}
		}
		if head != b.Heads[id] {
			yield(nil, b.damaged(fmt.Errorf("campaign %s does not end as it did, at event %d", id, b.Heads[id].Seq)))
		}
	}
}

// check reads all of it.
func (b *Backup) check() error {
	for id := range b.Heads {
		var photos state.Photos
		if _, err := engine.Walk(audit.Noting(b.chain(id), math.MaxUint64, &photos)); err != nil {
			return err
		}
		for _, photo := range photos.Kept() {
			// One that is missing was lost before the backup was made.
			if _, err := b.photos(id)(photo.SHA256); errors.Is(err, store.ErrPhotoChanged) {
				return b.damaged(fmt.Errorf("photo %s of campaign %s: %w", photo.Photo, id, err))
			}
		}
	}
	return nil
}

func (b *Backup) broken(id events.CampaignID, cause error) error {
	if problem, ok := errors.AsType[*audit.Problem](cause); ok && problem.Kind == audit.Newer {
		return b.newer()
	}
	return b.damaged(fmt.Errorf("campaign %s: %w", id, cause))
}

func (b *Backup) damaged(cause error) error {
	return fault.At(fault.New(fault.Damaged, "this backup is damaged: %v", cause).Try("Use another."), b.name, 0)
}

func (b *Backup) newer() error {
	return fault.At(fault.New(fault.Impossible, "this backup was written by a newer Skald").
		Try("Use that version, or a later one."), b.name, 0)
}
