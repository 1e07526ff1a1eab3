package cli

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"skald/internal/audit"
	"skald/internal/fault"
	"skald/internal/render/report"
	"skald/internal/spool"
	"skald/internal/wholefile"
)

// writeFile replaces a file whole or not at all, and never with one of another kind or with less history.
// The name is the one that Skald would give the content.
func writeFile(path string, perm fs.FileMode, name string, content spool.File) error {
	info, err := os.Stat(path)
	if err != nil {
		return wholefile.Explain(path, wholefile.Write(path, perm, content.CopyTo))
	}
	// Opening it to write honours a file that was made read-only.
	old, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return wholefile.Explain(path, err)
	}
	if !info.Mode().IsRegular() { // a pipe or a device, which holds nothing to lose
		return wholefile.Explain(path, errors.Join(content.CopyTo(old), old.Close()))
	}
	err = checkOverwrite(path, spool.Of(old, info.Size()), name, content)
	if err := errors.Join(err, old.Close()); err != nil {
		return err
	}
	return wholefile.Explain(path, wholefile.Write(path, perm, content.CopyTo))
}

func checkOverwrite(path string, old spool.File, name string, content spool.File) error {
	var cause string
	switch was := kindOf(old); {
	case was == emptyKind:
		return nil
	case was != kindOf(content) || was == otherKind:
		cause = "there is " + string(was) + " of this name"
	case was == exportKind:
		return checkHistoryKept(path, old, content)
	case was == textKind && !strings.EqualFold(filepath.Ext(path), filepath.Ext(name)) && firstWord(old) != firstWord(content):
		cause = "there is a text of another kind under this name"
	case report.Later(textOf(old), textOf(content)):
		cause = "the file of this name has later history of the campaign"
	default:
		return nil
	}
	return errNotReplaced(path, cause)
}

// textOf returns a zipped site's front page, or the end of any other file, which is where a report says how far it goes.
func textOf(file spool.File) (text []byte) {
	const ending = 1 << 20
	whole := file.Reader()
	if archive, err := zip.NewReader(whole, whole.Size()); err == nil {
		text, _ = fs.ReadFile(archive, report.FrontPage) // what cannot be read tells of no history
		return text
	}
	text, _ = io.ReadAll(io.NewSectionReader(whole, max(whole.Size()-ending, 0), ending))
	return text
}

func errNotReplaced(path, cause string) error {
	return fault.At(fault.New(fault.Duplicate, "%s, and it would be lost", cause).
		Try("Give another name, or delete that file first."), path, 0)
}

func checkHistoryKept(path string, old, content spool.File) error {
	before, err := audit.ReadExport(path, old)
	if err != nil {
		return errNotReplaced(path, "there is an export of this name that cannot be read")
	}
	now, err := audit.ReadExport(path, content)
	if err != nil {
		return err
	}
	for batch, err := range now.Commands {
		if err != nil {
			return err
		}
		if batch[len(batch)-1].Head() == before.Seal.Head {
			return nil
		}
	}
	return errNotReplaced(path, "the export of this name has history of campaign "+string(before.Seal.Campaign)+" that the new one lacks")
}
