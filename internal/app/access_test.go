package app_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"skald/internal/skaldtest"
)

func TestDamageToTheInvitationsIsReportedAndMended(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		damage         func(file string, beforeRevoking int) error
		command, warns string
	}{
		"cut off before a revocation": {func(file string, size int) error { return os.Truncate(file, int64(size)) }, "player add Onyx", "0 put back, 1 revoked again"},
		"gone":                        {func(file string, _ int) error { return os.Remove(file) }, "invitation list", "1 put back, 0 revoked again"},
		"changed in place, verified":  {rot, "verify", "1 put back"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := skaldtest.New(t)
			file := filepath.Join(s.Data, "events", "jetstream", "$G", "streams", "KV_SKALD", "msgs", "1.blk")
			s.Must("player", "add", "Amber", "Jade")
			amber, jade := s.Invite("Amber"), s.Invite("Jade")
			stored, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			s.Must("invitation", "revoke", "Jade")
			if err := c.damage(file, len(stored)); err != nil {
				t.Fatal(err)
			}
			if met := s.Run(strings.Fields(c.command)...); met.Status != 0 || !strings.Contains(met.Err, c.warns) {
				t.Errorf("%s: %+v", c.command, met)
			}
			if list := s.Run("invitation", "list"); !strings.Contains(list.Out, amber.ID) || strings.Contains(list.Out, jade.ID) || list.Err != "" {
				t.Errorf("afterwards: %+v", list)
			}
		})
	}
}

// rot changes the first player's invitation, and leaves the file's size and time as they were.
func rot(file string, _ int) error {
	before, err := os.Stat(file)
	if err != nil {
		return err
	}
	stored, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	if err := os.WriteFile(file, bytes.Replace(stored, []byte(`"p1"`), []byte(`"p9"`), 1), 0o600); err != nil {
		return err
	}
	return os.Chtimes(file, before.ModTime(), before.ModTime())
}

func TestOldLinksDoNotOpenAStoreThatIsBegunAfresh(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	s.Must("player", "add", "Amber")
	old := s.Invite("Amber")
	for _, name := range []string{"events", "heads.json", "views.db"} {
		if err := os.RemoveAll(filepath.Join(s.Data, name)); err != nil {
			t.Fatal(err)
		}
	}
	s.Must("player", "add", "Jade")
	s.Must("verify")
	if list := s.Must("invitation", "list"); strings.Contains(list, old.ID) {
		t.Error(list)
	}
}
