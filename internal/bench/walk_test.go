//go:build linux

package bench

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"skald/events"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/command/ledger"
	"skald/internal/command/members"
	"skald/internal/web"
)

var (
	usualGames = flag.Int("games", 100, "the usual size of the club that is walked")
	walkOnly   = flag.String("walk", "", "a pattern for the addresses to walk, if not all")
)

// targets are the most that ten times the club may cost, by what an address shows.
var targets = map[string]float64{"fixed": 2, "grows": 12}

// stop is a line of testdata/walk.txt.
type stop struct{ shows, who, address string }

// readWalk fails unless the walk has a stop on every page and GET route.
func readWalk(tb testing.TB) (stops []stop) {
	text, err := os.ReadFile("testdata/walk.txt")
	check(tb, err)
	patterns, routes, known := web.Patterns(), http.NewServeMux(), map[string]bool{}
	for _, op := range app.Operations() {
		patterns = append(patterns, op.Method+" "+api.Prefix+op.Path)
	}
	for _, pattern := range patterns {
		routes.Handle(pattern, http.NotFoundHandler())
	}
	for line := range strings.Lines(string(text)) {
		words := strings.Fields(line)
		if len(words) == 0 || words[0] == "#" {
			continue
		}
		_, pattern := routes.Handler(httptest.NewRequest(http.MethodGet, words[2], nil))
		if known[pattern] = true; words[0] != "apart" {
			stops = append(stops, stop{words[0], words[1], words[2]})
		}
	}
	for _, pattern := range patterns {
		if strings.HasPrefix(pattern, "GET ") && !known[pattern] {
			tb.Errorf("testdata/walk.txt has no stop at %s", pattern)
		}
	}
	return stops
}

// walker makes ready the things that the walk's addresses name, and returns a function that visits a stop.
func (e *everything) walker(log string) func(stop) {
	call(e.club, app.AddPlayers, members.AddPlayers{Names: []string{"Amber", "Jade"}})
	live, over := e.friendly(log), e.friendly(log+"\nend-game")
	muster, _, _ := strings.Cut(log, "\nstart")
	photo := e.addPhoto(over)
	call(e.club, app.OpenDispute, dispute.Open{Game: over, Reason: "A slip"})
	call(e.club, app.RuleOnDispute, dispute.Rule{Game: over, Verdict: events.Upheld, Reason: "It was right"})
	entries := call(e.club, app.ShowLedger, app.LedgerOf{})
	words := strings.NewReplacer(
		"LIVE", string(live), "OVER", string(over), "MUSTER", string(e.friendly(muster)), "PHOTO", string(photo),
		"ENTRY", fmt.Sprint(entries[len(entries)-1].ID), "CODE", e.invite(app.Guest{Role: app.Newcomer}),
		"ROUND", fmt.Sprint(e.week.Load()/2), "DAY", firstNight.AddDate(0, 0, int(7*e.week.Load()/2)).Format(time.DateOnly),
	)
	codes := map[string]string{
		"organiser": e.key, "member": e.invite(app.Guest{Player: member(1)}), "amber": e.invite(app.Guest{Player: "Amber"}),
	}
	return func(s stop) { e.visit(words.Replace(s.address), codes[s.who]) }
}

// Nobody walks as a spectator, whose pages would be drawn only once.
func BenchmarkEveryPage(b *testing.B) {
	stops, log := readWalk(b), openClub(b, b.TempDir()).longGame(80)
	clubs := [2]*everything{useEverything(b, 10**usualGames), useEverything(b, *usualGames)}
	large, usual := clubs[0].walker(log), clubs[1].walker(log)
	wanted, walked, missed := regexp.MustCompile(*walkOnly), 0, 0
	fmt.Println("   large    usual  ratio  first after a change")
	for _, s := range stops {
		if !wanted.MatchString(s.address) {
			continue
		}
		first, second := cpuInTurns(func() { large(s) }, func() { usual(s) })
		ratio := median(first) / median(second)
		fresh, verdict := ratio, ""
		if s.shows == "fixed" {
			fresh = clubs[0].afterChange(func() { large(s) }) / clubs[1].afterChange(func() { usual(s) })
		}
		if walked++; ratio > targets[s.shows] || fresh > targets["grows"] {
			missed, verdict = missed+1, "MISSED"
		}
		fmt.Printf("%5.1f ms %5.1f ms %5.1f× %5.1f× %s %-6s %s\n", median(first)/1e6, median(second)/1e6, ratio, fresh, s.shows, verdict, s.address)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(walked), "stops")
	b.ReportMetric(float64(missed), "missed")
}

// afterChange times the first visit after the season has moved, for which less is remembered.
func (e *everything) afterChange(visit func()) float64 {
	var times samples
	for range 3 {
		call(e.club, app.Award, ledger.Award{Player: member(2), Currency: "hobby", Amount: 1, Reason: "Tidied up"})
		call(e.club, app.ShowStandings, app.None{}) // which has the rows saved
		times = append(times, cpuOf(visit))
	}
	return median(times)
}

func BenchmarkAThousandUnits(b *testing.B) {
	s := serve(b, app.Options{})
	page := func(units int) func() {
		game := s.begin("scenario albion/the-fens\nplayer Amber role=attacker\nplayer Jade role=defender\n", units/2)
		return func() { s.visit("/c/casual/games/"+string(game.ID), s.key) }
	}
	large, usual := cpuInTurns(page(1_000), page(100))
	compare(b, large, usual)
}
