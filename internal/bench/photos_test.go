//go:build linux

package bench

import (
	"crypto/rand"
	"flag"
	"fmt"
	"path/filepath"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/picture"
)

var photoCount = flag.Int("photos", 2_000, "how many photos are moved")

// noise stands for a cleaned photo of a usual size. Nothing that is measured here decodes one.
func noise(b *testing.B) (with campaign.WithPhoto) {
	with.Photo = make([]byte, 500<<10)
	_, _ = rand.Read(with.Photo)
	check(b, with.CleanPhoto(func(file []byte) (events.Image, []byte, error) {
		return events.Image{SHA256: events.HashOf(file), Width: 2048, Height: 1536}, file, nil
	}))
	return with
}

func BenchmarkTwoThousandPhotos(b *testing.B) {
	club, folder := program{b, b.TempDir()}, b.TempDir()
	c := openClub(b, club.data)
	for i := range 10 {
		game := c.importLog(fmt.Sprintf("scenario plain\nplayer A%d\nplayer B%[1]d\nstart\nresult A%[1]d=1 B%[1]d=0", i)).ID
		for range *photoCount / 10 {
			call(c, app.AddPhoto, picture.AddPhoto{Game: game, WithPhoto: noise(b)})
		}
	}
	c.close()
	backup, export := filepath.Join(folder, "backup.zip"), filepath.Join(folder, "club.zip")
	for _, work := range []struct {
		name string
		by   program
		args []string
	}{
		{"verify", club, []string{"verify"}},
		{"backup", club, []string{"backup", backup}},
		{"restore", program{b, b.TempDir()}, []string{"restore", backup}},
		{"export", club, []string{"campaign", "export", export}},
		{"import", program{b, b.TempDir()}, []string{"campaign", "import", export}},
	} {
		forgetPeakMemory(b)
		b.ReportMetric(peakMemory(work.by.run(work.args...))/(1<<20), "MB-"+work.name)
	}
}
