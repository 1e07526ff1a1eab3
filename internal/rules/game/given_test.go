package game_test

import (
	_ "embed"
	"testing"

	"skald/internal/ruletest"
)

//go:embed testdata/skirmish.yaml
var skirmish string

// armies is eight actions, and start is the ninth.
const armies = `
	player Amber
	unit oldblood wounds=3 leader
	unit saurus models=20 standard
	unit kroxigor models=3 wounds=3
	player Jade
	unit warboss wounds=3 leader
	unit wolves models=5`

func mustering(t *testing.T, lines ...string) *ruletest.Game {
	t.Helper()
	return ruletest.GivenScenario(t, skirmish, "scenario test/skirmish").When(lines...)
}

func playing(t *testing.T, lines ...string) *ruletest.Game {
	t.Helper()
	return mustering(t, armies, "start").When(lines...)
}

// variant is the skirmish with further settings.
func variant(t *testing.T, settings string, lines ...string) *ruletest.Game {
	t.Helper()
	return ruletest.GivenScenario(t, skirmish+settings, "scenario test/skirmish").When(lines...)
}
