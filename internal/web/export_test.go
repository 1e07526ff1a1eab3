package web

import "io/fs"

// Advise rewords a warning for a page.
var Advise = advise

// UseWorkers serves these in place of the embedded ones, which depend on how the tests were built.
func UseWorkers(files fs.FS) { workers = workersIn(files) }

// EngineVersion is in the address of the engine's files.
func EngineVersion() string { return workers.version() }
