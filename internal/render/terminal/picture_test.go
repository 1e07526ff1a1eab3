package terminal

import (
	"testing"

	"skald/internal/view"
)

func TestACircleIsDrawnRound(t *testing.T) {
	page := &Page{Width: 38}
	page.drawMap(&view.Map{Width: 36, Depth: 24, Zones: []view.Zone{
		{Name: "crater", Shapes: []view.Shape{{X: 2, Y: 3, Width: 18, Depth: 18, Round: true}}},
		{Name: "hut", Shapes: []view.Shape{{X: 25, Y: 3, Width: 8, Depth: 9}}},
	}}, nil).writeTo(page)
	const want = `
┌───────────────────────────────────┐
│     ╭─────────╮        ┌───────┐  │
│  ╭──╯crater   ╰──╮     │hut    │  │
│ ╭╯               ╰╮    │       │  │
│ │                 │    └───────┘  │
│ ╰╮               ╭╯               │
│  ╰──╮         ╭──╯                │
│     ╰─────────╯                   │
└───────────────────────────────────┘
`
	if got := "\n" + page.Take(); got != want {
		t.Errorf("got%swant%s", got, want)
	}
}
