package web_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"skald/internal/server"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

// club is a running server, and the command line beside it.
type club struct {
	*skaldtest.Skald
	t      *testing.T
	server *server.Server
}

func emptyClub(t *testing.T) *club {
	t.Helper()
	c := &club{Skald: skaldtest.New(t), t: t}
	// Every device of a test has the same address, and is quicker than a person.
	c.server, _ = c.Serve(server.Options{Names: []string{clubHost}})
	return c
}

// newClub has a campaign called club, with no stages.
func newClub(t *testing.T, players ...string) *club {
	t.Helper()
	c := emptyClub(t)
	c.Must("campaign", "create", "club", "--name", "The Club")
	c.Must(append([]string{"player", "add"}, players...)...)
	return c
}

// lines lists the first game's actions as they are stored, from its start.
func (c *club) lines() string {
	c.t.Helper()
	var lines []string
	for _, action := range skaldtest.JSON[view.Audit](c.Skald, "audit", "g1").Revisions[0].Actions {
		if lines != nil || strings.HasPrefix(action.Line, "start") {
			lines = append(lines, action.Line)
		}
	}
	return strings.Join(lines[1:], "; ")
}

const race = `scenario lustria/locating-the-crater
player Amber
unit oldblood type=infantry wounds=3 leader name="Saurus Oldblood"
unit saurus type=infantry models=20 standard name="Saurus Warriors"
player Jade
unit warboss type=cavalry wounds=3 leader name="Goblin Warboss"
unit wolves type=cavalry models=5 name="Wolf Riders"
start
`

// wifi lies between one device and the server, and can fail.
type wifi struct {
	url   string
	relay *httptest.Server
	state atomic.Int32
	lost  atomic.Int32 // answers to forms
}

const (
	working = iota
	down
	// losingAnswers lets forms through to the server, and nothing back.
	losingAnswers
	// silent keeps connections open, and lets nothing through.
	silent
)

func newWifi(t *testing.T, serverURL string) *wifi {
	t.Helper()
	target, err := url.Parse(serverURL)
	if err != nil {
		t.Fatal(err)
	}
	w := &wifi{}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	w.relay = httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		switch state := w.state.Load(); {
		case state == working:
			proxy.ServeHTTP(muffled{out, w}, r)
			return
		case state == losingAnswers && r.Method == http.MethodPost:
			proxy.ServeHTTP(httptest.NewRecorder(), r)
			w.lost.Add(1)
		}
		panic(http.ErrAbortHandler)
	}))
	address, _ := w.relay.Listener.Addr().(*net.TCPAddr)
	w.url = "http://" + clubHost + ":" + strconv.Itoa(address.Port)
	t.Cleanup(func() {
		w.become(down)
		w.relay.Close()
	})
	return w
}

func (w *wifi) become(state int32) {
	if w.state.Store(state); state != working && state != silent {
		w.relay.CloseClientConnections()
	}
}

// muffled swallows what an answer goes on to say once its wifi has fallen silent.
type muffled struct {
	http.ResponseWriter
	wifi *wifi
}

func (m muffled) Unwrap() http.ResponseWriter { return m.ResponseWriter }

func (m muffled) Write(data []byte) (int, error) {
	if m.wifi.state.Load() == silent {
		return len(data), nil
	}
	return m.ResponseWriter.Write(data)
}
