package plan_test

import (
	"strings"
	"testing"

	"skald/campaign/catalog"
	"skald/internal/fault"
	"skald/internal/fuzztest"
	"skald/internal/plan"
)

// A file is refused at a place, or else reads again once it is stored.
func FuzzCampaignFile(f *testing.F) {
	for _, id := range catalog.Campaigns() {
		text, err := catalog.Campaign(id)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	known := catalog.Scenarios()
	f.Fuzz(func(t *testing.T, text string) {
		fuzztest.Cap(t)
		p, _, err := plan.Read("own.yaml", text, known)
		if err != nil {
			if fault.CodeOf(err) == fault.Internal || !strings.HasPrefix(err.Error(), "own.yaml:") {
				t.Fatalf("no refusal with a place: %v", err)
			}
			return
		}
		if stored, err := plan.Pinned(text); err != nil || len(stored.Stages) != len(p.Stages) {
			t.Fatalf("once stored, the file reads otherwise: %v", err)
		}
	})
}
