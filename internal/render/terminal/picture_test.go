package terminal

import (
	"testing"

	"skald/campaign"
)

func TestACircleIsDrawnRound(t *testing.T) {
	page := &Page{Width: 38}
	page.drawMap(&campaign.Map{Width: 36, Depth: 24, Zones: []campaign.Zone{
		{Name: "crater", Shapes: []campaign.Shape{{X: 2, Y: 3, Width: 18, Depth: 18, Round: true}}},
		{Name: "hut", Shapes: []campaign.Shape{{X: 25, Y: 3, Width: 8, Depth: 9}}},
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
