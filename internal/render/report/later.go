package report

import (
	"regexp"
	"strconv"
)

// FrontPage is the page that stands for a site.
const FrontPage = "index.html"

// closing matches the sentence with which every page and report ends.
var closing = regexp.MustCompile("record began with (?:<code>|`)(\\w+)(?:</code>|`), and then ended at event (\\d+)")

// Later reports whether a page or a report tells of the same campaign as another, and goes further.
func Later(page, other []byte) bool {
	origin, reach := reachOf(page)
	otherOrigin, otherReach := reachOf(other)
	return origin == otherOrigin && reach > otherReach
}

func reachOf(page []byte) (origin string, event int) {
	for _, found := range closing.FindAllSubmatch(page, -1) { // a player's note may quote one
		origin = string(found[1])
		event, _ = strconv.Atoi(string(found[2]))
	}
	return origin, event
}
