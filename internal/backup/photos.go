package backup

import (
	"archive/zip"
	"context"
	"fmt"
	"io"

	"skald/events"
	"skald/events/store"
	"skald/internal/audit"
	"skald/internal/engine"
	"skald/internal/state"
)

func photoFolder(id events.CampaignID) string { return "photos/" + string(id) }

func (b *Backup) photos(id events.CampaignID) audit.PhotoSource {
	return audit.ZippedPhotos(b.archive, photoFolder(id))
}

// writeZipped writes an export with its photos, and warns of those that are lost.
func writeZipped(ctx context.Context, e *engine.Engine, w io.Writer, seal audit.Receipt) (warnings []string, err error) {
	p := packer{archive: zip.NewWriter(w), manifest: Manifest{Made: e.Now()}, from: e.Store()}
	err = e.Unlocked(ctx, func() error {
		warnings, err = p.addHistory(ctx, seal, audit.HistoryName, "photos")
		return err
	})
	if err != nil {
		return nil, err
	}
	return warnings, p.archive.Close()
}

// importPhotos stores an export's photos, which have to be there before its events.
func importPhotos(ctx context.Context, to *store.Store, export *audit.Export) (warnings []string, err error) {
	photos, err := audit.PhotosOf(export.Commands, export.Seal.Head.Seq)
	switch kept := len(photos.Kept()); {
	case err != nil || kept == 0:
		return nil, err
	case export.Photos == nil:
		return []string{fmt.Sprintf("Beware: the campaign has photos (%d), and only a .zip export brings them along.", kept)}, nil
	}
	// Those that are lost have been told of when the export was checked.
	_, err = export.Photos.Store(ctx, to, export.Seal.Campaign, photos)
	return nil, err
}

// planPhotos finds the photos that a campaign is to have, and counts those that only the backup can give it.
func (c *RestoredCampaign) planPhotos(ctx context.Context, e *engine.Engine, from *Backup) (err error) {
	if c.photos, err = audit.PhotosOf(c.chain, c.Events); err != nil {
		return err
	}
	if c.Fate == Replaced {
		return c.keepRemovals(ctx, e)
	}
	if c.changes() {
		return nil
	}
	lostHere, err := audit.StoredPhotos(ctx, e.Store(), c.ID).Check(c.photos)
	if err != nil || len(lostHere) == 0 {
		return err
	}
	lostInBoth, err := from.photosFor(ctx, e, c.ID).Check(c.photos)
	c.Photos = len(lostHere) - len(lostInBoth)
	return err
}

func (b *Backup) photosFor(ctx context.Context, e *engine.Engine, id events.CampaignID) audit.PhotoSource {
	return audit.StoredPhotos(ctx, e.Store(), id).Or(b.photos(id))
}

// keepRemovals removes again, at the end of the history that a campaign goes back to, each photo that has been removed since.
func (c *RestoredCampaign) keepRemovals(ctx context.Context, e *engine.Engine) error {
	now, err := audit.PhotosOf(intact(ctx, e, c.ID, events.Head{}), c.Had)
	if err != nil {
		return err
	}
	reasons := map[events.Hash]string{}
	for _, photo := range now {
		if photo.Removal != nil && now.Using(photo.SHA256) == nil {
			reasons[photo.SHA256] = photo.Removal.Reason
		}
	}
	var removals []events.Payload
	for _, photo := range c.photos.Kept() {
		if reason, removed := reasons[photo.SHA256]; removed {
			removals = append(removals, events.PhotoRemoved{Photo: photo.Photo, Game: photo.Game, Reason: reason})
		}
	}
	if removals == nil {
		return nil
	}
	stamp := events.Stamp{Campaign: c.ID, At: e.Now(), By: events.Actor{Organiser: true}, Command: "restore-" + string(c.head.Hash)}
	batch, err := events.Seal(c.head, stamp, removals...)
	if err != nil {
		return err
	}
	for _, event := range batch {
		c.photos.Fold(event)
		c.head, c.Events = event.Head(), event.Seq
	}
	c.chain = concat(c.chain, func(yield func([]events.Event, error) bool) { yield(batch, nil) })
	return nil
}

// copyPhotos gives a store the photos that a campaign is to have. One that is lost in both places stays lost.
func (r restoration) copyPhotos(ctx context.Context, to *store.Store, id events.CampaignID, photos state.Photos) error {
	_, err := r.from.photosFor(ctx, r.engine, id).Store(ctx, to, id, photos)
	return err
}

// mendPhotos is for the store in use, where a campaign's history stays or grows.
func (r restoration) mendPhotos(ctx context.Context, campaigns []RestoredCampaign) error {
	for _, c := range campaigns {
		if c.Photos > 0 || c.changes() && r.engine.Clustered() {
			if err := r.copyPhotos(ctx, r.engine.Store(), c.ID, c.photos); err != nil {
				return err
			}
		}
	}
	return nil
}
