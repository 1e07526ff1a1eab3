package acceptance

import (
	"archive/zip"
	"bytes"
	"image/gif"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"skald/events"
	"skald/internal/audit"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// photographed has a game of totals with the photos ph1 and ph2, and a folder for files.
func photographed(t *testing.T) (s *skaldtest.Skald, in func(string) string) {
	s, folder := skaldtest.New(t), t.TempDir()
	s.Import("scenario plain\nplayer Amber\nplayer Jade\nstart\nresult Amber=3 Jade=1\n")
	s.Must("photo", "add", "g1", s.Photo(60, 40), "--at", "2", "--caption", "The <b>charge")
	s.Must("photo", "add", "g1", s.Photo(40, 60))
	return s, func(name string) string { return filepath.Join(folder, name) }
}

func hashOfPhoto(s *skaldtest.Skald, id string) events.Hash {
	return events.HashOf([]byte(s.Must("photo", "get", id)))
}

// rezipped copies an archive, with each entry as a function gives it back. Nil leaves it out.
func rezipped(t *testing.T, from, to string, change func(name string, content []byte) []byte) {
	source, err := zip.OpenReader(from)
	must(t, err)
	defer source.Close()
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, entry := range source.File {
		file, err := entry.Open()
		must(t, err)
		content, err := io.ReadAll(file)
		must(t, err)
		if content = change(entry.Name, content); content != nil {
			copied, err := archive.Create("unpacked/" + entry.Name)
			must(t, err)
			_, err = copied.Write(content)
			must(t, err)
		}
	}
	must(t, archive.Close())
	must(t, os.WriteFile(to, out.Bytes(), 0o600))
}

func TestALostPhotoFailsVerifyByNameAndStopsNothingElse(t *testing.T) {
	s, in := photographed(t)
	first := hashOfPhoto(s, "ph1")
	s.Must("backup", in("backup.zip"))
	s.Must("campaign", "export", in("club.zip"))
	s.Must("campaign", "export", in("club.jsonl"))
	same(t, 2, skaldtest.JSON[audit.Report](s, "verify", in("club.zip")).Photos)
	s.Must("verify", in("club.jsonl"))

	rezipped(t, in("club.zip"), in("changed.zip"), func(name string, content []byte) []byte {
		if strings.Contains(name, string(first)) {
			content[len(content)/2]++
		}
		return content
	})
	other := skaldtest.New(t)
	other.Must("campaign", "import", in("changed.zip"))
	for _, refusal := range []string{s.Refused("verify", in("changed.zip")), other.Refused("verify"), other.Refused("photo", "get", "ph1")} {
		if !strings.Contains(refusal, "ph1") || strings.Contains(refusal, "ph2") {
			t.Errorf("the refusal should name ph1 alone: %s", refusal)
		}
	}
	other.Must("game", "draw", "g1", "--at", "1", "note", "Play goes on")
	other.Must("backup", in("partial.zip"))
	same(t, 1, strings.Count(other.Must("game", "report", "g1", "--format", "html"), "<img"))

	other.Must("restore", in("backup.zip"))
	same(t, first, hashOfPhoto(other, "ph1"))
	other.Must("verify")
}

func TestARestoreDoesNotBringARemovedPhotoBack(t *testing.T) {
	s, in := photographed(t)
	second := hashOfPhoto(s, "ph2")
	s.Must("backup", in("backup.zip"))
	s.Must("site", in("site"))
	s.Must("photo", "remove", "ph1", "--reason", "It shows a face")
	s.Must("restore", in("backup.zip"), "--overwrite")
	s.Refused("photo", "get", "ph1")
	same(t, "It shows a face", skaldtest.JSON[[]view.Photo](s, "photo", "list")[0].Reason)
	same(t, second, hashOfPhoto(s, "ph2"))
	s.Must("verify")

	s.Must("site", in("site"))
	published, _ := filepath.Glob(in("site/photos/*"))
	same(t, []string{in("site/photos/" + string(second) + ".jpg")}, published)
	if page := read(t, in("site/games/g1.html")); !strings.Contains(page, `src="../photos/`+string(second)) {
		t.Errorf("the site's report lacks its photo: %s", page)
	}
}

func TestTheBytesOfEvidenceOutliveTheSamePhotoInAGame(t *testing.T) {
	s, _ := photographed(t)
	s.Must("dispute", "open", "g1", "--by", "Jade", "--reason", "See this", "--photo", s.Photo(60, 40))
	first := hashOfPhoto(s, "ph1")
	s.Must("photo", "remove", "ph1", "--reason", "Twice")
	same(t, first, hashOfPhoto(s, "ph3"))
}

func TestAGIFPlaysEachTurnOfADrawing(t *testing.T) {
	s, _ := photographed(t)
	s.Must("game", "draw", "g1", "--at", "0", "figure", "guard", "for=Amber", "name=</text><script>")
	s.Must("game", "draw", "g1", "--at", "2", "move", "guard", "30,30")
	played, err := gif.DecodeAll(strings.NewReader(s.Must("game", "report", "g1", "--format", "gif")))
	must(t, err)
	if turns := 2; len(played.Image) <= turns {
		t.Errorf("%d frames leave no room for a move", len(played.Image))
	}
	report := s.Must("game", "report", "g1", "--format", "html")
	if strings.Contains(report, "</text><script>") || strings.Contains(report, "<b>charge") || !strings.Contains(report, "tabletop") {
		t.Errorf("the report has a player's markup, or no picture: %s", report)
	}
}
