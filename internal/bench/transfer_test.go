//go:build linux

package bench

import (
	"path/filepath"
	"testing"
)

// transfers measures the commands that move a whole campaign, each beside a rebuild of it.
func transfers(b *testing.B, large program) {
	backup, export := filepath.Join(b.TempDir(), "backup.zip"), filepath.Join(b.TempDir(), "export.jsonl")
	var rebuild samples
	rebuild.take(func() { large.run("rebuild") })
	for _, step := range []struct {
		name string
		on   program
		args []string
	}{
		{"backup", large, []string{"backup", backup}},
		{"restore", program{b, b.TempDir()}, []string{"restore", backup}},
		{"export", large, []string{"campaign", "export", export}},
		{"import", program{b, b.TempDir()}, []string{"campaign", "import", export}},
	} {
		b.Run(step.name, func(b *testing.B) {
			var work samples
			forgetPeakMemory(b)
			work.take(func() { b.ReportMetric(peakMemory(step.on.run(step.args...))/(1<<20), "MB-peak") })
			compare(b, work, rebuild)
		})
	}
}
