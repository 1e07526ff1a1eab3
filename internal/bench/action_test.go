//go:build linux

package bench

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"skald/events"
	"skald/internal/app"
)

// split cuts a log after its start line.
func split(log string) (muster string, lines []string) {
	muster, play, _ := strings.Cut(log, "\nstart\n")
	lines = slices.DeleteFunc(strings.Split(play, "\n"), func(line string) bool { return line == "" || line[0] == '#' })
	return muster + "\nstart", lines
}

// storedLines returns the bytes of each action after the start of a club's games, in order.
func (c *club) storedLines() (stored [][]byte) {
	playing := false
	var export bytes.Buffer
	c.must(call(c, app.ExportCampaign, app.ExportAs{}).Content.CopyTo(&export))
	for line := range bytes.Lines(export.Bytes()) {
		event, _ := events.Decode(bytes.TrimSpace(line)) // the first line is no event
		if action, ok := event.Payload.(events.ActionRecorded); ok {
			if playing = playing && action.Number > 1; playing {
				stored = append(stored, line)
			}
			playing = playing || action.Line == "start"
		}
	}
	return stored
}

func BenchmarkOneAction(b *testing.B) {
	rehearsal := openClub(b, b.TempDir())
	for _, muster := range rehearsal.musters() {
		rehearsal.playGame(muster)
	}
	stored := rehearsal.storedLines()
	rehearsal.close()

	c, log, keep := openClub(b, b.TempDir()), newBareLog(b), newBareTable(b)
	var action, publish, floor samples
	b.ResetTimer()
	for _, game := range rehearsal.logs {
		muster, lines := split(game)
		id := c.importLog(muster).ID
		// A game at a time, so that neither side pays for syncing what the other wrote.
		for _, line := range lines {
			action.take(func() { c.mustAct(id, line) })
		}
		for _, message := range stored[:len(lines)] {
			publish.take(func() { log.publish(message) })
		}
		for _, message := range stored[:len(lines)] {
			floor.take(func() {
				log.publish(message)
				keep(message)
			})
		}
		stored = stored[len(lines):]
		c.confirm(id)
	}
	compare(b, action, publish)
	b.ReportMetric(action.mean()/publish.mean(), "×mean")
	b.ReportMetric(median(floor)/median(publish), "×floor")
}

// Games are taken to their 20th action and their 1,990th, and then go on in turns for twenty more.
func BenchmarkTwoThousandthAction(b *testing.B) {
	const games, window = 20, 20
	c := openClub(b, b.TempDir())
	muster, lines := split(c.longGame(2_100))
	var late, early samples
	for range games {
		young, old := c.importLog(muster).ID, c.importLog(muster+"\n"+strings.Join(lines[:1_970], "\n")).ID
		for i := range window {
			early.take(func() { c.mustAct(young, lines[i]) })
			late.take(func() { c.mustAct(old, lines[1_970+i]) })
		}
		for _, id := range []events.GameID{young, old} {
			c.mustAct(id, "end-game")
			c.confirm(id)
		}
	}
	compare(b, late, early)
}
