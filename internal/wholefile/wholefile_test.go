package wholefile_test

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"skald/internal/wholefile"
)

func TestAFileIsReplacedWholeOrNotAtAll(t *testing.T) {
	folder := t.TempDir()
	file, link := filepath.Join(folder, "standings.csv"), filepath.Join(folder, "link.csv")
	if err := errors.Join(os.WriteFile(file, []byte("old"), 0o600), os.Symlink(file, link)); err != nil {
		t.Fatal(err)
	}
	holds := func(want string) {
		t.Helper()
		got, _ := os.ReadFile(file)
		entries, _ := os.ReadDir(folder)
		info, _ := os.Stat(file)
		if string(got) != want || len(entries) != 2 || info.Mode().Perm() != 0o600 {
			t.Errorf("it holds %q as %v, among %v; want %q", got, info.Mode(), entries, want)
		}
	}

	err := wholefile.Write(link, 0o666, func(w io.Writer) error {
		_, _ = io.WriteString(w, "ne")
		return syscall.ENOSPC
	})
	if !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("a full disk gives %v", err)
	}
	holds("old")

	if err := wholefile.Write(link, 0o666, wholefile.Bytes([]byte("new"))); err != nil {
		t.Fatal(err)
	}
	holds("new")
}
