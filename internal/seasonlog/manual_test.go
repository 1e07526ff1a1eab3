package seasonlog_test

import (
	"regexp"
	"strings"
	"testing"

	"skald/campaign"
	"skald/internal/plan"
	"skald/internal/rules/formula"
	"skald/internal/seasonlog"
)

const manual = "../../docs/campaign-files.md"

func TestTheManualsSeasonGoesAsItExpects(t *testing.T) {
	blocks := regexp.MustCompile("(?s)```[a-z]+\n(.*?)```").FindAllStringSubmatch(read(t, manual).Text, -1)
	if _, err := seasonlog.Play(campaign.Log{Text: blocks[0][1]}, campaign.Log{File: "the season", Text: blocks[1][1]}); err != nil {
		t.Error(err)
	}
}

func TestTheManualNamesEveryWordAndKey(t *testing.T) {
	var all []string
	for _, word := range formula.SeasonWords() {
		all = append(all, word[strings.Index(word, ".")+1:])
	}
	for _, object := range plan.Schema().Definitions {
		for name, key := range object.Properties {
			if all = append(all, name); key.Description == "" {
				t.Errorf("the schema does not explain %s", name)
			}
		}
	}
	_, functions, _ := strings.Cut(read(t, "../../docs/scenarios.md").Text, "| functions |")
	pages := read(t, manual).Text + functions
	for _, name := range all {
		if !regexp.MustCompile("[`{ ]" + name + "[`(:,.} ]").MatchString(pages) {
			t.Errorf("%s is not in the manual", name)
		}
	}
}
