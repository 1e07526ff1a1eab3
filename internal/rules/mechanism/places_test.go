package mechanism_test

import (
	"testing"

	"skald/internal/fault"
	"skald/internal/ruletest"
)

const heading = `
format: 1
id: test
name: Test
turns: shared
states: {shaken: "", ghost: ""}
places:
  hill: {breakable: true}
  wood: {}
`

const muster = `
scenario test
player Amber
unit spears models=10 cost=100
unit scouts models=2 cost=30
player Jade
unit riders models=5 cost=100
unit hounds models=3
start`

func given(t *testing.T, rules string) *ruletest.Game {
	t.Helper()
	return ruletest.GivenScenario(t, heading+rules, muster)
}

func TestControlAloneIsDeniedByAnyEnemy(t *testing.T) {
	given(t, `mechanisms: [control: {of: hill, counting: not it.is('shaken'), weight: it.present, needs: 3}]`).
		When("move scouts hill").Then("hill controller=").
		When("move spears hill models=1").Then("hill controller=Amber").
		When("mark hounds shaken", "move hounds hill").Then("hill controller=").
		When("destroy hounds").Then("hill controller=Amber").
		When("mark spears shaken").Then("hill controller=").
		When("unmark spears shaken", "destroy hill by=Jade").Then("hill controller= destroyed=true").
		Refuses(fault.Impossible, "destroy hill by=Jade")
}

func TestControlByMostNeedsStrictlyMore(t *testing.T) {
	given(t, `mechanisms: [control: {of: hill, by: most, weight: it.cost}]`).
		When("move hounds hill").Then("hill controller=Jade").
		When("move riders hill", "move spears hill").Then("hill controller=").
		When("move scouts hill").Then("hill controller=Amber")
}

func TestControlUntilTakenChangesOnlyAtItsMoment(t *testing.T) {
	given(t, `mechanisms: [control: {of: hill, at: round-end, until: taken}]`).
		When("move spears hill").Then("hill controller=").
		When("end-turn", "move riders hill", "end-turn").Then("hill controller=Amber").
		When("move spears wood").Then("hill controller=Amber").
		When("end-turn").Then("hill controller=Jade")
}

func TestATeamControlsTogether(t *testing.T) {
	ruletest.GivenScenario(t, heading+`
seats: {most: 4, roles: [red, blue], teams: true}
mechanisms: [control: {of: hill, needs: 2}]
score: [{rule: Hill, when: me.controls('hill'), points: 1}]`,
		"scenario test\nplayer Amber role=red\nunit a\nplayer Jade role=red\nunit j\nplayer Onyx role=blue\nstart").
		When("move a hill").Then("Amber vp=0").
		When("move j hill").Then("Amber vp=1", "Jade vp=1", "Onyx vp=0")
}

func TestAStreakStartsAgainWhenItIsBroken(t *testing.T) {
	given(t, `
mechanisms: [streak: {name: run, at: round-end, while: "any(me.units, .at('hill'))"}]
score: [{rule: Run, points: me.streak('run')}]`).
		When("move spears hill", "end-turn", "end-turn").Then("Amber vp=2", "Jade vp=0").
		When("move spears wood", "end-turn").Then("Amber vp=0").
		When("move spears hill", "end-turn").Then("Amber vp=1")
}

func TestDemolitionSpendsItsChargesOnAnIntactPlaceOnly(t *testing.T) {
	given(t, `
markers: {bomb: {count: 3}}
mechanisms: [demolition: {of: wood, by: bomb, at: round-end}]`).
		When("take spears bomb-1", "move spears wood", "move bomb-2 wood").Then("wood destroyed=false").
		When("end-turn").Then("wood destroyed=true", "bomb-1 status=destroyed holder=", "bomb-2 status=destroyed", "spears status=active").
		When("take spears bomb-3", "move spears wood", "end-turn").Then("bomb-3 status=active")
}

func TestCapacityCountsOnlyOtherUnitsThatTakeUpRoom(t *testing.T) {
	given(t, `mechanisms: [capacity: {of: hill, units: 1, counting: not it.is('shaken')}]`).
		When("move spears hill", "move spears hill models=2").
		Refuses(fault.Impossible, "move scouts hill", "move riders hill").
		When("mark spears shaken", "move riders hill").Then("riders place=hill")
}
