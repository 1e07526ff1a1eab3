package backup

import (
	"crypto/ed25519"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestAFolderKeepsTheLatestTheDaysAndTheMonths(t *testing.T) {
	folder, contents := Folder(t.TempDir()), Contents{Seed: make([]byte, ed25519.SeedSize)}
	add := func(at time.Time, whole bool) {
		t.Helper()
		packed, err := Pack(at, contents, nil)
		if err == nil {
			err = folder.Add(at, packed, whole)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(string(folder), "mine.zip"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	// Three backups on each of the 5th and the 20th, for fourteen months.
	for month := range time.Month(14) {
		for i := range 6 {
			add(time.Date(2025, 1+month, 5+i/3*15, 19+i%3, 0, 0, 0, time.UTC), true)
		}
	}
	for hour := range 10 {
		add(time.Date(2026, 3, 1, hour, 0, 0, 0, time.UTC), false)
	}

	var whole []string
	for _, at := range folder.made(wholeName) {
		whole = append(whole, at.Format("060102-15"))
	}
	want := `260220-21 260220-20 260220-19 260205-21 260205-20 260205-19 260120-21 260120-20
		260105-21 251220-21 251205-21 251120-21 251105-21 251020-21 251005-21 250920-21 250905-21 250820-21 250805-21
		250720-21 250620-21 250520-21 250420-21 250320-21`
	if diff := cmp.Diff(strings.Fields(want), whole); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
	if _, err := os.Stat(filepath.Join(string(folder), "mine.zip")); err != nil || len(folder.made(partialName)) != 8 {
		t.Errorf("mine.zip: %v; partial backups: %v", err, folder.made(partialName))
	}

	changed := Contents{Seed: contents.Seed, Shelf: map[string][]byte{"public.winter": []byte("true")}}
	if !folder.Holds(contents, true) || folder.Holds(changed, true) {
		t.Error("the folder cannot tell whether anything has changed")
	}
}
