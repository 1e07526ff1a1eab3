package campaign

import (
	"skald/events"
	"skald/internal/fault"
)

const mostPhotos = 200 // of one game

// WithPhoto is part of a command that can come with a photo. The file is cleaned before the command is decided.
type WithPhoto struct {
	Photo []byte `json:"photo,omitempty" limit:"own" doc:"A JPEG, PNG or WebP file."`

	cleaned events.Image
}

// CleanPhoto replaces the file, if there is one, by what is to be stored of it. A second call does nothing.
func (w *WithPhoto) CleanPhoto(clean func(file []byte) (events.Image, []byte, error)) error {
	if len(w.Photo) == 0 || w.cleaned.SHA256 != "" {
		return nil
	}
	image, jpeg, err := clean(w.Photo)
	if err == nil {
		w.cleaned, w.Photo = image, jpeg
	}
	return err
}

// CleanedPhoto returns the bytes that must be stored before the command's events, or nil.
func (w WithPhoto) CleanedPhoto() []byte {
	if w.cleaned.SHA256 == "" {
		return nil
	}
	return w.Photo
}

// EmitPhoto gives the photo an id, and emits it.
func (w WithPhoto) EmitPhoto(d *Draft, photo events.PhotoAdded) (events.PhotoID, error) {
	if w.CleanedPhoto() == nil {
		return "", fault.New(fault.Malformed, "there is no photo").Try("Choose a JPEG, PNG or WebP file.")
	}
	now, err := d.After.Season()
	if err != nil {
		return "", err
	}
	if photo.Game != "" && len(now.Photos.Of(photo.Game).Kept()) >= mostPhotos {
		return "", fault.New(fault.TooLarge, "a game holds at most %d photos", mostPhotos).Try("Remove one first.")
	}
	photo.Photo, photo.Image = now.Photos.NextID(), w.cleaned
	return photo.Photo, d.Emit(photo)
}

// EmitEvidence emits the photo, if there is one, for a statement or a claim to name. It is of the draft's game, if any.
func (w WithPhoto) EmitEvidence(d *Draft) (events.PhotoID, error) {
	if len(w.Photo) == 0 {
		return "", nil
	}
	photo := events.PhotoAdded{Game: d.GameID, Evidence: true}
	if d.Game != nil {
		turn := d.Game.History.Board.Turn
		photo.At = events.Moment{Round: turn.Round, Turn: turn.Turn}
	}
	return w.EmitPhoto(d, photo)
}
