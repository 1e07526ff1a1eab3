package table

import (
	"fmt"
	"html/template"
)

// icons are strokes in a square of 24.
var icons = map[string]string{
	"shield":  "M5 3h14v9q0 6-7 9q-7-3-7-9z",
	"crown":   "M4 18V7l5 4l3-6l3 6l5-4v11zM4 21h16",
	"swords":  "M4 4l14 14M20 4L6 18M14 19l5-5M5 14l5 5M18 18l2 2M6 18l-2 2",
	"scroll":  "M7 4h12v13a3 3 0 0 1-3 3H6a2 2 0 0 1-2-2v-2h9v1a3 3 0 0 0 3 3M7 4v12M11 8h4M11 12h4",
	"banner":  "M6 21V3M6 4h13l-3 4.5l3 4.5H6",
	"map":     "M3 6l6-2l6 2l6-2v14l-6 2l-6-2l-6 2zM9 4v14M15 6v14",
	"undo":    "M8 5L3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
	"die":     "M4 4h16v16H4zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
	"close":   "M6 6l12 12M18 6L6 18",
	"first":   "M6 5v14M18 5l-8 7l8 7",
	"back":    "M15 5l-8 7l8 7",
	"on":      "M9 5l8 7l-8 7",
	"last":    "M18 5v14M6 5l8 7l-8 7",
	"play":    "M7 4l13 8l-13 8z",
	"pause":   "M8 5v14M16 5v14",
	"camera":  "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
	"pencil":  "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
	"printer": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
}

func icon(name string) (template.HTML, error) {
	path, known := icons[name]
	if !known {
		return "", fmt.Errorf("no icon is called %q", name)
	}
	return template.HTML(`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="` + path + `"/></svg>`), nil
}
