package backup

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"time"
)

// Folder holds the backups that a server makes by itself. Files of other names are left alone.
type Folder string

const (
	wholeName = "auto-2006-01-02-150405Z.zip"
	// A partial backup lacks events that the store has lost, so it must never push out a whole one.
	partialName = "auto-2006-01-02-150405Z-partial.zip"
)

// kept says of how many periods the last backup stays. Only periods that have one count.
var kept = []struct {
	period string // as a layout of times
	count  int
}{{time.RFC3339, 8}, {time.DateOnly, 14}, {"2006-01", 12}}

// made lists when the backups with one kind of name were made, newest first.
func (f Folder) made(name string) (times []time.Time) {
	entries, _ := os.ReadDir(string(f)) // it is missing until the first backup
	for _, entry := range slices.Backward(entries) {
		if at, err := time.Parse(name, entry.Name()); err == nil {
			times = append(times, at)
		}
	}
	return times
}

func (f Folder) path(name string, at time.Time) string {
	return filepath.Join(string(f), at.UTC().Format(name))
}

func nameOf(whole bool) string {
	if whole {
		return wholeName
	}
	return partialName
}

// Latest returns the path of the newest whole, or partial, backup. It is empty if there is none.
func (f Folder) Latest(whole bool) string {
	if times := f.made(nameOf(whole)); len(times) > 0 {
		return f.path(nameOf(whole), times[0])
	}
	return ""
}

// Holds reports whether the latest backup has just these contents.
func (f Folder) Holds(contents Contents, whole bool) bool {
	latest, err := Open(f.Latest(whole))
	if err != nil {
		return false
	}
	defer latest.Close()
	return reflect.DeepEqual(latest.Contents, contents)
}

// Add saves a backup, and only then thins out the older ones of its kind.
func (f Folder) Add(at time.Time, packed []byte, whole bool) error {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return err
	}
	name := nameOf(whole)
	if err := Save(f.path(name, at), packed); err != nil {
		return err
	}
	// With a clock that was set back, the new one would look the oldest.
	stay := map[string]bool{f.path(name, at): true}
	times := f.made(name)
	for _, rule := range kept {
		last := map[string]string{}
		for _, at := range times {
			if period := at.Format(rule.period); last[period] == "" && len(last) < rule.count {
				last[period] = f.path(name, at)
			}
		}
		for path := range maps.Values(last) {
			stay[path] = true
		}
	}
	var errs []error
	for _, at := range times {
		if path := f.path(name, at); !stay[path] {
			errs = append(errs, os.Remove(path))
		}
	}
	return errors.Join(append(errs, f.dropDrafts())...)
}

// dropDrafts removes what a crash left of a backup.
func (f Folder) dropDrafts() error {
	entries, err := os.ReadDir(string(f))
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, "auto-") && strings.HasSuffix(name, ".zip.new") {
			err = errors.Join(err, os.Remove(filepath.Join(string(f), name)))
		}
	}
	return err
}
