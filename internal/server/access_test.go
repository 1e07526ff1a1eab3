package server_test

import (
	"bytes"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"skald/config"
	"skald/events"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/invite"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

func TestAPlayerRecordsOnlyTheirOwnGamesUnderTheirOwnName(t *testing.T) {
	c := newClub(t, server.Options{})
	c.Import(strings.NewReplacer("Amber", "Onyx", "Jade", "Pearl").Replace(muster))
	amber, jade, onyx := c.holding(c.Invite("Amber").Code), c.holding(c.Invite("Jade").Code), c.holding(c.Invite("Onyx").Code)
	next := amber.follow(casual + "/events")

	onyx.act(403, "exit saurus")
	onyx.with("Skald-As", "Amber").act(403, "exit saurus")
	onyx.with("Skald-As", "organiser").act(403, "exit saurus")
	amber.act(200, "end-game")
	if by := next().By; by != (events.Actor{Player: "p1"}) {
		t.Errorf("recorded by %+v", by)
	}
	amber.expect(403, "POST "+casual+"/games/g1/confirmation", "")
	jade.expect(200, "POST "+casual+"/games/g1/confirmation", "")
}

func TestAPrivateCampaignLooksLikeNone(t *testing.T) {
	c := newClub(t, server.Options{})
	private := c.stranger().expect(401, "GET "+casual+"/standings", "")
	for _, id := range []string{"casuel", "-", "a.%3E"} {
		if got := c.stranger().expect(401, "GET "+api.Prefix+"/campaigns/"+id+"/standings", ""); got.body != private.body {
			t.Errorf("%s: %s", id, got.body)
		}
	}
	listed := func() int {
		return len(decode[[]struct{}](t, c.stranger().expect(200, "GET "+api.Prefix+"/campaigns", "")))
	}
	before := listed()
	if c.Must("visibility", "public"); before != 0 || listed() != 1 {
		t.Errorf("a stranger is shown %d campaigns, and %d once it is public", before, listed())
	}
}

func TestALinkSetsACookieUntilItIsRevoked(t *testing.T) {
	c := newClub(t, server.Options{})
	phone, invitation := c.stranger(), c.Invite("Amber")
	joined := phone.expect(303, "GET "+strings.TrimPrefix(invitation.Link, c.URL), "")
	cookie, err := http.ParseSetCookie(joined.header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure || joined.header.Get("Location") != "/c/casual" {
		t.Fatalf("joined with %v (%v)", joined.header, err)
	}
	if !bytes.HasPrefix(invitation.QR, []byte("\x89PNG")) {
		t.Error("the invitation has no QR code")
	}
	phone.expect(303, "GET /join/"+c.Invite("--spectators").Code, "")
	phone.act(200, "exit saurus")

	c.Must("invitation", "revoke", "amber")
	phone.act(401, "end-turn")
	if to := phone.expect(303, "GET /join/"+invitation.Code, "").header.Get("Location"); to != "/?join=unknown" {
		t.Errorf("a revoked link leads to %s", to)
	}
	if left := skaldtest.JSON[[]app.Invitation](c.Skald, "invitation", "list"); len(left) != 1 || left[0].Role != app.Spectator || left[0].Code != "" {
		t.Errorf("left: %+v", left)
	}
}

func TestTheOrganisersBrowserOutlivesTheServerButItsLinkDoesNot(t *testing.T) {
	c := newClub(t, server.Options{})
	laptop, key := c.stranger(), c.Key
	for range 2 {
		laptop.expect(303, "GET /join/"+key, "")
		laptop.act(200, "note well met")
	}
	c.stop()
	if list := skaldtest.JSON[[]app.Invitation](c.Skald, "invitation", "list"); len(list) != 1 {
		t.Errorf("one browser has the passes %+v", list)
	}

	c.Server, _ = c.Serve(server.Options{})
	laptop.url = c.URL
	laptop.expect(200, "GET "+api.Prefix+"/network", "")
	c.holding(key).expect(401, "GET "+api.Prefix+"/network", "")
	laptop.expect(303, "POST /leave", "")
	laptop.expect(401, "GET "+api.Prefix+"/network", "")
}

func TestNoCodeIsStoredExportedOrLogged(t *testing.T) {
	var log transcript
	c := newClub(t, server.Options{Log: slog.New(slog.NewJSONHandler(&log, nil))})
	codes := []string{c.Invite("Amber").Code, c.Invite("--organiser").Code, c.Key}
	for _, code := range codes {
		c.holding(code).act(200, "note well played")
		for _, path := range []string{"/join/", "/JOIN/", "//join/", "/jion/", "/healthz?token="} {
			c.stranger().send(http.MethodGet, path+code, "")
		}
	}
	kept := map[string]string{"the export": c.Must("campaign", "export", "-")}
	c.stop()
	kept["the log"] = log.String()
	err := filepath.WalkDir(c.Data, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			var content []byte
			content, err = os.ReadFile(path)
			kept[path] = string(content)
		}
		return err
	})
	if err != nil || !strings.Contains(log.String(), `"path":"`+casual+`/games/g1/actions","status":200`) {
		t.Fatalf("%v; the log is\n%s", err, log.String())
	}
	for place, content := range kept {
		for _, code := range codes {
			if strings.Contains(content, code) || strings.Contains(content, invite.CleanCode(code)) {
				t.Errorf("%s holds a code", place)
			}
		}
	}
}

