package report

import (
	"html/template"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/view"
)

// PhotoReader gives a photo as a JPEG, or nil if it is lost.
type PhotoReader func(view.Photo) ([]byte, error)

// addresses says where a page finds each photo that can be shown.
type addresses map[events.Hash]string

type photo struct {
	view.Photo
	Address template.URL // which is Skald's own making
}

func shown(root string, entries []view.Photo, at addresses) (photos []photo) {
	for _, entry := range entries {
		if !entry.Removed && at[entry.SHA256] != "" {
			photos = append(photos, photo{entry, template.URL(root + at[entry.SHA256])})
		}
	}
	return photos
}

// addPhotos puts evidence beside the disputes, and each other photo in its turn.
func (s *story) addPhotos(at addresses, root string) {
	s.Evidence = slices.DeleteFunc(shown(root, s.Photos, at), func(p photo) bool { return !p.Evidence })
	for i, t := range s.Turns {
		s.Turns[i].Photos = slices.DeleteFunc(shown(root, t.Scene.Photos, at), func(p photo) bool { return p.Evidence })
	}
}

// Lazy reports whether the photo is a file of its own, which need be fetched only when it is scrolled to.
func (p photo) Lazy() bool { return !strings.HasPrefix(string(p.Address), "data:") }
