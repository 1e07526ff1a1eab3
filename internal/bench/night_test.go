//go:build linux

package bench

import (
	"context"
	"flag"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"skald/internal/app"
)

var nightTables = flag.Int("tables", 40, "how many tables play on the club night")

const (
	// Each table has two phones, and brings five spectators: four at its own page, and one at the standings or the games.
	spectatorsOfGame = 4
	// A game is taken up after so many lines, and then has so many taps.
	linesPlayed, tapsAtTable, tapsAlone = 40, 10, 100
	// The mean rests between a table's taps. Alone there is nobody to overlap with, so it need not be long.
	restAtTable, restAlone = 5 * time.Second, 100 * time.Millisecond
)

// table is a game that two phones record.
type table struct {
	path    string
	actions int
	lines   []string // that are still to be tapped
	phones  [2]*phone
}

func (s *served) layTable(ctx context.Context, log string, number int) *table {
	players := [2]string{fmt.Sprint("Amber", number), fmt.Sprint("Jade", number)}
	muster, lines := split(strings.NewReplacer("Amber", players[0], "Jade", players[1]).Replace(log))
	game := s.importLog(muster + "\n" + strings.Join(lines[:linesPlayed], "\n"))
	t := &table{path: "/c/casual/games/" + string(game.ID), actions: game.Actions, lines: lines[linesPlayed:]}
	for i, player := range players {
		t.phones[i] = s.openPage(ctx, t.path, s.invite(app.Guest{Player: player}), true)
	}
	return t
}

// play taps on each phone in turn, after each rest, and times each tap until the other phone has a page that shows it.
func (t *table) play(ctx context.Context, rests []time.Duration) (times samples, err error) {
	for i, rest := range rests {
		time.Sleep(rest)
		t.actions++
		began, mine, theirs := time.Now(), t.phones[i%2], t.phones[1-i%2]
		if err := mine.send(ctx, t.path+"/actions", url.Values{"line": {t.lines[i]}}); err != nil {
			return nil, err
		}
		shown, err := theirs.waitFor(ctx, fmt.Sprintf(`replay?action=%d"`, t.actions))
		if err != nil {
			return nil, err
		}
		times = append(times, shown.Sub(began))
	}
	return times, nil
}

func (s *served) playNight(ctx context.Context, tables []*table, taps int, rest time.Duration) samples {
	times := make([]samples, len(tables))
	var playing sync.WaitGroup
	for i, t := range tables {
		rests := make([]time.Duration, taps)
		for i := range rests {
			rests[i] = time.Duration(s.random.Int64N(int64(2 * rest)))
		}
		playing.Go(func() {
			var err error
			if times[i], err = t.play(ctx, rests); err != nil {
				s.Error(err)
			}
		})
	}
	if playing.Wait(); s.Failed() {
		s.FailNow()
	}
	return slices.Concat(times...)
}

func BenchmarkAClubNight(b *testing.B) {
	log := openClub(b, b.TempDir()).longGame(2 * (linesPlayed + tapsAlone))
	quiet, busy := serve(b, app.Options{}), serve(b, app.Options{})
	ctx, leave := context.WithTimeout(b.Context(), 150*time.Second)
	defer leave()

	// Tables take turns at being alone, so that their games are as long as on the night.
	var alone samples
	for number := range tapsAlone / tapsAtTable {
		evening, leave := context.WithCancel(ctx)
		alone = append(alone, quiet.playNight(evening, []*table{quiet.layTable(evening, log, number)}, tapsAtTable, restAlone)...)
		leave()
	}

	var tables []*table
	for number := range *nightTables {
		tables = append(tables, busy.layTable(ctx, log, number))
	}
	code := busy.invite(app.Guest{Role: app.Spectator})
	for i, t := range tables {
		for range spectatorsOfGame {
			busy.openPage(ctx, t.path, code, false)
		}
		busy.openPage(ctx, "/c/casual/"+[]string{"standings", "games"}[i%2], code, false)
	}
	began := cpuTime()
	night := busy.playNight(ctx, tables, tapsAtTable, restAtTable)

	compare(b, night, alone)
	b.ReportMetric(night.p99()/1e6, "ms-p99")
	b.ReportMetric(alone.p99()/1e6, "ms-p99-beside")
	b.ReportMetric(night.p99()/alone.p99(), "×p99")
	b.ReportMetric(float64(cpuTime()-began)/1e6/float64(len(night)), "cpu-ms/tap")
}