// Two more loopback addresses stand for the laptop's on two networks.
func TestPlayersGetInOverTheWifiAndBackInWhenItsAddressChanges(t *testing.T) {
	t.Parallel()
	var wifi atomic.Value
	wifi.Store(netip.MustParseAddr("127.0.0.2"))
	moved := make(chan string, 3)
	c := newClub(t, server.Options{
		Addresses: func() []netip.Addr { return []netip.Addr{wifi.Load().(netip.Addr)} },
		Moved:     func(network app.Network) { moved <- network.URL },
	})
	at := func(address string) visitor { return visit(t, strings.Replace(c.URL, "127.0.0.1", address, 1)) }
	shut := func(v visitor) bool {
		response, err := visit(t, v.url).open(http.MethodGet, "/healthz", "")
		return err != nil || response.Body.Close() != nil
	}
	club, pub := at("127.0.0.2"), at("127.0.0.3")
	if !shut(club) || c.Invite("Amber").Note == "" {
		t.Fatal("the wifi is let in from the start, or an invitation does not say that it is not")
	}

	c.Must("lan", "on")
	old := c.Invite("Amber")
	if got := <-moved; got != club.url || old.Link != club.url+"/join/"+old.Code || old.Note != "" {
		t.Fatalf("moved to %s, and invited with %+v", got, old)
	}
	club.expect(303, "GET /join/"+old.Code, "")
	club.act(200, "exit saurus")

	wifi.Store(netip.MustParseAddr("127.0.0.3"))
	if got := <-moved; got != pub.url || !shut(club) {
		t.Fatalf("moved to %s; the old address is shut: %v", got, shut(club))
	}
	for _, typed := range []string{old.Link, strings.ToUpper(strings.ReplaceAll(old.Code, "-", " "))} {
		pub = at("127.0.0.3")
		pub.act(401, "note back")
		pub.with("Content-Type", "application/x-www-form-urlencoded").expect(303, "POST /join", "code="+url.QueryEscape(typed))
		pub.act(200, "note back")
	}

	next := pub.follow(casual + "/events")
	if c.Must("lan", "off"); !shut(pub) || next().Seq != 0 {
		t.Error("the wifi is still let in")
	}
}

func TestGuards(t *testing.T) {
	c := newClub(t, server.Options{Serve: config.Serve{URL: "https://skald.example.org"}})
	code := c.Invite("Amber").Code
	amber := c.stranger()
	amber.expect(303, "GET /join/"+code, "")

	for host, status := range map[string]int{"localhost:1": 200, "SKALD.example.org": 200, "[::1]:1": 200, "other.test": 403, "localhost.other.test": 403} {
		got := c.stranger().with("Host", host).expect(status, "GET /healthz", "")
		if policy := got.header.Get("Content-Security-Policy"); !strings.HasPrefix(policy, "default-src 'self';") || strings.Contains(policy, "unsafe") {
			t.Errorf("the policy is %q", policy)
		}
	}
	for origin, status := range map[string]int{c.URL: 200, "https://skald.example.org": 200, "http://other.test": 403, "http://127.0.0.1:1": 403, "null": 403} {
		amber.with("Origin", origin).act(status, "note from "+origin)
	}
	amber.with("Sec-Fetch-Site", "same-site").act(403, "note from next door")
	if cookie := c.stranger().with("Host", "skald.example.org").expect(303, "GET /join/"+code, "").header.Get("Set-Cookie"); !strings.Contains(cookie, "Secure") {
		t.Errorf("behind TLS the cookie is %s", cookie)
	}

	padded := strings.Repeat(" ", 1<<20) + `{"log": {"text": "note long"}}`
	c.stranger().expect(413, "POST "+casual+"/games/g1/actions", padded)
	amber.expect(200, "POST "+casual+"/games/g1/actions", padded)
}

func TestAFloodIsRefusedAndHoldsNobodyElseUp(t *testing.T) {
	c := newClub(t, server.Options{Serve: config.Serve{Rate: 1, URL: "https://skald.example.org"}})
	flood, route := c.stranger().with("X-Forwarded-For", "127.0.0.8"), api.Prefix+"/campaigns"
	eventually(t, "a refusal", func() bool {
		got := flood.send(http.MethodGet, route, "")
		return got.status == 429 && got.code(t) == fault.TooOften && got.header.Get("Retry-After") != ""
	})
	c.stranger().with("X-Forwarded-For", "127.0.0.8, 127.0.0.9").expect(200, "GET "+route, "")
	for range 10 {
		c.Must("standings")
	}
}
