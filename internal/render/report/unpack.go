package report

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"

	"skald/internal/fault"
	"skald/internal/spool"
	"skald/internal/wholefile"
)

// numbered matches the pages and photos of which one site may have more than the next.
var numbered = regexp.MustCompile(`^(games/g|players/p|map/)[0-9]+\.html$|^photos/[0-9a-f]{64}\.jpg$`)

// Unpack writes a zipped site into a folder, in place of any earlier one. It
// touches nothing that is not Skald's, and replaces nothing until every file is written.
func Unpack(zipped spool.File, folder string) error {
	site, err := zip.NewReader(zipped.Reader(), zipped.Reader().Size())
	if err != nil {
		return err
	}
	for _, entry := range site.File {
		if _, err := os.Stat(filepath.Join(folder, entry.Name)); err == nil && !ofSite(folder, entry.Name) {
			return fault.At(fault.New(fault.Duplicate, "the folder has a %s that is not of Skald's site", entry.Name).
				Try("Choose another folder, or move that file."), folder, 0)
		}
	}
	old, _ := os.ReadFile(filepath.Join(folder, FrontPage)) // there may be none
	if front, err := fs.ReadFile(site, FrontPage); err == nil && Later(old, front) {
		return fault.At(fault.New(fault.Duplicate, "the site in this folder has later history of the campaign, and it would be lost").
			Try("Choose another folder, or delete that one first."), folder, 0)
	}
	var drafts []wholefile.Draft
	defer func() {
		for _, draft := range drafts {
			draft.Discard()
		}
	}()
	for _, entry := range site.File {
		draft, err := prepare(site, folder, entry.Name)
		if err != nil {
			return wholefile.Explain(filepath.Join(folder, entry.Name), err)
		}
		drafts = append(drafts, draft)
	}
	for i, draft := range drafts {
		if err := draft.Commit(); err != nil {
			return wholefile.Explain(filepath.Join(folder, site.File[i].Name), err)
		}
	}
	return removeStale(site, folder)
}

func prepare(site fs.FS, folder, name string) (wholefile.Draft, error) {
	content, err := fs.ReadFile(site, name) // which refuses a name that leads out of the folder
	if err != nil {
		return wholefile.Draft{}, err
	}
	file := filepath.Join(folder, name)
	if err := os.MkdirAll(filepath.Dir(file), 0o777); err != nil {
		return wholefile.Draft{}, err
	}
	return wholefile.Prepare(file, 0o666, wholefile.Bytes(content))
}

// ofSite reports whether Skald wrote a file. A table cannot say so, and goes by the front page.
func ofSite(folder, name string) bool {
	if path.Ext(name) != ".html" {
		name = FrontPage
	}
	page, _ := os.ReadFile(filepath.Join(folder, name))
	return bytes.Contains(page, []byte(Generator))
}

func removeStale(site fs.FS, folder string) error {
	names, err := fs.Glob(os.DirFS(folder), "*/*.*")
	for _, name := range names {
		if _, err := fs.Stat(site, name); err == nil || !numbered.MatchString(name) || !ofSite(folder, name) {
			continue
		}
		if err := os.Remove(filepath.Join(folder, name)); err != nil {
			return wholefile.Explain(filepath.Join(folder, name), err)
		}
	}
	return err
}
