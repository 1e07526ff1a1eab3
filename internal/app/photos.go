package app

import (
	"context"
	"fmt"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/picture"
	"skald/internal/photo"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

const photoPath = "/campaigns/{campaign}/photos/{photo}"

// smallPhoto is the longest side of a photo in a list.
const smallPhoto = 640

// The operations on photos.
var (
	AddPhoto = commandThen("add-photo", "Add a photo", "POST "+gamePath+"/photos", Player,
		func(c *projections.Campaign, in picture.AddPhoto, decision campaign.Decision) (PhotoAnswer, error) {
			// A retry has no events, and is answered with the latest photo of the same bytes.
			hash := events.HashOf(in.CleanedPhoto())
			return answerPhoto(c, decision, func(p *state.Photo) bool { return p.SHA256 == hash && p.Game == decision.GameID })
		})

	LabelPhoto = commandThen("label-photo", "Change a photo's turn or caption", "POST "+photoPath+"/label", Player,
		func(c *projections.Campaign, in picture.LabelPhoto, decision campaign.Decision) (PhotoAnswer, error) {
			return answerPhoto(c, decision, func(p *state.Photo) bool { return p.Is(in.Photo) })
		})

	RemovePhoto = define("remove-photo", "Remove a photo", "POST "+photoPath+"/removal", Player, Writing, removePhoto)

	ListPhotos = query("list-photos", "List the photos", "GET /campaigns/{campaign}/photos", Spectator,
		func(c *projections.Campaign, in WhichPhotos) ([]view.Photo, error) {
			return view.Photos(c.Loaded, in.Game)
		})

	ShowPhoto = query("show-photo", "See a photo's entry", "GET "+photoPath, Spectator, showPhoto)

	DownloadPhoto = define("download-photo", "Download a photo", "GET "+photoPath+"/file", Spectator, Store, downloadPhoto)
)

// WhichPhotos narrows the photos to those of one game.
type WhichPhotos struct {
	Game events.GameID `json:"game,omitempty"`
}

// OnePhoto names a photo.
type OnePhoto struct {
	Photo events.PhotoID `json:"photo"`
}

// PhotoAs chooses a photo and its size.
type PhotoAs struct {
	Photo events.PhotoID `json:"photo"`
	Small bool           `json:"small,omitempty" doc:"A copy of at most 640 pixels, in place of the stored bytes."`
}

// PhotoAnswer is a photo, as a command left it.
type PhotoAnswer struct {
	view.Photo
	Warnings []string `json:"warnings,omitempty"`
}

// cleanPhoto cleans the photo that comes with an input, if any does, and lets others work meanwhile.
func (a *App) cleanPhoto(ctx context.Context, in any) error {
	with, ok := in.(interface {
		CleanPhoto(func([]byte) (events.Image, []byte, error)) error
	})
	if !ok {
		return nil
	}
	return with.CleanPhoto(func(file []byte) (events.Image, []byte, error) {
		clean, err := a.shrink(ctx, file, photo.Longest)
		return clean.Image, clean.JPEG, err
	})
}

func (a *App) shrink(ctx context.Context, file []byte, longest int) (clean photo.Photo, err error) {
	err = a.engine.Unlocked(ctx, func() (err error) {
		clean, err = photo.Shrink(ctx, file, longest)
		return err
	})
	return clean, err
}

func answerPhoto(c *projections.Campaign, decision campaign.Decision, is func(*state.Photo) bool) (PhotoAnswer, error) {
	answer := PhotoAnswer{Warnings: decision.Warnings}
	season, err := c.Season()
	if err != nil {
		return answer, err
	}
	for _, p := range slices.Backward(season.Photos) {
		if is(p) {
			answer.Photo = view.PhotoOf(&c.Campaign, p)
			break
		}
	}
	return answer, nil
}

func removePhoto(ctx context.Context, a *App, caller Caller, in picture.RemovePhoto) (PhotoAnswer, error) {
	var id events.CampaignID
	answer, err := do(ctx, a, caller, in, func(c *projections.Campaign, decision campaign.Decision) (PhotoAnswer, error) {
		id = c.ID
		return answerPhoto(c, decision, func(p *state.Photo) bool { return p.Is(in.Photo) })
	})
	if err != nil {
		return answer, err
	}
	// The removal stands, so a caller who hangs up must not keep the bytes alive.
	return answer, a.engine.DeleteRemovedPhotos(context.WithoutCancel(ctx), id)
}

func showPhoto(c *projections.Campaign, in OnePhoto) (view.Photo, error) {
	season, err := c.Season()
	if err != nil {
		return view.Photo{}, err
	}
	found, err := season.Photos.Find(in.Photo)
	if err != nil {
		return view.Photo{}, err
	}
	return view.PhotoOf(&c.Campaign, found), nil
}

func downloadPhoto(ctx context.Context, a *App, caller Caller, in PhotoAs) (Download, error) {
	var id events.CampaignID
	entry, err := read(ctx, a, caller, func(c *projections.Campaign) (view.Photo, error) {
		id = c.ID
		return showPhoto(c, OnePhoto{in.Photo})
	})
	if err != nil {
		return Download{}, err
	}
	longest := photo.Longest
	if in.Small {
		longest = smallPhoto
	}
	data, err := a.readPhoto(ctx, id, entry, longest)
	return Download{Name: fmt.Sprintf("%s-%s.jpg", id, entry.ID), Type: "image/jpeg", Data: data}, err
}

// readPhoto gives the stored bytes, or a copy if they are longer than is wanted.
func (a *App) readPhoto(ctx context.Context, id events.CampaignID, entry view.Photo, longest int) ([]byte, error) {
	data, err := a.engine.ReadPhoto(ctx, id, entry.ID, entry.SHA256)
	if err != nil || max(entry.Width, entry.Height) <= longest {
		return data, err
	}
	small, err := a.shrink(ctx, data, longest)
	return small.JPEG, err
}
