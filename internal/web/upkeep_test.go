package web_test

import (
	"bytes"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"skald/internal/server"
	"skald/internal/skaldtest"
)

// upload is must, for a form with a file.
func (r reader) upload(in element, words, name, content string, fields url.Values) reply {
	r.t.Helper()
	form := in.button(words).within("form")
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	// None of this can fail on a buffer.
	for key := range fields {
		_ = parts.WriteField(key, fields.Get(key))
	}
	file, _ := parts.CreateFormFile(form.first("input").attr("name"), name)
	_, _ = io.WriteString(file, content)
	_ = parts.Close()
	answer := r.submit(form.attr("action"), form.attr("enctype")+"; boundary="+parts.Boundary(), &body)
	if answer.Refusal != "" {
		r.t.Fatalf("%s: %s", words, answer.Refusal)
	}
	return answer
}

func TestAScenarioIsAddedAndALogOfItUploaded(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	organiser, amber := c.reader(c.server.Key), c.reader(c.Invite("Amber").Code)
	sheet := organiser.upload(organiser.page("/c/club/files"), "Add it", "hunt.yaml",
		"format: 1\nid: club/hunt\nname: The Hunt\nscore: [{rule: Trophy, each: enemy.lost, points: 7}]\n", nil).To
	amber.finds(sheet, "Trophy: 7 VP, for each.")

	const log = "scenario club/hunt\nplayer Amber\nunit hound\nplayer Jade\nunit stag\nstart\ndestroy stag\nend-game\n"
	game := amber.upload(amber.page("/c/club/games"), "Import it", "hunt.log", log, nil).To
	amber.finds(game, "It waits for Jade")
	if g := c.Game("game", "show", "g1"); g.Outcome().String() != "Amber 7, Jade 0: a victory for Amber" {
		t.Errorf("the game is %s", g.Outcome())
	}
	again := amber.upload(amber.page("/c/club/games"), "Import it", "hunt.log", log, url.Values{"again": {"on"}, "friendly": {"on"}}).To
	amber.finds(again, "Game g2 · friendly")
}

func TestAVeteranIsUpgradedAndAPlayerRenamed(t *testing.T) {
	t.Parallel()
	c := midSeason(t)
	amber, organiser := c.reader(c.Invite("Amber").Code), c.reader(c.server.Key)
	amber.must(amber.page("/c/club").first("#offer-expanded-arsenal"), "Take it", nil)
	amber.finds("/c/club", "Saurus Oldblood Expanded Arsenal")

	renamed := organiser.must(organiser.page("/c/club/player?name=Amber"), "Rename", url.Values{"name": {"Amber & Co"}}).To
	if title := organiser.page(renamed).first("h1").text(); title != "Amber & Co" {
		t.Errorf("%s is the page of %q", renamed, title)
	}
	amber.finds("/c/club/games", "Amber & Co 640–110 Jade")
}

func TestTheNewsGoesToAWebhookUntilItIsStopped(t *testing.T) {
	t.Parallel()
	heard := make(chan string, 8)
	channel := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		heard <- r.URL.Path + " " + string(body)
	}))
	t.Cleanup(channel.Close)
	c := newClub(t, "Amber", "Jade")
	organiser := c.reader(c.server.Key)
	const files = "/c/club/files"
	organiser.must(organiser.page(files), "Post the news there", url.Values{"url": {channel.URL + "/s3cret"}})
	select {
	case greeting := <-heard:
		if !strings.HasPrefix(greeting, "/s3cret ") || !strings.Contains(greeting, "The Club") {
			t.Errorf("the channel heard %s", greeting)
		}
	case <-time.After(patience):
		t.Fatal("the channel heard nothing")
	}
	if card := organiser.page(files).first("#webhook").text(); !strings.Contains(card, "go to 127.0.0.1") || strings.Contains(card, "s3cret") {
		t.Errorf("the page says: %s", card)
	}
	organiser.must(organiser.page(files), "Stop posting", nil)
	organiser.finds(files, "Webhook address")
}

func TestTheSwitchLetsTheWifiInAndShutsItOut(t *testing.T) {
	t.Parallel()
	c := &club{Skald: skaldtest.New(t), t: t}
	c.server, _ = c.Serve(server.Options{Addresses: func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("127.0.0.2")} }})
	c.Must("campaign", "create", "club")
	c.Must("player", "add", "Amber")
	organiser, wifi := c.reader(c.server.Key), strings.Replace(c.server.URL, "127.0.0.1", "127.0.0.2", 1)
	const invitations = "/c/club/invitations"

	organiser.must(organiser.page(invitations), "Open Skald to the wifi", nil)
	organiser.finds(invitations, "find it at "+wifi)
	link := parse(t, organiser.must(organiser.page(invitations), "Amber", nil).HTML).first("code").text()
	code, overWifi := strings.CutPrefix(link, wifi+"/join/")
	if !overWifi {
		t.Fatalf("the invitation leads to %s", link)
	}
	reader{t, wifi, code}.finds("/c/club", "Report result")

	organiser.must(organiser.page(invitations), "Close it to the wifi", nil)
	organiser.finds(invitations, "Only this computer can reach Skald")
	// A connection that was open has a moment's grace, so this takes a new one.
	if response, err := (&http.Client{Transport: &http.Transport{}}).Get(wifi + "/healthz"); err == nil {
		t.Errorf("the wifi still gets %s (%v)", response.Status, response.Body.Close())
	}
}
