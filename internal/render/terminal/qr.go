package terminal

import (
	"strings"

	"rsc.io/qr"
)

// QR draws a link as a QR code, two rows to a line. It is drawn only in colour,
// since it has to be black on white whatever the terminal's own background.
func (p *Page) QR(link string) {
	const margin, blackOnWhite = 2, "38;5;16;48;5;231"
	code, err := qr.Encode(link, qr.L)
	if err != nil || !p.Colour {
		return
	}
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	for y := -margin; y < code.Size+margin; y += 2 {
		var row strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			row.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		p.Line("  " + p.paint(blackOnWhite, row.String()))
	}
}
