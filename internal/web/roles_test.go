package web_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/app"
	"skald/internal/command/setup"
	"skald/internal/skaldtest"
	"skald/internal/web"
)

// The visitors, from the least trusted to the most.
const (
	stranger = iota
	outsider // plays in another campaign
	spectator
	bystander // plays in the campaign, but not in the game, and is not the player named
	player
	secondOrganiser
	keeper
)

// least says who is the first to be let through each route. Those in a campaign are given from there on.
var least = map[int][]string{
	stranger: {
		"GET /{$}", "GET /assets/{version}/{name}", "GET /engine/{version}/{name}", "GET /service-worker.js",
		"GET /help/{guide}", "GET /join/{code}", "POST /join/{code}", "/",
	},
	spectator: {
		"GET ", "GET /changes", "GET /standings", "GET /stats", "POST /own-link", "GET /games", "GET /scenarios", "GET /scenarios/{scenario...}", "GET /player", "GET /files", "GET /files/{file}",
		"GET /unit", "GET /roster", "GET /rules", "GET /rules/file", "GET /ledger", "GET /entry", "GET /photos", "GET /photos/{photo}", "GET /games/{game}/photos",
		"GET /map", "GET /map/picture", "GET /calendar", "GET /calendar.ics", "GET /challenges",
		"GET /games/{game}", "GET /games/{game}/replay", "GET /games/{game}/audit", "GET /games/{game}/files/{file}", "GET /games/{game}/dispute",
	},
	bystander: {"GET /games/{game}/draw", "GET /report", "GET /report/armies", "GET /games/{game}/totals", "GET /games/{game}/sheet", "POST /verification"},
	player: {
		"POST /report", "POST /games", "POST /games/{game}/stake", "POST /battle-logs",
		"POST /games/{game}/totals", "POST /games/{game}/sheet", "POST /games/{game}/players", "POST /games/{game}/armies", "POST /games/{game}/units",
		"POST /games/{game}/start", "POST /games/{game}/actions", "POST /games/{game}/conflicts", "POST /games/{game}/strikes", "POST /games/{game}/amendments",
		"POST /games/{game}/confirmation", "POST /games/{game}/abandonment", "POST /games/{game}/dispute", "POST /games/{game}/dispute/statements", "POST /games/{game}/dispute/proposals",
		"POST /games/{game}/dispute/acceptance", "POST /games/{game}/dispute/withdrawal", "POST /games/{game}/dispute/refusal", "POST /challenges", "POST /challenges/answers",
		"POST /games/{game}/picture", "POST /games/{game}/picture/caption", "POST /games/{game}/picture/figures", "POST /games/{game}/photos",
		"POST /claims", "POST /claims/rejection", "POST /photos/{photo}/label", "POST /photos/{photo}/removal",
		"POST /player/roster", "POST /player/army-list", "POST /player/unit", "POST /player/dismissal", "POST /player/enemy", "POST /player/roll",
		"POST /player/faction", "POST /player/item", "POST /player/purchase", "POST /games/{game}/fielded", "POST /games/{game}/item-uses", "POST /player/spending",
	},
	secondOrganiser: {
		"POST /games/{game}/dispute/ruling", "POST /player/award", "POST /player/allowance", "POST /player/name", "POST /player/drop", "POST /player/rights",
		"POST /map/gifts", "GET /organise", "POST /players", "POST /teams", "POST /rounds", "POST /round/seats", "POST /round/forfeit", "POST /round/close", "POST /round/cancel", "POST /finish",
		"GET /rules/amendment", "POST /rules/amendment", "POST /rules/trial", "POST /rules/file", "GET /scenario-text", "POST /scenario-text", "POST /away", "POST /return",
		"POST /reopening", "POST /rules", "POST /name", "POST /claims/approval", "GET /requests/changes", "POST /admissions", "POST /schedule", "POST /round/days", "POST /round/forfeit/undoing", "POST /refusals",
		"GET /invitations", "POST /invitations", "POST /revocations", "POST /visibility", "POST /results", "POST /scenarios", "POST /webhook",
	},
	keeper: {"GET /new", "POST /new", "POST /new/trial", "POST /new/file", "POST /campaigns", "POST /imports", "POST /network", "POST /backups/automatic", "POST /backups/giving-up", "POST /restores", "POST /backups"},
}

// everyField is enough for most forms to be accepted from someone with the right.
var everyField = url.Values{
	"player": {"Amber"}, "name": {"Amber"}, "line": {"casualties saurus 1"}, "text": {"Words"}, "reason": {"Words"}, "number": {"9"},
	"scenario": {"plain"}, "seat": {"1", "2"}, "player1": {"Amber"}, "player2": {"Jade"}, "commit": {"yes"}, "do": {"strike"}, "action": {"9"},
	"currency": {"loot"}, "amount": {"1"}, "lines": {"unit saurus"}, "unit": {"saurus"}, "arrives": {"yes"}, "type": {"infantry"},
}

