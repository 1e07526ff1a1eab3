package view

import (
	"time"

	"skald/events"
	"skald/internal/state"
)

// Photo is a photo's entry in the record.
type Photo struct {
	ID       events.PhotoID `json:"id"`
	Game     events.GameID  `json:"game,omitempty"`
	At       string         `json:"at"`
	Caption  string         `json:"caption"`
	By       string         `json:"by"`
	Added    time.Time      `json:"added"`
	Evidence bool           `json:"evidence"`
	events.Image
	Removed   bool   `json:"removed"`
	RemovedBy string `json:"removed_by,omitempty"`
	Reason    string `json:"reason,omitempty" doc:"Why it was removed."`
}

// Photos lists a game's photos or, with no game, the campaign's. The oldest comes first.
func Photos(l *state.Loaded, id events.GameID) ([]Photo, error) {
	s, err := l.Season()
	if err != nil {
		return nil, err
	}
	if id == "" {
		return viewPhotos(&l.Campaign, s.Photos), nil
	}
	g, err := l.Game(id)
	if err != nil {
		return nil, err
	}
	return viewPhotos(&l.Campaign, s.Photos.Of(g.Opened.Game)), nil
}

func viewPhotos(c *state.Campaign, photos state.Photos) []Photo {
	views := make([]Photo, len(photos))
	for i, photo := range photos {
		views[i] = PhotoOf(c, photo)
	}
	return views
}

// PhotoOf shows one photo.
func PhotoOf(c *state.Campaign, photo *state.Photo) Photo {
	v := Photo{
		ID: photo.Photo, Game: photo.Game, Caption: photo.Caption, By: c.ActorName(photo.By), Added: photo.Added,
		Evidence: photo.Evidence, Image: photo.Image,
	}
	if photo.Game != "" {
		v.At = photo.At.String()
	}
	if removal := photo.Removal; removal != nil {
		v.Removed, v.RemovedBy, v.Reason = true, c.ActorName(removal.By), removal.Reason
	}
	return v
}
