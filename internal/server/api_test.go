package server_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/events"
	"skald/internal/api"
	"skald/internal/fault"
	"skald/internal/server"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

func TestCommandsAnswerTheSameWhereverTheyRun(t *testing.T) {
	alone, beside, host := skaldtest.New(t), skaldtest.New(t), skaldtest.New(t)
	beside.Serve(server.Options{})
	running, _ := host.Serve(server.Options{})
	afar := skaldtest.New(t).With("--server", running.URL, "--token", running.Key)
	long := alone.File("long.log", muster+strings.Repeat("note <b>so</b> it goes\n", 250))
	wrong := alone.File("wrong.log", muster+"exit saurs\n")

	// A hint at the next command repeats where the data is.
	place := regexp.MustCompile(` --(data|server) \S+`)
	run := func(s *skaldtest.Skald, line string) skaldtest.Result {
		result := s.Run(strings.Fields(line)...)
		result.Out = place.ReplaceAllString(result.Out, "")
		return result
	}
	statuses := map[int]bool{}
	for _, line := range []string{
		"game list", "game list --json", "game import " + wrong, "game import " + long, "game import " + long,
		"game log g1", "act --id clé/1% exit saurus", "act --id clé/1% exit saurus", "act --after 3 end-turn",
		"--as Jade game amend g1 7 note Ærø", "--as Jde act end-turn", "--as Jade rebuild", "game strike g1 8 --json",
		"game show g1 --at 0 --json", "game show g1 --at x", "game show g1 --action 9999", "game show -", "game show ..", "game show a/b?c",
		"game replay g1 --all", "game export g1", "--campaign nope standings", "standings --json", "ledger Jade", "ledger Pearl",
		"scenario show lustria/locating-the-crater layout=temple-observatory", "campaign create Bad/Id", "campaign create winter", "standings", "rebuild",
	} {
		want := run(alone, line)
		statuses[want.Status] = true
		for where, s := range map[string]*skaldtest.Skald{"beside a server": beside, "with --server": afar} {
			if diff := cmp.Diff(want, run(s, line)); diff != "" {
				t.Errorf("skald %s, %s (-alone +there):\n%s", line, where, diff)
			}
		}
	}
	if len(statuses) != 3 {
		t.Errorf("the commands ended only with %v", statuses)
	}
	for _, args := range [][]string{
		{"act", "note \xff"}, {"player", "add", "Onyx\xff"}, {"game", "new", "lustria/locating-the-crater", "layout=\xff"},
	} {
		if got := afar.Refused(append([]string{"--campaign", "casual"}, args...)...); !strings.Contains(got, "not UTF-8") {
			t.Errorf("skald %q: %s", args, got)
		}
	}
}

func TestARemoteCommandSaysWhatIsWrong(t *testing.T) {
	c := newClub(t, server.Options{})
	afar := skaldtest.New(t).With("--server", c.URL)
	link := c.Invite("Amber").Link
	if game := afar.With("--token", link).Game("act", "exit saurus"); game.Players[0].VP != 45 {
		t.Errorf("Amber has %d points", game.Players[0].VP)
	}
	for want, args := range map[string][]string{
		"takes an invitation": {"standings"},
		"has been revoked":    {"--token", "guess", "standings"},
		"is for Amber":        {"--token", link, "--as", "Jade", "act", "end-turn"},
		"only an organiser":   {"--token", link, "invite", "Jade"},
	} {
		if got := afar.Refused(args...); !strings.Contains(got, want) {
			t.Errorf("%v: %s", args, got)
		}
	}
	if got := c.Refused("serve"); !strings.Contains(got, c.URL+" holds the data directory") {
		t.Error(got)
	}
}

func TestBadRequestsAreProblems(t *testing.T) {
	c := newClub(t, server.Options{})
	for _, bad := range []struct {
		route, body string
		status      int
		code        fault.Code
	}{
		{"POST /games/g1/actions", `{"log": `, 400, fault.Usage},
		{"POST /games/g1/actions", `{"log": {"text": "end-turn"}, "afer": 1}`, 400, fault.Usage},
		{"POST /games/g1/actions", `{"log": {"text": "end-turn"}} {}`, 400, fault.Usage},
		{"POST /games/g1/actions?after=1", `{"log": {"text": "end-turn"}}`, 400, fault.Usage},
		{"POST /games/g1/actions", `{"log": {"text": "end-turn"}, "after": 1}`, 409, fault.Stale},
		{"POST /games/g1/actions", ``, 422, fault.Malformed},
		{"GET /games/g1?action=two", ``, 400, fault.Usage},
		{"GET /games/g1?acton=2", ``, 400, fault.Usage},
		{"GET /games?limit=0", ``, 400, fault.Usage},
		{"GET /games/g2", ``, 404, fault.UnknownName},
		{"GET /gaems", ``, 404, fault.UnknownName},
		{"GET /events?after=x", ``, 400, fault.Usage},
		{"GET /events?after=9999", ``, 409, fault.Stale},
	} {
		if got := c.holding(c.Key).expect(bad.status, strings.Replace(bad.route, " ", " "+casual, 1), bad.body).code(t); got != bad.code {
			t.Errorf("%s %s: the code is %s", bad.route, bad.body, got)
		}
	}
	got := decode[api.Problem](t, c.holding(c.Key).expect(404, "POST "+casual+"/games/g1/actions", `{"log": {"file": "a.log", "text": "\nexit saurs"}}`))
	if got.File != "a.log" || got.Line != 2 || !strings.Contains(got.Cure, "saurus") {
		t.Errorf("%+v", got)
	}
	if game := c.Game("game", "show", "g1"); game.Actions != 6 {
		t.Errorf("refusals left %d actions", game.Actions)
	}
}

