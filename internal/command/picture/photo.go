package picture

import (
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/state"
)

// AddPhoto puts a photo in a turn of a game.
type AddPhoto struct {
	Game    events.GameID `json:"game"`
	At      string        `json:"at,omitempty" doc:"R or R.T; 0 is the start. Without it, the present moment."`
	Caption string        `json:"caption,omitempty"`
	campaign.WithPhoto
}

// Decide implements [campaign.Command].
func (c AddPhoto) Decide(d *campaign.Draft) error {
	if err := d.LoadGame(c.Game); err != nil {
		return err
	}
	at, err := momentOf(d, c.At)
	if err != nil {
		return err
	}
	caption, err := tidyCaption(c.Caption)
	if err != nil {
		return err
	}
	_, err = c.EmitPhoto(d, events.PhotoAdded{Game: d.GameID, At: at, Caption: caption})
	return err
}

// LabelPhoto moves a photo to another turn, or changes its caption.
type LabelPhoto struct {
	Photo   events.PhotoID `json:"photo"`
	At      string         `json:"at,omitempty"`
	Caption *string        `json:"caption,omitempty"`
}

// Decide implements [campaign.Command].
func (c LabelPhoto) Decide(d *campaign.Draft) error {
	photo, err := findOwn(d, c.Photo, "changes")
	if err != nil {
		return err
	}
	if photo.Evidence {
		return fault.New(fault.Impossible, "photo %s is evidence, and stays as it was given", photo.Photo)
	}
	label := events.PhotoLabelled{Photo: photo.Photo, Game: photo.Game, At: photo.At, Caption: photo.Caption}
	if c.At != "" {
		if label.At, err = momentOf(d, c.At); err != nil {
			return err
		}
	}
	if c.Caption != nil {
		if label.Caption, err = tidyCaption(*c.Caption); err != nil {
			return err
		}
	}
	if label.At == photo.At && label.Caption == photo.Caption {
		return nil
	}
	return d.Emit(label)
}

// RemovePhoto has a photo's bytes deleted. The record keeps that it was there.
type RemovePhoto struct {
	Photo  events.PhotoID `json:"photo"`
	Reason string         `json:"reason"`
}

// Decide implements [campaign.Command].
func (c RemovePhoto) Decide(d *campaign.Draft) error {
	photo, err := findOwn(d, c.Photo, "removes")
	if err != nil {
		return err
	}
	reason, err := campaign.Prose("the reason", c.Reason)
	if err != nil {
		return err
	}
	if err := d.Emit(events.PhotoRemoved{Photo: photo.Photo, Game: photo.Game, Reason: reason}); err != nil {
		return err
	}
	now, err := d.After.Season()
	if err != nil {
		return err
	}
	if twin := now.Photos.Using(photo.SHA256); twin != nil {
		d.Warn("Photo %s is the same picture, so the bytes stay until that is removed too.", twin.Photo)
	}
	d.Warn("Backups and exports that were made earlier still hold it.")
	return nil
}

// findOwn finds a photo that the actor may change, and loads its game.
func findOwn(d *campaign.Draft, id events.PhotoID, verb string) (*state.Photo, error) {
	now, err := d.After.Season()
	if err != nil {
		return nil, err
	}
	photo, err := now.Photos.Find(id)
	switch {
	case err != nil:
	case photo.Evidence:
		err = d.CheckOrganiser(verb + " a photo that is evidence")
	case photo.By.Player == "" || photo.By.Player != d.Actor().Player:
		err = d.CheckOrganiser(verb + " someone else's photo")
	}
	if err == nil && photo.Game != "" {
		err = d.LoadGame(photo.Game)
	}
	return photo, err
}

func tidyCaption(caption string) (string, error) {
	if strings.TrimSpace(caption) == "" {
		return "", nil
	}
	return campaign.Prose("the caption", caption)
}
