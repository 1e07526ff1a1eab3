package discord_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"skald/events"
	"skald/internal/discord"
	"skald/internal/fault"
)

const secret = "/api/webhooks/1/s3cret"

// channel is a server that gives its answers in order, and then accepts everything.
type channel struct {
	*httptest.Server
	mu       sync.Mutex
	requests []string
	times    []time.Time
}

func newChannel(t *testing.T, answers ...http.HandlerFunc) *channel {
	c := &channel{}
	c.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		c.mu.Lock()
		n := len(c.requests)
		c.requests, c.times = append(c.requests, r.URL.String()+" "+string(body)), append(c.times, time.Now())
		c.mu.Unlock()
		if n < len(answers) {
			answers[n](w, r)
		}
	}))
	t.Cleanup(c.Close)
	return c
}

func (c *channel) heard() (contents string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, request := range c.requests {
		contents += strings.Split(request, `"`)[3]
	}
	return contents
}

func answer(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for header := range slices.Chunk(headers, 2) {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func outboxFor(t *testing.T, address string, waiting ...string) discord.Outbox {
	o := discord.OutboxOf(t.TempDir(), "club")
	check(t, o.Set(address+secret+"?thread_id=7", events.Head{Seq: 1}, waiting))
	return o
}

func send(t *testing.T, o discord.Outbox) discord.Status {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	check(t, o.Send(ctx))
	status, err := o.Status()
	check(t, err)
	if strings.Contains(fmt.Sprint(status), "s3cret") {
		t.Errorf("the status gives the address away: %v", status)
	}
	return status
}

func TestAMessagePingsNobodyAndWaitsForItsAnswer(t *testing.T) {
	c := newChannel(t)
	send(t, outboxFor(t, c.URL, "a"))
	if want := secret + `?thread_id=7&wait=true {"content":"a","flags":4,"allowed_mentions":{"parse":[]}}`; c.requests[0] != want {
		t.Errorf("got  %s\nwant %s", c.requests[0], want)
	}
}

func TestTheServersWaitIsKept(t *testing.T) {
	for name, c := range map[string]struct {
		answer http.HandlerFunc
		heard  string
	}{
		"a spent bucket": {answer(200, "", "X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "0.15"), "ab"},
		"retry_after":    {answer(429, `{"retry_after": 0.15}`), "aab"},
		"Retry-After":    {answer(429, "<html>", "Retry-After", "0.15"), "aab"},
	} {
		channel := newChannel(t, c.answer)
		status := send(t, outboxFor(t, channel.URL, "a", "b"))
		if channel.heard() != c.heard || status.Sent != 2 || channel.times[1].Sub(channel.times[0]) < 150*time.Millisecond {
			t.Errorf("%s: heard %q at %v; %+v", name, channel.heard(), channel.times, status)
		}
	}
}

func TestALongWaitOutlastsTheProcessAndAnyHurry(t *testing.T) {
	c := newChannel(t, answer(429, "", "Retry-After", "3600"))
	o := outboxFor(t, c.URL, "a")
	send(t, o)
	check(t, o.Hurry())
	if status := send(t, o); c.heard() != "a" || status.Waiting != 1 {
		t.Errorf("heard %q; %+v", c.heard(), status)
	}
}

func TestAFailureIsTriedAgainInOrder(t *testing.T) {
	hangUp := func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }
	for name, failure := range map[string]http.HandlerFunc{"502": answer(502, ""), "offline": hangUp, "a redirect": answer(307, "", "Location", "/elsewhere")} {
		c := newChannel(t, failure)
		o := outboxFor(t, c.URL, "a", "b")
		if status := send(t, o); c.heard() != "a" || status.Waiting != 2 || status.Problem == "" {
			t.Errorf("%s: heard %q; %+v", name, c.heard(), status)
		}
		check(t, o.Hurry())
		if status := send(t, o); c.heard() != "aab" || status.Waiting != 0 || status.Problem != "" {
			t.Errorf("%s: then heard %q; %+v", name, c.heard(), status)
		}
	}
}

func TestARevokedWebhookIsLeftAloneUntilAnotherIsSet(t *testing.T) {
	for _, code := range []int{401, 403, 404} {
		c := newChannel(t, answer(code, ""))
		o := outboxFor(t, c.URL, "a")
		send(t, o)
		check(t, o.Hurry())
		if status := send(t, o); c.heard() != "a" || !status.Stopped {
			t.Errorf("%d: heard %q; %+v", code, c.heard(), status)
		}
		check(t, o.Set(c.URL+"/new", events.Head{Seq: 1}, []string{"hello"}))
		if status := send(t, o); c.heard() != "aa" || status.Stopped {
			t.Errorf("%d: then heard %q; %+v", code, c.heard(), status)
		}
	}
}

func TestARejectedMessageDoesNotBlockTheRest(t *testing.T) {
	c := newChannel(t, answer(400, ""))
	if status := send(t, outboxFor(t, c.URL, "a", "b")); c.heard() != "ab" || status.Sent != 1 || status.Waiting != 0 {
		t.Errorf("heard %q; %+v", c.heard(), status)
	}
}

func TestASlowServerHoldsUpNeitherNewsNorASecondSender(t *testing.T) {
	arrived, release := make(chan bool), make(chan bool)
	c := newChannel(t, func(http.ResponseWriter, *http.Request) { arrived <- true; <-release })
	o := outboxFor(t, c.URL, "a")
	sent := make(chan error)
	go func() { sent <- o.Send(t.Context()) }()
	<-arrived
	for range 2 {
		check(t, o.Queue(events.Head{Seq: 2}, func(events.Head) ([]string, error) { return []string{"b"}, nil }))
	}
	send(t, o)
	close(release)
	if check(t, <-sent); c.heard() != "ab" {
		t.Errorf("heard %q", c.heard())
	}
}

// Nothing is sent here: the addresses are only read.
func TestWhichAddressesAreTaken(t *testing.T) {
	for _, c := range []struct {
		address  string
		anywhere bool
		want     fault.Code
	}{
		{"https://discord.com" + secret, false, ""},
		{"https://chat.example" + secret, true, ""},
		{"http://127.0.0.1:9" + secret, true, ""},
		{"https://discord.com.example" + secret, false, fault.Forbidden},
		{"http://127.0.0.1:9" + secret, false, fault.Forbidden},
		{"http://discord.com" + secret, true, fault.Malformed},
		{"https://discord.com/channels/s3cret", true, fault.Malformed},
		{"s3cret", true, fault.Malformed},
	} {
		if err := discord.CheckURL(c.address, c.anywhere); fault.CodeOf(err) != c.want || strings.Contains(fmt.Sprint(err), "s3cret") {
			t.Errorf("%s: got %v, want %q", c.address, err, c.want)
		}
	}
}