// asked is what some pages need in their address.
var asked = map[string]string{"GET /c/{campaign}/unit": "&id=saurus"}

func TestEveryRouteAsEveryRole(t *testing.T) {
	useEngine(t)
	c := newClub(t, "Amber", "Jade", "Onyx", "Pearl")
	c.Import(race + "casualties saurus 2\n")
	c.Must("ledger", "award", "Amber", "loot", "5", "--reason", "Painting")
	c.Must("organiser", "add", "Pearl")
	c.Must("roster", "set", "Amber", "saurus")
	withMap := campaign.Log{Text: catalog.Casual + "map: {grid: [ford hill]}\n"}
	if _, err := app.AmendCampaign.Call(t.Context(), c.server.App, app.Caller{Role: app.Organiser}, setup.Amend{File: withMap, Reason: "A map"}); err != nil {
		t.Fatal(err)
	}
	c.With("--as", "Amber").Must("photo", "add", "g1", c.Photo(64, 48))
	codes := []string{stranger: "", spectator: c.Invite("--spectators").Code, bystander: c.Invite("Onyx").Code,
		player: c.Invite("Amber").Code, secondOrganiser: c.Invite("Pearl").Code, keeper: c.server.Key}
	c.Must("campaign", "create", "other")
	c.With("--campaign", "other").Must("player", "add", "Amber")
	codes[outsider] = c.With("--campaign", "other").Invite("Amber").Code
	events := func() uint64 { return skaldtest.JSON[struct{ Events uint64 }](c.Skald, "verify").Events }

	fill := strings.NewReplacer("{campaign}", "club", "{game}/files/{file}", "g1/files/board.svg", "{game}", "g1", "{file}", "standings.csv",
		"engine/{version}/{name}", "engine/"+web.EngineVersion()+"/service-worker.js",
		"{guide}", "playing.md",
		"{scenario...}", "plain", "{version}/{name}", "1/app.js", "{photo}", "ph1", "{$}", "", "{code}", c.With("--campaign", "club").Invite("--join").Code)
	each := func(try func(pattern string, visitor, first int, status func() int)) {
		for _, pattern := range web.Patterns() {
			first := -1
			for visitor, patterns := range least {
				if slices.Contains(patterns, strings.Replace(pattern, "/c/{campaign}", "", 1)) {
					first = visitor
				}
			}
			method, path, found := strings.Cut(fill.Replace(pattern), " ")
			if !found {
				method, path = http.MethodGet, "/nowhere"
			}
			if first < 0 {
				t.Fatalf("nothing says who may use %s", pattern)
			}
			for visitor, code := range codes {
				try(pattern, visitor, first, func() int { return c.reader(code).status(method, path+"?name=Amber"+asked[pattern], everyField) })
			}
		}
	}

	before := events()
	each(func(pattern string, visitor, first int, status func() int) {
		if visitor >= first {
			return
		}
		// A bystander's form reaches the campaign, which may find another fault in it first.
		switch got := status(); {
		case visitor == stranger && got == http.StatusUnauthorized, visitor > stranger && got == http.StatusForbidden:
		case visitor == bystander && first == player && got >= 400 && got < 500:
		default:
			t.Errorf("%s answers visitor %d with %d", pattern, visitor, got)
		}
	})
	if after := events(); after != before {
		t.Errorf("visitors without the right stored %d events", after-before)
	}
	each(func(pattern string, visitor, first int, status func() int) {
		if visitor < first {
			return
		}
		if got := status(); got == http.StatusUnauthorized || got == http.StatusForbidden && visitor == first || got >= 500 || got >= 400 && strings.HasPrefix(pattern, "GET") {
			t.Errorf("%s answers visitor %d with %d", pattern, visitor, got)
		}
	})
}

func TestAStrangerSeesOnlyPublicCampaignsAndCanDoNothing(t *testing.T) {
	t.Parallel()
	c := newClub(t, "Amber", "Jade")
	c.Import(race)
	nobody := c.reader("")
	if front := nobody.page("/").text(); strings.Contains(front, "The Club") {
		t.Errorf("the front page names a private campaign: %s", front)
	}
	if _, err := app.SetVisibility.Call(t.Context(), c.server.App, app.Caller{Role: app.Organiser}, app.Visibility{Public: true}); err != nil {
		t.Fatal(err)
	}
	if front := nobody.page("/").text(); !strings.Contains(front, "The Club") {
		t.Errorf("the front page does not name a public campaign: %s", front)
	}
	if game := nobody.page("/c/club/games/g1"); !strings.Contains(game.text(), "Wolf Riders") || game.all("form") != nil {
		t.Errorf("a public game should be shown, with no form: %s", game.text())
	}
	if got := nobody.status(http.MethodPost, "/c/club/games/g1/actions", everyField); got != http.StatusUnauthorized {
		t.Errorf("recording with no invitation: %d", got)
	}
}
