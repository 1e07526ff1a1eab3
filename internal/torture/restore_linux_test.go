package torture

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestARestoreOnAFullDiskHappensOrNotAndSaysWhich(t *testing.T) {
	t.Parallel()
	c := crowded(t)
	file := filepath.Join(t.TempDir(), "backup.zip")
	c.Must("backup", file)
	then := c.Must("campaign", "export", "-")
	c.Must("act", "note", "since")
	now := c.Must("campaign", "export", "-")
	// These stop the old read models, the new store and the new read models, until one stops nothing.
	for limit := int64(16 << 10); ; limit *= 3 {
		limited := fmt.Sprintf(`ulimit -f %d && exec skald "$@"`, limit/512)
		args := slices.Concat([]string{"-c", limited, "sh"}, c.Flags(), []string{"restore", file, "--overwrite"})
		out, err := exec.CommandContext(t.Context(), "sh", args...).CombinedOutput()
		switch after := c.Must("campaign", "export", "-"); {
		case err == nil && after == then && limit > 16<<10:
			c.Must("verify")
			return
		case err == nil || after != now || !strings.Contains(string(out), "nothing was re") || limit > 1<<30:
			t.Fatalf("%s: %v, and the campaign is as before: %v\n%s", limited, err, after == now, out)
		}
		c.checkRefusal(string(out))
	}
}
