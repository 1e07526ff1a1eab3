package server_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"skald/config"
	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/invite"
	"skald/internal/server"
	"skald/internal/skaldtest"
)

func (v visitor) ask(status int, link, name, code string) reply {
	v.t.Helper()
	body := fmt.Sprintf(`{"link": %q, "name": %q, "faction": "Elves", "code": %q}`, link, name, code)
	return v.expect(status, "POST "+api.Prefix+"/join-requests", body)
}

func (c club) waiting() []app.JoinRequest {
	return skaldtest.JSON[[]app.JoinRequest](c.Skald, "invitation", "waiting")
}

func TestANewcomerSeesNothingAndIsInNoEventUntilLetIn(t *testing.T) {
	c := newClub(t, server.Options{})
	link, before, code := c.Invite("--join"), c.Must("campaign", "export", "-"), invite.NewCode()
	c.stranger().ask(200, link.Link, "Pearl", code)
	asked := c.stranger().ask(200, link.Link, "Pearl", code)
	if strings.Contains(asked.body, "Amber") || len(c.waiting()) != 1 || c.Must("campaign", "export", "-") != before {
		t.Fatalf("asking twice answered %s, and left %+v", asked.body, c.waiting())
	}
	for _, op := range app.Operations() {
		for _, token := range []string{link.Code, code} {
			c.holding(token).expect(401, op.Method+" "+samplePath(op), "")
		}
	}
	c.stranger().ask(409, link.Code, "PearI", "")
	c.stranger().ask(404, code, "Onyx", "")
	c.stranger().ask(422, link.Code, "\u3164", "")
	c.stranger().ask(422, link.Code, "Onyx", "short")

	c.Must("invitation", "admit", "pearl")
	c.stranger().ask(200, link.Link, "Onyx", code) // a late retry
	me := decode[app.Visitor](t, c.holding(code).expect(200, "GET "+casual+"/me", ""))
	if me.Name != "Pearl" || me.Role != app.Player || !strings.Contains(c.Must("standings", "--json"), "Elves") || len(c.waiting()) != 0 {
		t.Errorf("let in as %+v", me)
	}
}

func TestNobodyIsLetInAsAMemberByMistake(t *testing.T) {
	c := newClub(t, server.Options{})
	c.Must("organiser", "add", "Onyx")
	link := c.Invite("--join")
	for name, member := range map[string]string{"amber": "Amber", "J\u0430de": "Jade", "Onyx": "Onyx"} {
		asked := decode[app.Joining](t, c.stranger().ask(200, link.Code, name, ""))
		if refusal := c.Refused("invitation", "admit", name); !strings.Contains(refusal, member+" is in the campaign already") {
			t.Error(refusal)
		}
		c.holding(asked.Code).expect(401, "GET "+casual+"/me", "")
		c.Must("invitation", "admit", name, "--known")
		if me := decode[app.Visitor](t, c.holding(asked.Code).expect(200, "GET "+casual+"/me", "")); me.Name != member {
			t.Errorf("%s came in as %+v", name, me)
		}
	}
	other := decode[app.Joining](t, c.stranger().ask(200, link.Code, "Amber", ""))
	c.Must("invitation", "admit", "Amber", "--name", "Amber B")
	if me := decode[app.Visitor](t, c.holding(other.Code).expect(200, "GET "+casual+"/me", "")); me.Name != "Amber B" {
		t.Errorf("a second Amber came in as %+v", me)
	}
}

func TestRequestsAreLimitedAndGoWithTheirLink(t *testing.T) {
	var minutes atomic.Int64
	now := func() time.Time { return time.Now().Add(time.Duration(minutes.Load()) * time.Minute) }
	c := newClub(t, server.Options{App: app.Options{Now: now}, Serve: config.Serve{URL: "https://skald.example.org"}})
	link, asked := c.Invite("--join"), 0
	ask := func(status, times int, address string) {
		t.Helper()
		for range times {
			asked++
			c.stranger().with("X-Forwarded-For", address).ask(status, link.Code, fmt.Sprint("Player ", asked), "")
		}
	}
	ask(200, 20, "127.0.1.1")
	ask(429, 1, "127.0.1.1")
	ask(200, 10, "127.0.1.2")
	ask(429, 1, "127.0.1.3")
	for n, times := range []int{20, 20, 20, 10} {
		minutes.Add(2)
		ask(200, times, fmt.Sprint("127.0.2.", n))
	}
	ask(422, 1, "127.0.1.3")

	c.Must("invitation", "admit", "Player 1")
	c.Must("invitation", "refuse", "Player 2")
	c.Must("invitation", "revoke", link.ID)
	ask(404, 1, "127.0.1.3")
	if left := skaldtest.JSON[[]app.Invitation](c.Skald, "invitation", "list"); len(left) != 1 || left[0].Player != "Player 1" || len(c.waiting()) != 0 {
		t.Errorf("left: %+v, and %d waiting", left, len(c.waiting()))
	}
}

func TestAPreviewOfTheStartUpLinkMakesNoPass(t *testing.T) {
	c := newClub(t, server.Options{})
	chat := c.stranger()
	chat.expect(303, "GET /join/"+c.Key, "")
	chat.expect(200, "GET /c/casual", "")
	c.stop()
	c.Server, _ = c.Serve(server.Options{})
	chat.url = c.URL
	chat.expect(401, "GET /c/casual", "")
	if list := skaldtest.JSON[[]app.Invitation](c.Skald, "invitation", "list"); len(list) != 0 {
		t.Errorf("passes were made: %+v", list)
	}
}

func TestTwoSkaldsOnOneComputerLeaveEachOtherAlone(t *testing.T) {
	first, second := newClub(t, server.Options{}), newClub(t, server.Options{})
	for _, whom := range []string{"--organiser", "Amber"} {
		here := first.stranger()
		there := here
		there.url = second.URL
		here.expect(303, "GET /join/"+first.Invite(whom).Code, "")
		there.expect(303, "GET /join/"+second.Invite(whom).Code, "")
		there.act(200, "note there")
		there.expect(303, "POST /leave", "")
		there.act(401, "note there")
		here.act(200, "note here")
	}
}

func TestNobodyRevokesTheLinkThatTheyAreUsing(t *testing.T) {
	c := newClub(t, server.Options{})
	c.Must("organiser", "add", "Amber")
	for _, whom := range []string{"--organiser", "Amber"} {
		own, other := c.Invite(whom), c.Invite(whom)
		c.holding(own.Code).expect(422, "DELETE "+casual+"/invitations/"+own.ID, "")
		c.holding(own.Code).expect(200, "DELETE "+casual+"/invitations/"+other.ID, "")
		c.holding(other.Code).expect(401, "GET "+casual+"/me", "")
	}
}
