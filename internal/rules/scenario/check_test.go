package scenario

import (
	"fmt"
	"strings"
	"testing"

	"skald/events"
)

const heading = "format: 1\nid: test\nname: Test\n"

func check(text string) error {
	_, err := Check("test.yaml", events.RulesPinned{ScenarioText: text})
	return err
}

func TestEveryFaultIsReportedAtItsLine(t *testing.T) {
	lines := []struct{ text, fault string }{
		{"turns: sometimes", "way to take turns"},
		{"seats: {most: 9}", "cannot seat 9"},
		{"places: {hill: {at: [99, 99], radius: 2}}", "off a table"},
		{"markers: {flag: {in: [hil]}}", `Did you mean "hill"?`},
		{"flags: {Big Boss: x}", "will not do for a name"},
		{"only: {wet: [fish]}", "no state"},
		{"keys: {cost: {}}", "has the key"},
		{"tables: {luck: {name: Luck, die: 1}}", "a die has"},
		{"mechanisms:", ""},
		{"  - control: {of: hill, at: noon}", "no moment"},
		{"  - hazard: {roll: luck, up-to: 1, marks: wet}", "must name"},
		{"  - overtime: {roll: luck}", "one of"},
		{"  - contrl: {}", `Did you mean "control"?`},
		{"score:", ""},
		{"  - {rule: x}", `"points" is missing`},
		{"  - {rule: 'x {it', points: 1}", "brace"},
		{"  - {rule: x, where: me.wiped, points: 1}", "picks from a list"},
		{"goals: [{when: me.vp, because: x}]", "where a test is needed"},
		{"owed: [{what: x}]", `"line" is missing`},
		{"terms: {side: {loop: me.loop}}", "defined by itself"},
		{"options: {size: {values: [small, large]}}", ""},
		{"variants: {size=huge: {}}", "no value of size"},
		{"reminders: [{say: Run, and hide.}]", "holds a comma"},
		{"scoorring: 3", "no setting"},
	}
	text := heading
	for _, line := range lines {
		text += line.text + "\n"
	}
	reported := map[string]string{}
	for message := range strings.Lines(check(text).Error()) {
		place, cause, _ := strings.Cut(message, " ")
		reported[place] += cause
	}
	for i, line := range lines {
		got := reported[fmt.Sprintf("test.yaml:%d:", i+4)]
		if !strings.Contains(got, line.fault) || line.fault == "" && got != "" {
			t.Errorf("%s: got %q, want %q", line.text, got, line.fault)
		}
	}
}

func TestAFaultInAVariantIsFoundBeforeAnyoneChoosesIt(t *testing.T) {
	err := check(heading + "options: {size: {values: [small, large]}}\nvariants:\n  size=large:\n    score: [{rule: x, points: me.luck}]\n")
	if err == nil || !strings.HasPrefix(err.Error(), "test.yaml:7: ") {
		t.Errorf("got %v", err)
	}
}
