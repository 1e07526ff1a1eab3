package terminal

import (
	"fmt"
	"strings"
)

const barWidth = 24

// Progress tells how many of a campaign's events have been read, as a bar if their number is known.
func Progress(campaign string, done, total uint64) string {
	if total < done {
		return fmt.Sprintf("Reading %s: %s", campaign, Count(done, "event"))
	}
	return fmt.Sprintf("Reading %s [%-*s] %3d%%", campaign, barWidth, strings.Repeat("#", int(done*barWidth/total)), done*100/total)
}
