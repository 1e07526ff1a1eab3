package web

import "io/fs"

// Advise rewords a warning for a page.
var Advise = advise

// Patterns lists every route.
func Patterns() (patterns []string) {
	for _, route := range routes {
		patterns = append(patterns, route.pattern)
	}
	return patterns
}

// UseWorkers serves these in place of the embedded ones, which depend on how the tests were built.
func UseWorkers(files fs.FS) { workers = workersIn(files) }
