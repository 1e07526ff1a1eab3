package projections_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/play"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

const club = "club"

// recorder decides commands against read models, and applies their events as a store would be given them.
type recorder struct {
	*testing.T
	path   string
	views  *projections.Views
	stored []events.Event // as they are read back
}

func newRecorder(t *testing.T) *recorder {
	r := &recorder{T: t, path: filepath.Join(t.TempDir(), "views.db")}
	r.views = r.open(r.path)
	return r
}

func (r *recorder) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *recorder) open(path string) *projections.Views {
	views, err := projections.Open(r.Context(), path)
	r.must(err)
	r.Cleanup(func() { r.must(views.Close()) })
	return views
}

func (r *recorder) campaign(views *projections.Views) *projections.Campaign {
	c, err := views.Campaign(r.Context(), club)
	r.must(err)
	return c
}

func (r *recorder) decide(command campaign.Command) []events.Event {
	r.Helper()
	c := r.campaign(r.views)
	decision, err := projections.Ask(c, func(l *state.Loaded) (campaign.Decision, error) {
		return campaign.Decide(l, campaign.Request{Command: command, At: time.Now(), Roll: func(int) int { return 1 }})
	})
	r.must(err)
	batch, err := events.Seal(c.Head(), events.Stamp{Campaign: club, By: decision.By, Command: fmt.Sprint(len(r.stored))}, decision.Events...)
	r.must(err)
	return batch
}

func (r *recorder) do(command campaign.Command) {
	r.Helper()
	batch := r.decide(command)
	r.must(r.views.Apply(r.Context(), batch))
	for _, event := range batch {
		decoded, err := events.Decode(event.Bytes())
		r.must(err)
		r.stored = append(r.stored, decoded)
	}
}

func (r *recorder) show(views *projections.Views) view.Game {
	game, err := projections.Ask(r.campaign(views), func(l *state.Loaded) (view.Game, error) { return view.Show(l, "g1", view.Now{}) })
	r.must(err)
	return game
}

func (r *recorder) requireSameWhenRebuilt(batchSizes ...int) {
	r.Helper()
	for _, size := range batchSizes {
		rebuilt := r.open(filepath.Join(r.TempDir(), "views.db"))
		for batch := range slices.Chunk(r.stored, size) {
			r.must(rebuilt.Apply(r.Context(), batch))
		}
		difference, err := r.views.Difference(r.Context(), rebuilt, club)
		if r.must(err); difference != "" {
			r.Errorf("in batches of %d: %s", size, difference)
		}
	}
}

func logOf(lines ...string) campaign.Log { return campaign.Log{Text: strings.Join(lines, "\n")} }

func TestEveryExampleGameGivesTheSameRowsWhenRebuilt(t *testing.T) {
	r := newRecorder(t)
	paths, err := filepath.Glob("../campaign/catalog/*/*/*.log")
	if r.must(err); len(paths) == 0 {
		t.Fatal("there are no example games")
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		r.must(err)
		r.do(play.Import{Log: campaign.Log{File: path, Text: string(text)}, Repeat: play.Repeat{Again: true}})
	}
	r.requireSameWhenRebuilt(37, len(r.stored))
}

var muster = logOf("scenario lustria/locating-the-crater",
	"player Amber", "unit saurus type=infantry models=60 standard", "player Jade", "unit skinks type=infantry models=60", "start")

func TestAGameReadFromTheFileIsTheOneThatWasFolded(t *testing.T) {
	r := newRecorder(t)
	r.do(play.Import{Log: muster})
	lines := slices.Repeat([]string{"casualties saurus 1"}, 20)
	for _, line := range slices.Concat(lines, []string{"exit saurus", "undo", "undo"}, lines, []string{"exit saurus", "end-game"}) {
		r.do(play.Act{Game: "g1", Log: logOf(line)})
		if diff := cmp.Diff(r.show(r.views), r.show(r.open(r.path))); diff != "" {
			t.Fatalf("after event %d, %q (-folded +read):\n%s", len(r.stored), line, diff)
		}
	}
	r.requireSameWhenRebuilt(1, 5, len(r.stored))
}

func TestEventsThatTheStoreRefusesLeaveNoTrace(t *testing.T) {
	r := newRecorder(t)
	r.do(play.Import{Log: muster})
	before := r.show(r.views)

	folded, err := r.campaign(r.views).With(r.decide(play.Act{Game: "g1", Log: logOf("exit saurus")}))
	r.must(err)
	if game, err := view.Show(folded.Loaded, "g1", view.Now{}); err != nil || game.Players[0].VP != 85 {
		t.Errorf("the campaign as it will be has %+v, %v", game.Players, err)
	}
	if diff := cmp.Diff(before, r.show(r.views)); diff != "" {
		t.Errorf("(-before +after):\n%s", diff)
	}
	r.requireSameWhenRebuilt(len(r.stored))
}