func TestListsComeInPages(t *testing.T) {
	c := newClub(t, server.Options{})
	var pages [][]int
	for next := casual + "/games/g1/actions?limit=4"; next != ""; {
		got := c.holding(c.Key).expect(200, "GET "+next, "")
		var numbers []int
		for _, action := range decode[[]view.Action](t, got) {
			numbers = append(numbers, action.Number)
		}
		pages = append(pages, numbers)
		next = strings.TrimSuffix(strings.TrimPrefix(got.header.Get("Link"), "<"), `>; rel="next"`)
	}
	beyond := c.holding(c.Key).expect(200, "GET "+casual+"/games/g1/actions?offset=6", "")
	if got := fmt.Sprint(pages, " ", beyond.header.Get("Skald-Total"), " ", beyond.body); got != "[[1 2 3 4] [5 6]] 6 []\n" {
		t.Error(got)
	}
}

func TestRequestsAtOnce(t *testing.T) {
	c := newClub(t, server.Options{})
	amber := c.holding(c.Invite("Amber").Code)
	race := func(request func(i int) (visitor, string)) (done int) {
		statuses := make([]int, 8)
		var all sync.WaitGroup
		for i := range statuses {
			all.Go(func() {
				v, body := request(i)
				statuses[i] = v.send(http.MethodPost, casual+"/games/g1/actions", body).status
			})
			all.Go(func() { amber.expect(200, "GET "+casual+"/games/g1/turns", "") })
		}
		all.Wait()
		return len(slices.DeleteFunc(statuses, func(status int) bool { return status != http.StatusOK }))
	}
	const wound = `{"log": {"text": "casualties saurus 1"}}`
	ended := race(func(int) (visitor, string) { return amber, `{"log": {"text": "end-turn"}, "after": 6}` })
	retried := race(func(int) (visitor, string) { return amber.with("Idempotency-Key", "once"), wound })
	apart := race(func(i int) (visitor, string) { return amber.with("Idempotency-Key", strconv.Itoa(i)), wound })
	if game := c.Game("game", "show", "g1"); ended != 1 || retried != 8 || apart != 8 || game.Actions != 16 || game.Units[0].Models != 11 {
		t.Errorf("%d, %d and %d succeeded, and left %d actions and %d models", ended, retried, apart, game.Actions, game.Units[0].Models)
	}
}

func TestTheStreamResumesAfterTheLastEventSeen(t *testing.T) {
	c := newClub(t, server.Options{})
	spectator := c.holding(c.Invite("--spectators").Code)
	head := decode[events.Head](t, spectator.expect(200, "GET "+casual+"/head", ""))
	live, other := spectator.follow(casual+"/events"), spectator.follow(casual+"/events?game=g2")

	// More than the server keeps in memory.
	const notes = 600
	c.holding(c.Key).act(200, strings.Repeat("note so it goes\n", notes))
	resume := func(after uint64) func() events.Event {
		return spectator.with("Last-Event-ID", strconv.FormatUint(after, 10)).follow(casual + "/events?after=1")
	}
	streams := map[uint64]func() events.Event{head.Seq: live, 0: resume(0), 3: resume(3), notes: resume(notes)}
	c.Must("game", "new", "lustria/locating-the-crater")
	for after, next := range streams {
		for want := after + 1; want <= head.Seq+notes+2; want++ {
			if got := next().Seq; got != want {
				t.Fatalf("after %d: event %d came in place of %d", after, got, want)
			}
		}
	}
	if first := other(); first.Game() != "g2" {
		t.Errorf("the stream of g2 began with event %d", first.Seq)
	}
}

func TestAStreamEndsWithTheRightToIt(t *testing.T) {
	c := newClub(t, server.Options{})
	c.Must("visibility", "public")
	passerBy, jade := c.stranger().follow(casual+"/events"), c.holding(c.Invite("Jade").Code).follow(casual+"/events")
	amber := c.holding(c.Invite("Amber").Code).follow(casual + "/events")
	c.Must("visibility", "private")
	c.Must("invitation", "revoke", "Jade")
	c.Must("act", "note a secret")
	if passerBy().Seq != 0 || jade().Seq != 0 || amber().Seq == 0 {
		t.Error("the wrong streams carried the event")
	}
}
