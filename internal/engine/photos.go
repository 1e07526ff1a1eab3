package engine

import (
	"context"
	"errors"

	"skald/campaign"
	"skald/events"
	"skald/events/store"
	"skald/internal/fault"
	"skald/internal/state"
	"skald/projections"
)

// keepPhoto stores the photo that comes with a command. It is on disk before the event that names it is sent.
func (e *Engine) keepPhoto(ctx context.Context, id events.CampaignID, command campaign.Command) error {
	if with, ok := command.(interface{ CleanedPhoto() []byte }); ok && with.CleanedPhoto() != nil {
		return e.store.Photos().Put(ctx, id, with.CleanedPhoto())
	}
	return nil
}

// Photos lists a campaign's photos, removed ones too.
func (e *Engine) Photos(ctx context.Context, id events.CampaignID) (state.Photos, error) {
	c, err := e.Campaign(ctx, id)
	if err != nil {
		return nil, err
	}
	season, err := projections.Ask(c, (*state.Loaded).Season)
	if err != nil {
		return nil, err
	}
	return season.Photos, nil
}

// ReadPhoto returns a photo's bytes. If they are lost the error is [fault.Damaged], which need stop nothing else.
func (e *Engine) ReadPhoto(ctx context.Context, id events.CampaignID, photo events.PhotoID, hash events.Hash) ([]byte, error) {
	data, err := e.store.Photos().Get(ctx, id, hash)
	if errors.Is(err, store.ErrPhotoMissing) || errors.Is(err, store.ErrPhotoChanged) {
		return nil, fault.New(fault.Damaged, "photo %s of %s is lost: %v", photo, id, err).
			Try("Restore a backup that has it, or remove the photo.")
	}
	return data, err
}

// DeleteRemovedPhotos deletes the bytes that no photo needs any more, and so finishes what a crash has cut short.
func (e *Engine) DeleteRemovedPhotos(ctx context.Context, id events.CampaignID) error {
	photos, err := e.Photos(ctx, id)
	if err != nil {
		return err
	}
	for _, photo := range photos {
		if photo.Removal == nil || photos.Using(photo.SHA256) != nil {
			continue
		}
		if err := e.store.Photos().Delete(ctx, id, photo.SHA256); err != nil {
			return err
		}
	}
	return nil
}
