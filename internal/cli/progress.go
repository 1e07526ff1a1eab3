package cli

import (
	"fmt"
	"io"

	"skald/events"
	"skald/internal/render/terminal"
)

// progressBar is one line of standard error that is drawn over and over, if that is a terminal.
type progressBar struct {
	out   io.Writer
	width int // of what is showing
}

func (c *cli) progressBar() *progressBar {
	if _, ok := terminalOf(c.Err); ok {
		return &progressBar{out: c.Err}
	}
	return &progressBar{out: io.Discard}
}

func (b *progressBar) show(id events.CampaignID, done, total uint64) {
	b.draw(terminal.Progress(string(id), done, total))
}

func (b *progressBar) clear() {
	if b.width > 0 {
		b.draw("")
	}
}

func (b *progressBar) draw(line string) {
	_, _ = fmt.Fprintf(b.out, "%-*s\r", b.width, line) // it is only an ornament
	b.width = len(line)
}
