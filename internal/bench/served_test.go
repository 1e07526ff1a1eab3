//go:build linux

package bench

import (
	"context"
	"io"
	"math/rand/v2"
	"net/http"
	"testing"

	"skald/config"
	"skald/internal/app"
	"skald/internal/server"
)

// served is a club with a server, on loopback.
type served struct {
	*club
	url, key string
	client   *http.Client
}

func serve(tb testing.TB, options app.Options) *served {
	c := &club{TB: tb, data: tb.TempDir(), random: rand.New(rand.NewPCG(1, 2))}
	options.Data, options.Roll = c.data, func(sides int) int { return c.random.IntN(sides) + 1 }
	// Every phone has the same address here, so the limit for one address is lifted.
	s, err := server.Start(context.Background(), server.Options{Serve: config.Serve{Listen: "127.0.0.1:0", Rate: 1 << 20}, App: options})
	check(tb, err)
	c.app = s.App
	client := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1_000, DisableCompression: true}}
	tb.Cleanup(func() {
		client.CloseIdleConnections()
		check(tb, s.Close(context.Background()))
	})
	return &served{c, s.URL, s.Key, client}
}

func (s *served) invite(guest app.Guest) (code string) { return call(s.club, app.Invite, guest).Code }

// request is one from a browser that holds a code.
func (s *served) request(ctx context.Context, method, path, code string, body io.Reader) *http.Request {
	r, err := http.NewRequestWithContext(ctx, method, s.url+path, body)
	if err != nil {
		panic(err) // the paths are the benchmarks' own
	}
	r.AddCookie(&http.Cookie{Name: "skald-pass", Value: code})
	r.Header.Set("Accept-Encoding", "gzip")
	return r
}

// visit fetches something. Of a stream it waits only for the headers.
func (s *served) visit(path, code string) {
	answer, err := s.client.Do(s.request(s.Context(), http.MethodGet, path, code, nil))
	s.must(err)
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		s.Errorf("%s: %s", path, answer.Status)
	}
	if answer.Header.Get("Content-Type") != "text/event-stream" {
		_, err = io.Copy(io.Discard, answer.Body)
		s.must(err)
	}
}
