package server_test

import (
	"path/filepath"
	"testing"

	"skald/internal/app"
	"skald/internal/server"
)

// The events go back to an older copy while the invitations stay, so that ids are given out again.
func TestALinkOrATapNeverPassesToWhoeverGetsItsID(t *testing.T) {
	c := newClub(t, server.Options{})
	backup := filepath.Join(t.TempDir(), "backup.zip")
	amber := c.Invite("Amber")
	c.Must("backup", backup)
	c.Must("player", "add", "Pearl")
	c.Import(muster, "--again")
	pearl := c.Invite("Pearl")
	origin := func(game string) string {
		return string(decode[app.GameOrigin](t, c.holding(c.Key).expect(200, "GET "+casual+"/games/"+game+"/origin", "")).Origin)
	}
	kept, lost := origin("g1"), origin("g2")
	c.stop()

	c.Must("restore", backup, "--overwrite")
	c.Must("player", "add", "Onyx")
	c.Import(muster, "--again")
	c.Server, _ = c.Serve(server.Options{})
	c.holding(pearl.Code).expect(401, "GET "+casual+"/me", "")

	phone := c.holding(amber.Code).with("Content-Type", "application/x-www-form-urlencoded").with("Accept", "application/json")
	phone.expect(409, "POST /c/casual/games/g2/actions", "line=exit+saurus&origin="+lost)
	phone.expect(200, "POST /c/casual/games/g1/actions", "line=exit+saurus&origin="+kept)
	c.holding(amber.Code).with("Skald-Origin", lost).expect(409, "DELETE "+casual+"/games/g2/actions/3", "")
}
