package audit

import (
	"archive/zip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"time"

	"skald/events"
	"skald/events/store"
	"skald/internal/photo"
	"skald/internal/spool"
	"skald/internal/state"
)

// HistoryName is the entry of a zipped export that holds its events.
const HistoryName = "history.jsonl"

// PhotoSource gives the bytes that have a hash, or an error that is [Lost].
type PhotoSource func(events.Hash) ([]byte, error)

// photoIsLost reports whether an error says that one photo is missing or changed, which stops nothing else.
func photoIsLost(err error) bool {
	return errors.Is(err, store.ErrPhotoMissing) || errors.Is(err, store.ErrPhotoChanged)
}

// StoredPhotos reads a campaign's photos from a store.
func StoredPhotos(ctx context.Context, from *store.Store, id events.CampaignID) PhotoSource {
	return func(hash events.Hash) ([]byte, error) { return from.Photos().Get(ctx, id, hash) }
}

// ZippedPhotos reads photos from a folder of an archive.
func ZippedPhotos(archive fs.FS, folder string) PhotoSource {
	return func(hash events.Hash) ([]byte, error) {
		file, err := archive.Open(photoName(folder, hash))
		if err != nil {
			return nil, store.ErrPhotoMissing
		}
		defer file.Close()
		data, err := io.ReadAll(io.LimitReader(file, photo.MaxBytes))
		if err != nil || events.HashOf(data) != hash {
			return nil, store.ErrPhotoChanged
		}
		return data, nil
	}
}

func photoName(folder string, hash events.Hash) string { return folder + "/" + string(hash) + ".jpg" }

// Or turns to another source for what this one has lost.
func (from PhotoSource) Or(other PhotoSource) PhotoSource {
	return func(hash events.Hash) ([]byte, error) {
		if data, err := from(hash); !photoIsLost(err) {
			return data, err
		}
		return other(hash)
	}
}

// Each hands over the bytes of the photos that have not been removed, one at a time and each once. It tells of those that are lost.
func (from PhotoSource) Each(photos state.Photos, use func(events.Hash, []byte) error) (lost []*Problem, err error) {
	outcomes := map[events.Hash]error{}
	for _, p := range photos.Kept() {
		err, tried := outcomes[p.SHA256]
		if !tried {
			var data []byte
			if data, err = from(p.SHA256); err == nil {
				err = use(p.SHA256, data)
			}
			outcomes[p.SHA256] = err
		}
		if photoIsLost(err) {
			lost = append(lost, problem(LostPhoto, 0, "photo %s (%s) is lost: %v", p.Photo, p.SHA256, err))
		} else if err != nil {
			return lost, err
		}
	}
	return lost, nil
}

// Zip writes photos into a folder of an archive.
func (from PhotoSource) Zip(archive *zip.Writer, folder string, photos state.Photos, made time.Time) ([]*Problem, error) {
	return from.Each(photos, func(hash events.Hash, data []byte) error {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: photoName(folder, hash), Method: zip.Store, Modified: made})
		if err == nil {
			_, err = entry.Write(data)
		}
		return err
	})
}

// Store copies photos into a store.
func (from PhotoSource) Store(ctx context.Context, to *store.Store, id events.CampaignID, photos state.Photos) ([]*Problem, error) {
	return from.Each(photos, func(_ events.Hash, data []byte) error { return to.Photos().Put(ctx, id, data) })
}

// Check reads photos, and tells of those that are lost.
func (from PhotoSource) Check(photos state.Photos) ([]*Problem, error) {
	return from.Each(photos, func(events.Hash, []byte) error { return nil })
}

// Beware words problems as warnings.
func Beware(problems []*Problem) (warnings []string) {
	for _, found := range problems {
		warnings = append(warnings, fmt.Sprintf("Beware: %s.", found.Text))
	}
	return warnings
}

// Noting passes a chain on as far as an event, and folds its photos on the way.
func Noting(commands Commands, until uint64, photos *state.Photos) Commands {
	return func(yield func([]events.Event, error) bool) {
		for batch, err := range commands {
			for _, event := range batch {
				photos.Fold(event)
			}
			if !yield(batch, err) || err != nil || batch[len(batch)-1].Seq >= until {
				return
			}
		}
	}
}

// PhotosOf folds the photos of a chain, as far as an event.
func PhotosOf(commands Commands, until uint64) (photos state.Photos, err error) {
	for _, err = range Noting(commands, until, &photos) {
		if err != nil {
			break
		}
	}
	return photos, err
}

// readZipped reads an export that has its photos, if the file is one. It may have been unpacked, and zipped again in a folder.
func readZipped(name string, file spool.File) (x *Export, zipped bool, err error) {
	archive, notZipped := zip.NewReader(file.Reader(), file.Reader().Size())
	if notZipped != nil {
		return nil, false, nil //nolint:nilerr // it is read as lines
	}
	for _, entry := range archive.File {
		if path.Base(entry.Name) == HistoryName {
			if x, err = OpenExport(name, entry.Open); err == nil {
				x.Photos = ZippedPhotos(archive, path.Join(path.Dir(entry.Name), "photos"))
			}
			return x, true, err
		}
	}
	return nil, false, nil
}
