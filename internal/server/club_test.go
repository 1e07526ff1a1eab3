package server_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/cookiejar"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"skald/events"
	"skald/internal/api"
	"skald/internal/fault"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

const (
	muster = `scenario lustria/locating-the-crater
player Amber
unit saurus type=infantry models=20 standard
player Jade
unit wolves type=cavalry models=8
start
`
	casual = api.Prefix + "/campaigns/casual"
	// soon is how long a test waits for what should take a moment.
	soon = 20 * time.Second
)

// club is a running server, at which Amber and Jade are playing game g1.
type club struct {
	*skaldtest.Skald
	*server.Server
	t    *testing.T
	stop func()
}

func newClub(t *testing.T, options server.Options) club {
	t.Helper()
	c := club{Skald: skaldtest.New(t), t: t}
	c.Server, c.stop = c.Serve(options)
	c.Import(muster)
	return c
}

// visitor is a browser, or with a token a program.
type visitor struct {
	t      *testing.T
	url    string
	client *http.Client
	header http.Header
}

func visit(t *testing.T, url string) visitor {
	jar, _ := cookiejar.New(nil)
	transport := &http.Transport{}
	t.Cleanup(transport.CloseIdleConnections)
	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return visitor{t, url, &http.Client{Jar: jar, Transport: transport, CheckRedirect: stay, Timeout: soon}, http.Header{}}
}

func (c club) stranger() visitor { return visit(c.t, c.URL) }

func (c club) holding(code string) visitor { return c.stranger().with("Authorization", "Bearer "+code) }

func (v visitor) with(name, value string) visitor {
	v.header = v.header.Clone()
	v.header.Set(name, value)
	return v
}

type reply struct {
	status int
	header http.Header
	body   string
}

func (v visitor) open(method, path, body string) (*http.Response, error) {
	r, err := http.NewRequestWithContext(v.t.Context(), method, v.url+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	r.Header, r.Host = v.header.Clone(), v.header.Get("Host")
	return v.client.Do(r)
}

func (v visitor) send(method, path, body string) reply {
	v.t.Helper()
	response, err := v.open(method, path, body)
	if err != nil {
		v.t.Fatal(err)
	}
	defer response.Body.Close()
	var text []byte
	if response.Header.Get("Content-Type") != "text/event-stream" {
		if text, err = io.ReadAll(response.Body); err != nil {
			v.t.Fatal(err)
		}
	}
	return reply{response.StatusCode, response.Header, string(text)}
}

// expect takes a route such as "GET /healthz".
func (v visitor) expect(status int, route, body string) reply {
	v.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	got := v.send(method, path, body)
	if got.status != status {
		v.t.Fatalf("%s: status %d, want %d\n%.300s", route, got.status, status, got.body)
	}
	return got
}

func (v visitor) act(status int, line string) {
	v.t.Helper()
	v.expect(status, "POST "+casual+"/games/g1/actions", `{"log": {"text": `+strconv.Quote(line)+`}}`)
}

func decode[T any](t *testing.T, r reply) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(r.body), &value); err != nil {
		t.Fatalf("%v in %.300s", err, r.body)
	}
	return value
}

func (r reply) code(t *testing.T) fault.Code {
	t.Helper()
	if kind := r.header.Get("Content-Type"); kind != "application/problem+json" {
		t.Fatalf("a refusal came as %s: %s", kind, r.body)
	}
	return decode[api.Problem](t, r).Code
}

// follow opens an event stream. Its next returns the zero Event once the stream has ended.
func (v visitor) follow(path string) (next func() events.Event) {
	v.t.Helper()
	response, err := v.open(http.MethodGet, path, "")
	if err != nil || response.StatusCode != http.StatusOK {
		v.t.Fatalf("follow %s: %v %v", path, response, err)
	}
	v.t.Cleanup(func() { _ = response.Body.Close() })
	lines := bufio.NewScanner(response.Body)
	return func() events.Event {
		v.t.Helper()
		for id := ""; lines.Scan(); {
			switch field, value, _ := strings.Cut(lines.Text(), ": "); field {
			case "id":
				id = value
			case "data":
				event, err := events.Decode([]byte(value))
				if err != nil || id != strconv.FormatUint(event.Seq, 10) {
					v.t.Fatalf("the event with the id %s: %v: %s", id, err, value)
				}
				return event
			}
		}
		if err := lines.Err(); err != nil {
			v.t.Fatalf("the stream did not end cleanly: %v", err)
		}
		return events.Event{}
	}
}

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(soon); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// transcript is a buffer that a server writes while a test reads it.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(data)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}
