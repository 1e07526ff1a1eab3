//go:build linux

package bench

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"skald/internal/app"
)

var (
	largeSize = flag.Uint64("events", 1_000_000, "the size of the large campaign")
	keepIn    = flag.String("keep", "", "a directory in which the large campaign is kept between runs")
)

// program is bin/skald, which "make bench" builds first.
type program struct {
	testing.TB
	data string
}

func (p program) run(args ...string) *os.ProcessState {
	cmd := exec.Command("../../bin/skald", append([]string{"--data", p.data}, args...)...)
	if out, err := cmd.CombinedOutput(); err != nil {
		p.Fatalf("%v: %v\n%s", args, err, out)
	}
	return cmd.ProcessState
}

// campaignOf makes one campaign of so many events, whose latest game is still being played.
func campaignOf(b *testing.B, data string, size uint64) program {
	c := openClub(b, data)
	if c.size() < size {
		c.fill(size, 4)
		muster, _ := split(c.logs[0])
		c.importLog(muster)
	}
	c.close()
	return program{b, data}
}

func BenchmarkAMillionEvents(b *testing.B) {
	if *keepIn == "" {
		*keepIn = b.TempDir()
	}
	small, large := campaignOf(b, b.TempDir(), 1_000), campaignOf(b, *keepIn, *largeSize)
	inTurns := func(name string, work, beside func()) {
		b.Run(name, func(b *testing.B) {
			var first, second samples
			for range 41 {
				first.take(work)
				second.take(beside)
			}
			compare(b, first, second)
		})
	}
	for name, args := range map[string][]string{
		"standings": {"standings"}, "act": {"act", "note", "Still", "here."}, "show-at": {"game", "show", "g1", "--at", "1"},
	} {
		inTurns(name, func() { large.run(args...) }, func() { small.run(args...) })
	}
	inTurns("standings-beside-version", func() { large.run("standings") }, func() { large.run("version") })

	b.Run("rebuild", func(b *testing.B) {
		var rebuild, scan samples
		peak := 0.0
		for range 3 {
			forgetPeakMemory(b)
			rebuild.take(func() { peak = max(peak, peakMemory(large.run("rebuild"))) })
			scan.take(func() {
				log := openBareLog(b, filepath.Join(large.data, "events"))
				defer log.stop()
				b.ReportMetric(float64(log.scan()), "events")
			})
		}
		compare(b, rebuild, scan)
		b.ReportMetric(peak/(1<<20), "MB-peak")
	})
	b.Run("transfer", func(b *testing.B) { transfers(b, large) })
}

// tenfold compares the time and the allocations of some work at two sizes.
func tenfold(b *testing.B, name string, large, usual func()) {
	b.Run(name, func(b *testing.B) {
		var first, second samples
		var memory []float64
		// Short work gets more turns, since a single garbage collection can double its time.
		for began := time.Now(); len(memory) < 9 || time.Since(began) < 10*time.Second; {
			memory = append(memory, allocated(func() { first.take(large) })/allocated(func() { second.take(usual) }))
		}
		compare(b, first, second)
		b.ReportMetric(median(memory), "×memory")
	})
}

func BenchmarkTenTimesTheActions(b *testing.B) {
	scratch := openClub(b, b.TempDir())
	var works [2]map[string]func()
	for i, actions := range []int{2_000, 200} {
		log, c := scratch.longGame(actions), openClub(b, b.TempDir())
		game, imports := app.OneRevision{Game: c.importLog(log).ID}, openClub(b, b.TempDir())
		works[i] = map[string]func(){
			"import": func() { imports.importLog(log) },
			"replay": func() { call(c, app.ReplayGame, game) },
			"export": func() { call(c, app.ExportGame, game) },
			"verify": c.verify,
		}
	}
	for _, name := range []string{"import", "replay", "export", "verify"} {
		tenfold(b, name, works[0][name], works[1][name])
	}
}

func BenchmarkTenTimesTheGames(b *testing.B) {
	scratch := openClub(b, b.TempDir())
	for _, muster := range scratch.musters() {
		scratch.playGame(muster)
	}
	var works [2]map[string]func()
	for i, times := range []int{10, 1} {
		c := openClub(b, b.TempDir())
		for range times {
			for _, log := range scratch.logs {
				c.importLog(c.reseated(log))
			}
		}
		export := call(c, app.ExportCampaign, app.ExportAs{}).ExportFile
		works[i] = map[string]func(){
			"import": func() {
				empty := openClub(b, b.TempDir())
				defer empty.close()
				call(empty, app.ImportCampaign, export)
			},
			"replay": func() {
				for _, game := range call(c, app.ListGames, app.None{}) {
					call(c, app.ReplayGame, app.OneRevision{Game: game.ID})
				}
			},
			"export": func() { call(c, app.ExportCampaign, app.ExportAs{}) },
			"verify": c.verify,
		}
	}
	for _, name := range []string{"import", "replay", "export", "verify"} {
		tenfold(b, name, works[0][name], works[1][name])
	}
}

func (c *club) verify() {
	if report := call(c, app.Verify, app.Receipts{}); !report.OK {
		c.Fatalf("%+v", report)
	}
}
