package seasonlog_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"skald/campaign"
	"skald/internal/seasonlog"
)

func read(t *testing.T, file string) campaign.Log {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return campaign.Log{File: file, Text: string(text)}
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("nothing is like %s: %v", pattern, err)
	}
	return files
}

func TestEveryCampaignFileHasSeasonsThatGoAsTheyExpect(t *testing.T) {
	files := append(glob(t, "../../campaign/catalog/campaigns/*.yaml"), glob(t, "../../docs/examples/*.yaml")...)
	for _, file := range append(files, glob(t, "testdata/*.yaml")...) {
		t.Run(filepath.Base(file), func(t *testing.T) {
			for _, season := range glob(t, strings.TrimSuffix(file, ".yaml")+"/*.season") {
				if _, err := seasonlog.Play(read(t, file), read(t, season)); err != nil {
					t.Error(err)
				}
			}
		})
	}
}

func TestAnExampleThatGoesOtherwiseIsToldOfByItsLine(t *testing.T) {
	file := campaign.Log{Text: "format: 1\nname: Ours\nrules: [{rule: Share, pays: {glory: 'per(6, game.vp)'}}]"}
	for lines, want := range map[string]string{
		"expect Amber glory=1":   `1.season:2: Amber's glory comes out as "0", not "1"`,
		"expect Amber glroy=0":   `Did you mean "glory"?`,
		"refuse player add Onyx": "1.season:2: this should be refused",
		"round reslt Amber=1":    `Did you mean "round result"?`,
		"round close":            "1.season:2: ",
		"round pair --by":        "no flag here",
		"round pair":             "expects nothing",
		"round result Amber=2 Jade=0\nexpect Jade vp=0": "divides by zero",
	} {
		_, err := seasonlog.Play(file, campaign.Log{File: "1.season", Text: "player add Amber Jade\n" + lines})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", lines, err, want)
		}
	}
}
