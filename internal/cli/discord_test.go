package cli_test

import (
	"encoding/json"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"skald/internal/discord"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

const webhookPath = "/api/webhooks/1/s3cret"

// chatServer keeps the first line of each message, unless it is offline.
type chatServer struct {
	*httptest.Server
	offline  atomic.Bool
	mu       sync.Mutex
	headings []string
}

func newChatServer(t *testing.T) *chatServer {
	chat := &chatServer{}
	chat.Server = httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var message struct{ Content string }
		if json.NewDecoder(r.Body).Decode(&message) != nil || chat.offline.Load() {
			panic(http.ErrAbortHandler)
		}
		heading, _, _ := strings.Cut(message.Content, " · ")
		chat.mu.Lock()
		defer chat.mu.Unlock()
		chat.headings = append(chat.headings, strings.Trim(heading, "*"))
	}))
	t.Cleanup(chat.Close)
	return chat
}

func (chat *chatServer) expect(t *testing.T, want string) {
	t.Helper()
	chat.mu.Lock()
	defer chat.mu.Unlock()
	if got := strings.Join(chat.headings, "; "); got != want {
		t.Errorf("the channel has %q, want %q", got, want)
	}
	chat.headings = nil
}

func TestTheWebhookTellsOfPairingsResultsAndRulingsOnceEach(t *testing.T) {
	s, chat := skaldtest.New(t), newChatServer(t)
	s.Must("player", "add", "Amber", "Jade")
	s.Must("discord", "webhook", "set", chat.URL+webhookPath)
	s.Must("round", "pair")
	s.Import("scenario plain\nplayer Amber\nplayer Jade\nstart\ngain Amber vp 2\n")
	s.Must("act", "end-game")
	chat.expect(t, "Skald; Round 1")

	chat.offline.Store(true)
	confirmed := s.Run("game", "confirm", "g1")
	if confirmed.Status != 0 || !strings.Contains(confirmed.Err, "not posted yet") || strings.Contains(confirmed.Err, "s3cret") {
		t.Errorf("offline, confirming gave %+v", confirmed)
	}
	s.Must("dispute", "open", "g1", "--by", "Jade", "--reason", "Miscounted")
	s.Must("dispute", "rule", "g1", "--uphold", "--reason", "Counted again")
	chat.offline.Store(false)
	s.Must("discord", "webhook", "send")
	s.Must("results", "import", s.File("old.csv", "p1,p2,vp1,vp2\nOnyx,Pearl,1,2\nOnyx,Pearl,3,2\n"))
	s.Must("rebuild")
	chat.expect(t, "Any Game, game g1, round 1; Ruling on game g1, Amber v Jade; 2 results")

	s.Must("discord", "webhook", "remove")
	s.Must("results", "import", s.File("old.csv", "p1,p2,vp1,vp2\nOnyx,Pearl,5,2\n"))
	chat.expect(t, "")
}

func TestTheWebhooksAddressIsKeptOnlyAmongTheKeys(t *testing.T) {
	s, chat := skaldtest.New(t), newChatServer(t)
	s.Must("player", "add", "Amber", "Jade")
	said := s.Must("discord", "webhook", "set", chat.URL+webhookPath) + s.Must("--json", "discord", "webhook", "status") + s.Must("campaign", "export", "-")
	if said += s.With("--as", "Jade").Refused("discord", "webhook", "status"); strings.Contains(said, "s3cret") {
		t.Errorf("the address is in\n%s", said)
	}
	var holders []string
	err := fs.WalkDir(os.DirFS(s.Data), ".", func(path string, _ fs.DirEntry, err error) error {
		if content, _ := os.ReadFile(filepath.Join(s.Data, path)); strings.Contains(string(content), "s3cret") {
			holders = append(holders, path)
		}
		return err
	})
	if got := strings.Join(holders, " "); err != nil || got != "keys/webhooks/casual.json" {
		t.Errorf("the address is in %q: %v", got, err)
	}
}

func TestAServerPostsByItselfOnceItIsOnlineAgain(t *testing.T) {
	s, chat := skaldtest.New(t), newChatServer(t)
	s.Must("player", "add", "Amber", "Jade")
	s.Serve(server.Options{})
	waitFor := func(what string, done func(discord.Status) bool) {
		for began := time.Now(); !done(skaldtest.JSON[discord.Status](s, "discord", "webhook", "status")); time.Sleep(100 * time.Millisecond) {
			if time.Since(began) > time.Minute {
				t.Fatalf("waited in vain for %s", what)
			}
		}
	}
	chat.offline.Store(true)
	s.Must("discord", "webhook", "set", chat.URL+webhookPath)
	s.Must("results", "import", s.File("old.csv", "p1,p2,vp1,vp2\nAmber,Jade,1,2\n"))
	waitFor("a failure", func(status discord.Status) bool { return status.Problem != "" })
	chat.offline.Store(false)
	waitFor("the news", func(status discord.Status) bool { return status.Waiting == 0 })
	chat.expect(t, "Skald; Any Game, game g1")
}
