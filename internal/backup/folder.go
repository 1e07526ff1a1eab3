package backup

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"skald/internal/wholefile"
)

// Folder holds the backups that a server makes by itself. Files of other names are left alone.
type Folder string

const (
	wholeName = "auto-2006-01-02-150405Z.zip"
	// A partial backup lacks events that the store has lost, so it must never push out a whole one.
	partialName = "auto-2006-01-02-150405Z-partial.zip"
	// givenUp ends the name of an empty file beside a backup whose history the organiser has chosen to go on without.
	givenUp = ".given-up"
)

// kept says of how many periods the last backup stays. Only periods that have one count.
var kept = []struct {
	period string // as a layout of times
	count  int
}{{time.RFC3339, 8}, {time.DateOnly, 14}, {"2006-01", 12}}

// saved is a backup in a folder.
type saved struct {
	Manifest
	path  string
	named time.Time
}

func nameOf(whole bool) string {
	if whole {
		return wholeName
	}
	return partialName
}

// list returns the whole, or the partial, backups that can be read. The newest is first, whatever the clock said.
func (f Folder) list(whole bool) (all []saved) {
	entries, _ := os.ReadDir(string(f)) // it is missing until the first backup
	for _, entry := range entries {
		named, err := time.Parse(nameOf(whole), entry.Name())
		if err != nil {
			continue
		}
		path := filepath.Join(string(f), entry.Name())
		_ = Use(path, func(b *Backup) error { // one that cannot be read is never counted, and never removed
			all = append(all, saved{b.Manifest, path, named})
			return nil
		})
	}
	slices.SortFunc(all, func(a, b saved) int {
		return cmp.Or(cmp.Compare(b.Serial, a.Serial), cmp.Compare(b.events(), a.events()), b.named.Compare(a.named))
	})
	return all
}

// Latest returns the path of the newest whole backup. It is empty if there is none.
func (f Folder) Latest() string {
	if all := f.list(true); len(all) > 0 {
		return all[0].path
	}
	return ""
}

// freePath names a new backup by its time, or the next second that is free.
func (f Folder) freePath(whole bool, at time.Time) string {
	for ; ; at = at.Add(time.Second) {
		path := filepath.Join(string(f), at.UTC().Format(nameOf(whole)))
		if _, err := os.Lstat(path); err != nil {
			return path
		}
	}
}

// surplus returns those of a list, newest first, that no period keeps.
func surplus(all []saved) []saved {
	stay := map[string]bool{}
	for _, rule := range kept {
		seen := map[string]bool{}
		for _, s := range all {
			if period := s.named.Format(rule.period); !seen[period] && len(seen) < rule.count {
				seen[period], stay[s.path] = true, true
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(all), func(s saved) bool { return stay[s.path] })
}

// dropDrafts removes what a crash left of a backup. A recent draft may be another program's.
func (f Folder) dropDrafts() error {
	entries, err := os.ReadDir(string(f))
	for _, entry := range entries {
		isDraft, _ := filepath.Match(wholefile.DraftPattern, entry.Name())
		if info, errInfo := entry.Info(); isDraft && errInfo == nil && time.Since(info.ModTime()) > time.Hour {
			err = errors.Join(err, os.Remove(filepath.Join(string(f), entry.Name())))
		}
	}
	return err
}
