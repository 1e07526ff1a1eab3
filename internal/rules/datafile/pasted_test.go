package datafile_test

import (
	"strings"
	"testing"

	"skald/internal/rules/datafile"
)

func TestAFileCopiedFromAChatReadsAsItLooks(t *testing.T) {
	site, err := datafile.Parse("f", "```yaml\nseats:\n\u00a0\u00a0most:\u00a04\n```\n")
	var most int
	if site.Key("seats").Key("most").Decode(&most); err != nil || most != 4 {
		t.Errorf("got %d, %v", most, err)
	}
}

func TestATabIsNamedAsTheCause(t *testing.T) {
	if _, err := datafile.Parse("f", "seats:\n\tmost: 4\n"); err == nil || !strings.HasPrefix(err.Error(), "f:2: this is not YAML: the line is indented with a tab") {
		t.Errorf("got %v", err)
	}
}
