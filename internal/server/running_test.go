package server_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"skald/internal/cli"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

// dial opens a connection on which a test speaks HTTP at its own pace.
func (c club) dial(route, headers string) *net.TCPConn {
	c.t.Helper()
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.URL, "http://"))
	if err != nil {
		c.t.Fatal(err)
	}
	c.t.Cleanup(func() { _ = conn.Close() })
	if _, err := fmt.Fprintf(conn, "%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\n%s\r\n", route, c.Key, headers); err != nil {
		c.t.Fatal(err)
	}
	return conn.(*net.TCPConn)
}

func TestServePrintsItsLinkLogsJSONAndStopsCleanly(t *testing.T) {
	s := skaldtest.New(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	var log transcript
	printed, out := io.Pipe()
	status := make(chan int)
	go func() {
		args := []string{"serve", "--json", "--listen", "127.0.0.1:0", "--data", s.Data, "--config", s.File("empty.yaml", "")}
		defer close(status)
		ended := cli.Run(ctx, args, cli.Streams{Out: out, Err: &log})
		_ = out.Close()
		status <- ended
	}()
	var started struct{ URL, Link string }
	if err := json.NewDecoder(printed).Decode(&started); err != nil {
		t.Fatal(err, log.String())
	}
	laptop := visit(t, started.URL)
	laptop.expect(303, "GET "+strings.TrimPrefix(started.Link, started.URL), "")
	s.Import(muster)
	next := laptop.follow(casual + "/events")

	interrupt()
	if got := <-status; got != 0 || next().Seq != 0 {
		t.Errorf("exit status %d\n%s", got, log.String())
	}
	for _, name := range []string{"server.json", "views.behind"} {
		if _, err := os.Stat(filepath.Join(s.Data, name)); err == nil {
			t.Errorf("%s was left behind", name)
		}
	}
	var last struct{ Level, Msg string }
	for line := range strings.Lines(log.String()) {
		if err := json.Unmarshal([]byte(line), &last); err != nil || last.Level != "INFO" {
			t.Errorf("logged %s", line)
		}
	}
	if last.Msg != "stopped" {
		t.Errorf("the log ends with %+v", last)
	}
}

func TestARequestUnderWayOutlivesShutdown(t *testing.T) {
	c := newClub(t, server.Options{})
	const body = `{"log": {"text": "exit saurus"}}`
	conn := c.dial("POST "+casual+"/games/g1/actions", fmt.Sprintf("Expect: 100-continue\r\nContent-Length: %d\r\n", len(body)))
	answers := bufio.NewReader(conn)
	expect := func(status int) {
		t.Helper()
		response, err := http.ReadResponse(answers, nil)
		if err != nil || response.StatusCode != status || response.Body.Close() != nil {
			t.Fatalf("%v, %v", response, err)
		}
	}
	expect(http.StatusContinue)
	next := c.holding(c.Key).follow(casual + "/events")
	go c.stop()
	next() // its end shows that the shutdown has begun
	if _, err := io.WriteString(conn, body); err != nil {
		t.Fatal(err)
	}
	expect(http.StatusOK)
	if game := c.Game("game", "show", "g1"); game.Actions != 7 {
		t.Errorf("the game has %d actions", game.Actions)
	}
}

func TestAStalledStreamIsDroppedAndHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	var log transcript
	c := newClub(t, server.Options{Patience: time.Second, Log: slog.New(slog.NewTextHandler(&log, nil))})
	stalled := c.dial("GET "+casual+"/events?after=0", "")
	if err := stalled.SetReadBuffer(1024); err != nil {
		t.Fatal(err)
	}
	organiser := c.holding(c.Key)
	// The system buffers up to a few megabytes for a reader who has stopped.
	const notes = 500
	for round := 0; !strings.Contains(log.String(), "stopped reading"); round++ {
		if round == 100 {
			t.Fatal("the stalled client was never dropped")
		}
		next := organiser.follow(casual + "/events")
		organiser.act(200, strings.Repeat("note "+strings.Repeat("la ", 150)+"\n", notes))
		for range notes {
			if next().Seq == 0 {
				t.Fatal("a client that was reading was dropped")
			}
		}
	}
}

func TestHealthFailsWhileTheDirectoryCannotBeWritten(t *testing.T) {
	c := newClub(t, server.Options{})
	c.stranger().expect(200, "GET /healthz", "")
	// Permissions would not stop root, so the directory goes, as on a stick that is pulled out.
	if err := os.Rename(c.Data, c.Data+".away"); err != nil {
		t.Fatal(err)
	}
	if got := c.stranger().expect(503, "GET /healthz", ""); strings.Contains(got.body, c.Data) {
		t.Errorf("a stranger is told: %s", got.body)
	}
	if err := os.Rename(c.Data+".away", c.Data); err != nil {
		t.Fatal(err)
	}
	c.stranger().expect(200, "GET /healthz", "")
}

func TestTheNoteOfAServerThatDiedIsNotFollowed(t *testing.T) {
	s := skaldtest.New(t)
	s.Import(muster)
	squatter := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a command followed the note") }))
	defer squatter.Close()
	s.File("data/server.json", `{"url": "`+squatter.URL+`", "key": "old"}`)
	// They wait for each other, which is when a command looks for a server.
	done := make(chan skaldtest.Result)
	for range 4 {
		go func() { done <- s.Run("act", "casualties saurus 1") }()
	}
	for range 4 {
		if result := <-done; result.Status != 0 {
			t.Error(result.Err)
		}
	}
}
