package state

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"skald/events"
	"skald/internal/fault"
)

// Photo is a photo as it stands.
type Photo struct {
	events.PhotoAdded
	By      events.Actor
	Added   time.Time
	Removal *Removal
}

// Is reports whether the photo has an id, in any letter case.
func (p *Photo) Is(id events.PhotoID) bool { return strings.EqualFold(string(p.Photo), string(id)) }

// Removal is what the record keeps of a photo's end.
type Removal struct {
	By     events.Actor
	Reason string
}

// Photos lists photos, the oldest first, and removed ones too. Folding replaces what it changes.
type Photos []*Photo

// Fold applies an event, if it is about a photo.
func (list *Photos) Fold(event events.Event) {
	switch e := event.Payload.(type) {
	case events.PhotoAdded:
		*list = append(*list, &Photo{PhotoAdded: e, By: event.By, Added: event.At})
	case events.PhotoLabelled:
		list.change(e.Photo, func(photo *Photo) { photo.At, photo.Caption = e.At, e.Caption })
	case events.PhotoRemoved:
		list.change(e.Photo, func(photo *Photo) { photo.Removal = &Removal{event.By, e.Reason} })
	}
}

func (list *Photos) change(id events.PhotoID, change func(*Photo)) {
	if i := list.index(id); i >= 0 {
		changed := *(*list)[i]
		change(&changed)
		*list = slices.Clone(*list)
		(*list)[i] = &changed
	}
}

func (list Photos) index(id events.PhotoID) int {
	return slices.IndexFunc(list, func(photo *Photo) bool { return photo.Is(id) })
}

// NextID names the photo that comes after a campaign's.
func (list Photos) NextID() events.PhotoID { return events.PhotoID(fmt.Sprintf("ph%d", len(list)+1)) }

// Find finds a photo that has not been removed, by its id in any letter case.
func (list Photos) Find(id events.PhotoID) (*Photo, error) {
	i := list.index(id)
	switch {
	case i < 0:
		return nil, fault.New(fault.UnknownName, "no photo is called %s", fault.Quote(string(id))).
			TryCommand(`"skald photo list GAME" gives their ids.`)
	case list[i].Removal != nil:
		return nil, fault.New(fault.UnknownName, "photo %s has been removed", list[i].Photo).
			Try("The reason given was %s.", fault.Quote(list[i].Removal.Reason))
	}
	return list[i], nil
}

// Kept leaves out those that have been removed.
func (list Photos) Kept() Photos {
	return slices.DeleteFunc(slices.Clone(list), func(photo *Photo) bool { return photo.Removal != nil })
}

// Of keeps those of one game.
func (list Photos) Of(game events.GameID) Photos {
	return slices.DeleteFunc(slices.Clone(list), func(photo *Photo) bool { return photo.Game != game })
}

// Using returns the first photo that still needs these bytes, or nil.
func (list Photos) Using(hash events.Hash) *Photo {
	for _, photo := range list {
		if photo.SHA256 == hash && photo.Removal == nil {
			return photo
		}
	}
	return nil
}
