package roster_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/campaign"
	"skald/campaign/catalog"
	"skald/internal/clubtest"
	"skald/internal/command/dispute"
	"skald/internal/command/ledger"
	"skald/internal/command/play"
	"skald/internal/command/roster"
	"skald/internal/fault"
	"skald/internal/view"
)

func warbands(t *testing.T) clubtest.Club {
	t.Helper()
	file, _ := catalog.Campaign("warbands")
	return clubtest.New(t, file).Given(
		roster.Import{Player: "Amber", Log: campaign.Log{Text: "unit captain leader cost=60\nunit archers models=4 cost=80"}},
		roster.Import{Player: "Jade", Log: campaign.Log{Text: "unit captain leader cost=60\nunit seer character cost=40"}})
}

func game(muster, lines string) play.Import {
	log := "scenario plain\nplayer Amber\nplayer Jade\n" + muster + "\nstart\n" + lines + "\nresult Amber=2 Jade=1"
	return play.Import{Log: campaign.Log{Text: log}, Repeat: play.Repeat{Again: true}}
}

const everyone = "army all for=Amber\narmy all for=Jade"

func unit(t *testing.T, c clubtest.Club, player, id string) view.UnitStory {
	t.Helper()
	story, err := view.ShowUnit(c.Loaded, player, id)
	if err != nil {
		t.Fatal(err)
	}
	return story
}

func TestAUnitKeepsItsOwnRecordWhenAGameNumbersItsID(t *testing.T) {
	c := warbands(t).Given(game("army captain archers=2 archers=2 for=Amber\narmy all for=Jade",
		"destroy archers by=captain-2\ndestroy captain-2 by=archers-2"))
	xp := func(player, id string) int { return unit(t, c, player, id).Balances["xp"] }
	if diff := cmp.Diff([]int{2, 2, 1}, []int{xp("Amber", "captain"), xp("Amber", "archers"), xp("Jade", "captain")}); diff != "" {
		t.Errorf("experience (-want +got):\n%s", diff)
	}
	if owed := unit(t, c, "Jade", "captain").Owed; !slices.Equal(owed, []string{"injury"}) {
		t.Errorf("Jade's captain owes %v", owed)
	}
}

func TestADeadUnitFightsOnlyInFriendlyGames(t *testing.T) {
	c := warbands(t).Given(game(everyone, "destroy seer"), ledger.RollOwed{Player: "Jade", For: "Seer", Table: "injury", Faces: []int{1, 6}})
	c.When(game("army seer", "")).ThenRefused(fault.Impossible, "seer is dead")
	c.When(game("unit seer", "")).ThenRefused(fault.Impossible, "seer is dead")
	friendly := game(everyone, "destroy seer")
	friendly.Friendly = true
	c.Given(friendly)
	if seer := unit(t, c, "Jade", "seer"); len(seer.Fought) != 1 || len(seer.Owed) != 0 {
		t.Errorf("a friendly game has left its mark: %+v", seer)
	}
}

func TestToughAddsAWoundInTheNextArmy(t *testing.T) {
	c := warbands(t).Given(game(everyone, "destroy seer by=captain"), game(everyone, ""))
	c.As("Amber").Given(ledger.TakeOffer{Player: "Amber", Offer: "advance", For: "captain", Faces: []int{6}})
	c.Given(game(everyone, "wound captain 1"))
	if captain := unit(t, c, "Amber", "captain"); captain.Wounds != 2 || len(captain.Owed) != 0 {
		t.Errorf("the captain has %d wounds, and owes %v", captain.Wounds, captain.Owed)
	}
}

func TestAStaleFormMakesNoOtherRollInItsPlace(t *testing.T) {
	c := warbands(t).Given(game(everyone, "destroy seer"), game(everyone, "destroy seer\nnote Again."))
	roll := ledger.RollOwed{Player: "Jade", For: "seer", Table: "injury", Faces: []int{5, 5}, Roll: "g1.1"}
	c.Given(roll).When(roll).ThenRefused(fault.Impossible, "owes no such roll")
}

func TestAPlayerWhoHasPlayedOnlyRenamesAndDismisses(t *testing.T) {
	jade := warbands(t).Given(game(everyone, "")).As("Jade")
	jade.When(roster.SetUnit{Player: "Jade", Line: "seer wounds=9"}).ThenRefused(fault.Forbidden, "seer")
	jade.When(roster.Import{Player: "Jade", Log: campaign.Log{Text: "unit ogre cost=5"}}).ThenRefused(fault.Forbidden, "ogre")
	jade.Given(roster.SetUnit{Player: "Jade", Line: "seer name=Moth"}, roster.Remove{Player: "Jade", Unit: "seer"})
	if seer := unit(t, jade, "Jade", "seer"); !seer.Dismissed || seer.Balances["xp"] != 1 || len(seer.Chapters) != 2 {
		t.Errorf("the seer's story is %+v", seer)
	}
	jade.When(roster.SetUnit{Player: "Jade", Line: "seer character cost=40"}).ThenRefused(fault.Forbidden, "seer")
}

func TestTheOpponentCannotTalkAUnitOutOfItsFall(t *testing.T) {
	c, totals := warbands(t), game("", "")
	totals.Again = false
	fell := roster.Army{Player: "Jade", Units: []string{"all"}, Fell: []roster.Fall{{Unit: "seer", By: "captain"}}}
	stood := roster.Army{Player: "Jade", Units: []string{"all"}}
	c.As("Amber").Given(roster.AfterGame{Import: totals, Armies: []roster.Army{fell}})

	c.As("Jade").When(roster.Field{Game: "g1", Army: stood}).ThenRefused(fault.Forbidden, "seer fell")
	c.As("Jade").When(roster.AfterGame{Import: totals, Armies: []roster.Army{stood}}).ThenRefused(fault.Ambiguous, "lost seer to captain")
	c.As("Jade").Given(roster.AfterGame{Import: totals, Armies: []roster.Army{fell}})
	if seer := unit(t, c, "Jade", "seer"); c.Games != 1 || len(seer.Owed) != 1 {
		t.Errorf("after %d games the seer owes %v", c.Games, seer.Owed)
	}
}

func TestAPreviewNamesTheArmyThatReliedOnAUnitBeingAlive(t *testing.T) {
	c := warbands(t).Given(game(everyone, "destroy seer"), ledger.RollOwed{Player: "Jade", For: "seer", Table: "injury", Faces: []int{1, 1}})
	if err := c.Line("game void g1"); err != nil {
		t.Fatal(err)
	}
	c.Given(game(everyone, ""), dispute.Open{Game: "g1", Reason: "It was played."})
	g, _ := c.Game("g1")
	edit := dispute.Edit{Do: dispute.ReplaceAction, Action: g.History.Board.Actions, Line: "result Amber=3 Jade=1"}
	ruled := c.When(dispute.Rule{Game: "g1", Verdict: "corrected", Reason: "So it was.", Correction: dispute.Correction{Edits: []dispute.Edit{edit}}})
	if ruled.Err != nil {
		t.Fatal(ruled.Err)
	}
	settled, err := view.SettledBy(view.Change{Before: ruled.Decision.Before, After: ruled.Decision.After, Events: ruled.Decision.Events})
	if err != nil || !slices.Contains(settled.Changes, "Jade's Seer: dead, in place of ready.") ||
		!slices.Contains(settled.Relied, "Jade's Seer fought in g2, when it would have been dead. The army stands.") {
		t.Errorf("the preview has %q and %q: %v", settled.Changes, settled.Relied, err)
	}
}
