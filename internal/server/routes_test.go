package server_test

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/danielgtaylor/huma/v2"

	"skald/internal/api"
	"skald/internal/app"
	"skald/internal/server"
)

var wildcard = regexp.MustCompile(`\{[a-z_]+\}`)

func samplePath(op *app.Operation) string {
	known := strings.NewReplacer("{campaign}", "casual", "{game}", "g1", "{player}", "Amber", "scenarios/{id}", "scenarios/lustria%2Flocating-the-crater")
	return api.Prefix + wildcard.ReplaceAllString(known.Replace(op.Path), "1")
}

// turnedAway tells the door's refusal from the campaign's own, such as that of another's game.
func turnedAway(op *app.Operation, r reply) bool {
	return r.status == http.StatusUnauthorized ||
		r.status == http.StatusForbidden && (strings.Contains(r.body, op.Summary[1:]) || strings.Contains(r.body, "another campaign"))
}

func TestEveryRouteAsEveryRole(t *testing.T) {
	stream := &app.Operation{Summary: app.ShowHead.Summary, Method: http.MethodGet, Path: "/campaigns/{campaign}/events", Role: app.Spectator}
	for _, visibility := range []string{"private", "public"} {
		t.Run(visibility, func(t *testing.T) {
			c := newClub(t, server.Options{})
			c.Must("visibility", visibility)
			revoked, spectator, amber, keeper := c.Invite("Jade"), c.Invite("--spectators"), c.Invite("Amber"), c.Invite("--organiser")
			c.Must("invitation", "revoke", revoked.ID)
			c.Must("campaign", "create", "other")
			other := c.With("--campaign", "other")
			other.Import(strings.NewReplacer("Amber", "Onyx", "Jade", "Pearl").Replace(muster))
			uninvited := map[string]app.Role{"private": app.Anyone, "public": app.Spectator}[visibility]

			for _, who := range []struct {
				name string
				visitor
				here, beyond app.Role // in this campaign, and in matters of the whole server
				refusal      int
			}{
				{"no token", c.stranger(), uninvited, app.Anyone, 401},
				{"a player of another campaign", c.holding(other.Invite("Onyx").Code), uninvited, app.Player, 403},
				{"a spectator", c.holding(spectator.Code), app.Spectator, app.Spectator, 403},
				{"a player", c.holding(amber.Code), app.Player, app.Player, 403},
				{"the organiser", c.holding(keeper.Code), app.Organiser, app.Organiser, 0},
			} {
				for _, op := range append(app.Operations(), stream) {
					role := who.beyond
					if op.InCampaign() {
						role = who.here
					}
					got := who.send(op.Method, samplePath(op), "")
					switch allowed := role.Covers(op.Role); {
					case allowed && (turnedAway(op, got) || got.status >= 500), !allowed && (!turnedAway(op, got) || got.status != who.refusal):
						t.Errorf("%s, %s %s: %d %.200s", who.name, op.Method, op.Path, got.status, got.body)
					case who.here == app.Anyone && strings.Contains(got.body, "Amber"):
						t.Errorf("%s learns a name from %s %s", who.name, op.Method, op.Path)
					}
				}
			}
			for _, op := range append(app.Operations(), stream) {
				c.holding(revoked.Code).expect(401, op.Method+" "+samplePath(op), "")
			}
		})
	}
}

func TestAnswersFitTheOpenAPIDocument(t *testing.T) {
	c := newClub(t, server.Options{})
	c.Must("act", "exit saurus")
	c.Must("act", "end-game")
	c.Must("game", "confirm", "g1")
	c.Invite("Amber")
	served := decode[struct{ Paths map[string]map[string]any }](t, c.stranger().expect(200, "GET "+api.Prefix+"/openapi.json", ""))
	doc, checked := api.Document(""), 0
	for _, op := range app.Operations() {
		if served.Paths[op.Path][strings.ToLower(op.Method)] == nil {
			t.Errorf("the document lacks %s", op.Name)
		}
		if op.Method != http.MethodGet {
			continue
		}
		got := c.holding(c.Key).send(op.Method, samplePath(op), "")
		response := doc.Paths[op.Path].Get.Responses["default"]
		if got.status == http.StatusOK {
			response = doc.Paths[op.Path].Get.Responses["200"]
			checked++
		}
		var result huma.ValidateResult
		schema := response.Content[got.header.Get("Content-Type")].Schema
		huma.Validate(doc.Components.Schemas, schema, huma.NewPathBuffer(nil, 0), huma.ModeReadFromServer, decode[any](t, got), &result)
		for _, err := range result.Errors {
			t.Errorf("%s: %.200v", op.Name, err)
		}
	}
	if checked < 20 {
		t.Errorf("only %d routes gave an answer to check", checked)
	}
}

func TestNoRouteLetsAPlayerActForAnother(t *testing.T) {
	c := newClub(t, server.Options{})
	c.Must("player", "add", "Onyx")
	c.Must("ledger", "award", "Amber", "loot", "3", "--reason", "painting")
	onyx := c.holding(c.Invite("Onyx").Code)
	head := onyx.expect(200, "GET "+casual+"/head", "").body
	// With these bodies, only the sender is wrong.
	bodies := map[*app.Operation]string{
		app.Act.Operation:          `{"log": {"text": "exit saurus"}}`,
		app.Amend.Operation:        `{"line": "note mine"}`,
		app.Strike.Operation:       ``,
		app.ImportGame.Operation:   `{"log": {"text": ` + strconv.Quote(muster) + `}, "again": true}`,
		app.Spend.Operation:        `{"player": "Amber", "currency": "loot", "amount": 1, "reason": "mine"}`,
		app.SetFaction.Operation:   `{"faction": "Goblins"}`,
		app.DropPlayer.Operation:   ``,
		app.RenamePlayer.Operation: `{"name": "Pearl"}`,
	}
	for _, op := range app.Operations() {
		if op.Role != app.Player || op.Needs != app.Writing {
			continue
		}
		body, fitting := bodies[op]
		if got := onyx.send(op.Method, samplePath(op), body); got.status == http.StatusOK || fitting && got.status != http.StatusForbidden {
			t.Errorf("%s: %d %.200s", op.Name, got.status, got.body)
		}
	}
	if now := onyx.expect(200, "GET "+casual+"/head", "").body; now != head {
		t.Error("something was stored")
	}
}

func TestAnInvitationFollowsItsPlayersNameAndRights(t *testing.T) {
	c := newClub(t, server.Options{})
	amber := c.holding(c.Invite("Amber").Code)
	c.Must("player", "rename", "Amber", "Pearl")
	c.Must("player", "add", "Amber")
	amber.act(200, "exit saurus")
	amber.expect(403, "GET "+casual+"/invitations", "")

	c.Must("organiser", "add", "Pearl")
	c.Invite("--organiser")
	if list := decode[[]app.Invitation](t, amber.expect(200, "GET "+casual+"/invitations", "")); len(list) != 1 || list[0].Player != "Pearl" {
		t.Errorf("a second organiser is shown %+v", list)
	}
	amber.expect(403, "POST "+api.Prefix+"/invitations", "")
	amber.expect(403, "POST "+api.Prefix+"/campaigns/other", "")
}
