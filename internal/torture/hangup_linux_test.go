package torture

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"

	"skald/internal/skaldtest"
)

func TestAServerUnderNohupGoesOnIgnoringHangUps(t *testing.T) {
	t.Parallel()
	args := slices.Concat([]string{"skald"}, skaldtest.New(t).Flags(), []string{"serve", "--json", "--listen", "127.0.0.1:0"})
	process := exec.CommandContext(t.Context(), "nohup", args...)
	out, err := process.StdoutPipe()
	must(t, err)
	must(t, process.Start())
	t.Cleanup(func() { _ = process.Wait() }) // the context has killed it
	must(t, json.NewDecoder(out).Decode(&struct{}{}))

	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", process.Process.Pid))
	must(t, err)
	// SIGHUP is the lowest bit of the mask.
	if !regexp.MustCompile(`SigIgn:\s+\w+[13579bdf]\n`).Match(status) {
		t.Errorf("a hang-up would stop it:\n%s", status)
	}
}
