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

// tenfold compares the time and the allocations of some work at two sizes. The usual is done ten
// times in a turn, so that both pay for their garbage. Before each run comes ready, which is not counted.
func tenfold(b *testing.B, name string, large, usual, ready func()) {
	b.Run(name, func(b *testing.B) {
		var first, second samples
		var memory []float64
		turn := func(work func(), runs int, times *samples) (bytes float64) {
			var each samples
			for range runs {
				ready()
				bytes += allocated(func() { each.take(work) }) / float64(runs)
			}
			*times = append(*times, time.Duration(each.mean()))
			return bytes
		}
		for began := time.Now(); len(memory) < 5 || time.Since(began) < 10*time.Second; {
			memory = append(memory, turn(large, 1, &first)/turn(usual, 10, &second))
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
		tenfold(b, name, works[0][name], works[1][name], func() {})
	}
}

func BenchmarkTenTimesTheGames(b *testing.B) {
	scratch := openClub(b, b.TempDir())
	for _, muster := range scratch.musters() {
		scratch.playGame(muster)
	}
	var works [2]map[string]func()
	var clubs [2]*club
	for i, times := range []int{10, 1} {
		c := openClub(b, b.TempDir())
		clubs[i] = c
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
	for _, name := range []string{"import", "export", "verify"} {
		tenfold(b, name, works[0][name], works[1][name], func() {})
	}
	// The usual club's games would all stay in memory, and the large one's do not fit.
	tenfold(b, "replay", works[0]["replay"], works[1]["replay"], func() {
		for _, c := range clubs {
			c.close()
			c.open()
		}
	})
}

func (c *club) verify() {
	if report := call(c, app.Verify, app.Receipts{}); !report.OK {
		c.Fatalf("%+v", report)
	}
}
