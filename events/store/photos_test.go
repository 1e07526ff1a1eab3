package store_test

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"skald/events"
	"skald/events/store"
)

func onDisk(t *testing.T, dir string, data []byte) (found bool) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			content, _ := os.ReadFile(path)
			found = found || bytes.Contains(content, data)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestAPhotoBelongsToOneCampaignAndLeavesTheDiskWhenDeleted(t *testing.T) {
	dir, ctx := t.TempDir(), t.Context()
	photos := openStore(t, dir).Photos()
	face, table := []byte("a photo that shows a face"), []byte("a photo of the table")
	for _, data := range [][]byte{face, table, face} {
		if err := photos.Put(ctx, "club", data); err != nil {
			t.Fatal(err)
		}
	}
	for id, hash := range map[events.CampaignID]events.Hash{"other": events.HashOf(face), "club": "*"} {
		if _, err := photos.Get(ctx, id, hash); !errors.Is(err, store.ErrPhotoMissing) {
			t.Errorf("%s has %s: %v", id, hash, err)
		}
	}
	if !onDisk(t, dir, face) {
		t.Fatal("the photo is not on disk")
	}
	if err := photos.Delete(ctx, "club", events.HashOf(face)); err != nil || onDisk(t, dir, face) {
		t.Errorf("the photo is still on disk: %v", err)
	}
	if got, err := photos.Get(ctx, "club", events.HashOf(table)); !bytes.Equal(got, table) {
		t.Errorf("the other photo is %q: %v", got, err)
	}
}
