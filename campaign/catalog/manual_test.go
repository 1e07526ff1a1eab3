package catalog_test

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"skald/events"
	"skald/internal/rules/datafile"
	"skald/internal/rules/example"
	"skald/internal/rules/formula"
	"skald/internal/rules/scenario"
)

func manual(t *testing.T) (page string, blocks []string) {
	t.Helper()
	text, err := os.ReadFile("../../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range regexp.MustCompile("(?s)```[a-z]+\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
		blocks = append(blocks, block[1])
	}
	return string(text), blocks
}

func TestTheManualsKingOfTheHillIsShortAndPlaysAsItsExampleExpects(t *testing.T) {
	_, blocks := manual(t)
	file, log := blocks[0], blocks[1]
	if lines := strings.Count(file, "\n"); lines >= 40 {
		t.Errorf("it has %d lines", lines)
	}
	book, err := scenario.Check("hill.yaml", events.RulesPinned{ScenarioText: file})
	if err != nil {
		t.Fatal(err)
	}
	g, err := example.Play(book, "1.log", log)
	if missed := example.Unreached(book, []*example.Game{g}); err != nil || missed != nil {
		t.Errorf("%v; it does not reach %q", err, missed)
	}
}

func TestTheManualsFragmentsMakeAScenario(t *testing.T) {
	_, blocks := manual(t)
	file := "format: 1\nid: test\nname: Test\n" + strings.Join(blocks[2:], "")
	if _, err := scenario.Check("fragments.yaml", events.RulesPinned{ScenarioText: file}); err != nil {
		t.Error(err)
	}
}

func TestTheManualNamesEveryWordAndSetting(t *testing.T) {
	page, _ := manual(t)
	var all []string
	for _, word := range formula.Words() {
		all = append(all, word[strings.Index(word, ".")+1:])
	}
	for _, object := range datafile.SchemaOf[scenario.Rules]().Definitions {
		all = slices.AppendSeq(all, maps.Keys(object.Properties))
		for name, setting := range object.Properties {
			if setting.Description == "" {
				t.Errorf("the schema does not explain %s", name)
			}
		}
	}
	for _, name := range all {
		if !regexp.MustCompile("[`{ ]" + name + "[`(:,.} ]").MatchString(page) {
			t.Errorf("%s is not in the manual", name)
		}
	}
}
