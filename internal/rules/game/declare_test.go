package game_test

import (
	"testing"

	"skald/internal/fault"
)

func TestMarkingTwiceIsHarmless(t *testing.T) {
	playing(t, "unmark saurus fleeing", "mark saurus fleeing", "mark saurus FLEEING").Then("saurus states=fleeing").
		When("unmark saurus fleeing").Then("saurus states=").
		Refuses(fault.UnknownName, "mark saurus fleing", "unmark saurus leader").
		Refuses(fault.Impossible, "mark relic fleeing")
}

func TestACounterNeverGoesBelowZero(t *testing.T) {
	playing(t, "gain Amber faith", "gain amber Faith 3", "spend Amber faith").Then("Amber faith=3").
		Refuses(fault.Impossible, "spend Amber faith 4", "spend Jade faith").
		Refuses(fault.UnknownName, "gain Onyx faith", "gain Amber fate").
		Refuses(fault.Malformed, "gain Amber faith 0", "gain Amber faith 1 1").
		When("spend Amber faith 3").Then("Amber faith=0")
}

func TestARollKeepsItsFacesWhoeverRolled(t *testing.T) {
	playing(t, "roll Wind 6").ThenSpelled("roll wind 6").
		When("roll for=SAURUS nerve").ThenSpelled("roll nerve 9 for=saurus").
		Refuses(fault.Impossible, "roll wind 7").
		Refuses(fault.Malformed, "roll", "roll wind 0", "roll wind six", "roll wind 1 2", "roll nerve 3", "roll wind 1 for=saurus").
		Refuses(fault.UnknownName, "roll wnd", "roll nerve for=Amber")
}

func TestANoteIsKeptAsWritten(t *testing.T) {
	playing(t, `NOTE A 6" charge by {p1}  # at last`).ThenSpelled(`note A 6" charge by {p1}  # at last`).
		Refuses(fault.Malformed, "note")
}
