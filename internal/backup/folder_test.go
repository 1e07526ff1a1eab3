package backup

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

// keep adds backups in order, thinning as a server does, and returns the names of those that stay.
func keep(times []time.Time) (names []string) {
	var all []saved
	for _, at := range times {
		all = append([]saved{{path: at.Format("060102-15"), named: at}}, all...)
		for _, gone := range surplus(all) {
			all = slices.DeleteFunc(all, func(s saved) bool { return s.path == gone.path })
		}
	}
	for _, s := range all {
		names = append(names, s.path)
	}
	return names
}

func TestAFolderKeepsTheLatestTheDaysAndTheMonths(t *testing.T) {
	// Three backups on each of the 5th and the 20th, for fourteen months.
	var times []time.Time
	for month := range time.Month(14) {
		for i := range 6 {
			times = append(times, time.Date(2025, 1+month, 5+i/3*15, 19+i%3, 0, 0, 0, time.UTC))
		}
	}
	want := `260220-21 260220-20 260220-19 260205-21 260205-20 260205-19 260120-21 260120-20
		260105-21 251220-21 251205-21 251120-21 251105-21 251020-21 251005-21 250920-21 250905-21 250820-21 250805-21
		250720-21 250620-21 250520-21 250420-21 250320-21`
	if diff := cmp.Diff(strings.Fields(want), keep(times)); diff != "" {
		t.Errorf("-want +got:\n%s", diff)
	}
}
