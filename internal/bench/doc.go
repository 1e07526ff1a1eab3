// Package bench measures Skald against the bare log, and against itself at
// other sizes. "make bench" runs it, and docs/performance.md has the figures.
package bench
