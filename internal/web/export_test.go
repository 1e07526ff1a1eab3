package web

// Advise rewords a warning for a page.
var Advise = advise

// Patterns lists every route.
func Patterns() (patterns []string) {
	for _, route := range routes {
		patterns = append(patterns, route.pattern)
	}
	return patterns
}
