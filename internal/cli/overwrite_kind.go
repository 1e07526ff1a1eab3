package cli

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"regexp"

	"skald/internal/audit"
	"skald/internal/render/report"
	"skald/internal/spool"
)

// kind is what a file is by its content, in words for a refusal.
type kind string

const (
	emptyKind  kind = "an empty file"
	exportKind kind = "an exported campaign"
	textKind   kind = "a text"
	otherKind  kind = "a file of another kind"
)

// signs tell kinds by how a file begins.
var signs = []struct {
	kind  kind
	start *regexp.Regexp
}{
	{exportKind, regexp.MustCompile(`^\W*export\W+skald-campaign`)},
	{"a page of Skald's", regexp.MustCompile(`(?is)^<!doctype html.*` + regexp.QuoteMeta(report.Generator))},
	{"a web page", regexp.MustCompile(`(?i)^\W*<(!doctype )?html`)},
	{"a drawing", regexp.MustCompile(`^<svg`)},
	{"a PNG picture", regexp.MustCompile(`(?s)^.PNG\r\n`)},
	{"an animation", regexp.MustCompile(`^GIF8`)},
	{otherKind, regexp.MustCompile(`^%PDF|[\x00-\x08]`)},
}

// archives tell kinds of zip archive by an entry.
var archives = []struct {
	kind  kind
	entry string
}{
	{"a backup", "manifest.json"},
	{exportKind, audit.HistoryName},
	{"a workbook", "xl/workbook.xml"},
	{"a site", "ledger.html"},
}

func kindOf(file spool.File) kind {
	start := startOf(file)
	if len(start) == 0 {
		return emptyKind
	}
	if archive, err := zip.NewReader(file.Reader(), file.Reader().Size()); err == nil {
		for _, known := range archives {
			if _, err := fs.Stat(archive, known.entry); err == nil {
				return known.kind
			}
		}
		return otherKind
	}
	for _, sign := range signs {
		if sign.start.Match(start) {
			return sign.kind
		}
	}
	return textKind
}

func startOf(file spool.File) []byte {
	start, err := io.ReadAll(io.LimitReader(file.Reader(), 2048))
	if err != nil {
		return []byte{0} // so it is of no kind that may be replaced
	}
	return bytes.TrimPrefix(start, []byte("\ufeff"))
}

var word = regexp.MustCompile(`^[^\s,]*`)

func firstWord(file spool.File) string { return string(word.Find(startOf(file))) }
