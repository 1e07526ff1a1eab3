package terminal

import (
	"cmp"
	"fmt"

	"skald/internal/view"
)

// Photos lists photos, and says of a removed one who removed it and why.
func (p *Page) Photos(photos []view.Photo) {
	if len(photos) == 0 {
		p.Line("There are no photos.")
		return
	}
	rows := [][]string{p.header("Photo", "Game", "At", "By", "Caption")}
	for _, photo := range photos {
		about := photo.Caption
		if photo.Evidence {
			about = cmp.Or(about, "(evidence)")
		}
		if photo.Removed {
			about = fmt.Sprintf("(removed by %s: %s)", photo.RemovedBy, photo.Reason)
		}
		rows = append(rows, []string{string(photo.ID), string(photo.Game), photo.At, photo.By, about})
	}
	p.table("", "lllll", rows)
}
