package play_test

import (
	"fmt"
	"strings"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/play"
	"skald/internal/command/roster"
	"skald/internal/fault"
	"skald/internal/seasonlog"
	"skald/internal/view"
)

const icyGrip = `scenario warmachine/icy-grip
player Amber
unit captain warcaster cmd=9 vp=5 wounds=17
unit charger base=large vp=3 wounds=30
player Jade
unit witch warcaster cmd=8 vp=5 wounds=16
unit slayer base=large vp=3 wounds=28
start
`

const crater = `scenario lustria/locating-the-crater
player Amber
unit saurus type=infantry models=20
player Jade
unit wolves type=cavalry models=5
start
`

// table is one game between Amber and Jade.
type table struct {
	*seasonlog.Club
	t     *testing.T
	begun int // how many actions its first log had
}

func newTable(t *testing.T, log string) *table {
	t.Helper()
	club, err := seasonlog.New(campaign.Log{Text: "format: 1\nname: Club"})
	if err != nil {
		t.Fatal(err)
	}
	g := &table{Club: club, t: t}
	g.must("", play.Import{Log: campaign.Log{Text: log}})
	g.begun = g.shown().Actions
	return g
}

func (g *table) must(as string, command campaign.Command) campaign.Decision {
	g.t.Helper()
	decision, err := g.Do(as, command)
	if err != nil {
		g.t.Fatalf("%s: %+v: %v", as, command, err)
	}
	return decision
}

// inTurn reads "Amber 3.1 wound slayer 9".
func inTurn(text string) (as string, act play.Act) {
	words := strings.SplitN(text, " ", 3)
	return words[0], play.Act{Game: "g1", Turn: words[1], Log: campaign.Log{Text: words[2]}}
}

func (g *table) act(texts ...string) (last campaign.Decision) {
	g.t.Helper()
	for _, text := range texts {
		last = g.must(inTurn(text))
	}
	return last
}

// tap is act from a phone that has heard nothing since the game's first log.
func (g *table) tap(texts ...string) {
	g.t.Helper()
	for _, text := range texts {
		text, owed, _ := strings.Cut(text, " | ")
		as, act := inTurn(text)
		act.Tap = &events.Tap{Seen: g.begun, Answers: owed}
		g.must(as, act)
	}
}

func (g *table) refuses(text string, code fault.Code, says string) {
	g.t.Helper()
	if _, err := g.Do(inTurn(text)); fault.CodeOf(err) != code || !strings.Contains(err.Error(), says) {
		g.t.Errorf("%s: got %v, want a refusal as %s that says %q", text, err, code, says)
	}
}

func (g *table) shown() view.Game {
	g.t.Helper()
	shown, err := view.Show(g.Loaded, "g1", view.Now{})
	if err != nil {
		g.t.Fatal(err)
	}
	return shown
}

func (g *table) log() string {
	g.t.Helper()
	log, err := view.Export(g.Loaded, "g1")
	if err != nil {
		g.t.Fatal(err)
	}
	return log
}

// has expects the lines in force after the start.
func (g *table) has(want ...string) {
	g.t.Helper()
	_, got, _ := strings.Cut(g.log(), "start\n")
	got, _, _ = strings.Cut(got, "#")
	if got = strings.ReplaceAll(strings.TrimSpace(got), "\n", "; "); got != strings.Join(want, "; ") {
		g.t.Fatalf("the game has %q, want %q", got, want)
	}
}

func (g *table) expect(what string, want string, got any) {
	g.t.Helper()
	if fmt.Sprint(got) != want {
		g.t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func TestALineLandsInTheTurnThatItNames(t *testing.T) {
	g := newTable(t, icyGrip)
	g.act("Jade 2.2 move slayer east", "Amber 1.1 move charger west", "Amber 1.1 end-turn", "Amber 2.1 end-turn")
	g.has("move charger west", "end-turn", "end-turn", "end-turn", "move slayer east")
	g.expect("the score", "Amber 0 (1 CP), Jade 0: unfinished", new(g.shown()).Outcome())
	g.expect("the cause of the point", "[11 13]", g.shown().Players[0].CPLines[0].Actions)

	// No action's number has changed, and the late one can be mended like any other.
	g.must("Jade", play.Strike{Game: "g1", Action: 12})
	g.must("Amber", play.Amend{Game: "g1", Action: 13, Line: "move charger centre"})
	g.has("move charger centre", "end-turn", "end-turn", "end-turn")
	audit, err := view.AuditOf(g.Loaded, "g1")
	if err != nil {
		t.Fatal(err)
	}
	g.expect("the audit", "#13 came late, and went into turn 1.1: move charger west", audit.History[0].Text)
}

func TestALineThatCannotLandIsRefused(t *testing.T) {
	g := newTable(t, icyGrip)
	g.act("Jade 1.2 move slayer east")
	g.refuses("Amber 1.1 destroy slayer", fault.Impossible, "action 10 (move slayer east) would become impossible")
	g.refuses("Amber 1.3 end-turn", fault.UnknownName, "ends with turn 1.2")
	g.refuses("Amber 1 end-turn", fault.UnknownName, "ends with turn 1.2")
	g.refuses("Amber next end-turn", fault.Usage, "is no turn")
	g.refuses("Amber 9999.1 end-turn", fault.TooLarge, "rounds ahead")
	g.act("Jade 1.2 concede Jade")
	g.refuses("Amber 2.1 move charger west", fault.Impossible, "it ends in turn 1.2")
	g.has("end-turn", "move slayer east", "concede Jade")
}

func TestALateLineChangesAResultThatIsNotConfirmed(t *testing.T) {
	g := newTable(t, crater)
	g.act("Jade 6.2 exit wolves", "Jade 6.2 end-turn")
	old, err := g.Game("g1")
	if err != nil {
		t.Fatal(err)
	}
	seen := old.History.Board.Digest
	late := g.act("Amber 6.1 exit saurus")
	g.expect("the warning", "[Game g1 had ended, so its result has been worked out again.]", late.Warnings)
	g.expect("the result", "Amber 20, Jade 10: a decisive victory for Amber", new(g.shown()).Outcome())
	g.expect("the old result", "Amber 0, Jade 10: a decisive victory for Jade", g.shown().Superseded)
	if _, err := g.Do("Jade", play.Confirm{Game: "g1", Seen: seen}); fault.CodeOf(err) != fault.Stale {
		t.Errorf("a confirmation of the old result gave %v", err)
	}
	g.must("Jade", play.Confirm{Game: "g1"})
	g.refuses("Amber 5.1 casualties wolves 1", fault.Impossible, "confirmed")
	g.expect("the events of a turn that ends again", "[]", g.act("Amber 6.2 end-turn").Events)
}

func TestTurnsAfterAnEarlierEndLapseAndCanComeBack(t *testing.T) {
	g := newTable(t, icyGrip)
	g.act("Jade 9.2 end-turn", "Amber 1.1 move charger west")
	g.expect("the round of the seventh point", "8 finished", fmt.Sprint(g.shown().Round, " ", g.shown().Status))
	g.act("Amber 3.1 move charger table")
	g.expect("the round, once the point was given up", "10 playing", fmt.Sprint(g.shown().Round, " ", g.shown().Status))
}

func TestWhatBothPhonesAnswerCountsOnce(t *testing.T) {
	g := newTable(t, crater)
	roll := func(who string, face, owed int) string {
		return fmt.Sprintf("%s 1.1 roll defense %d for=Jade | %d Defense rolls for Jade's track", who, face, owed)
	}
	g.tap(roll("Amber", 7, 4), roll("Amber", 7, 3), "Amber 1.1 destroy wolves", "Amber 1.1 end-turn", "Amber 1.2 end-game")
	g.tap(roll("Jade", 7, 4), roll("Jade", 7, 3), roll("Jade", 2, 2), "Jade 1.1 destroy wolves", "Jade 1.1 end-turn", "Jade 1.2 end-game")
	g.has("roll defense 7 for=Jade", "roll defense 7 for=Jade", "destroy wolves", "roll defense 2 for=Jade", "end-turn", "end-game")
	g.expect("the conflicts", "[]", g.shown().Conflicts)
}

func TestAnArmyIsFieldedOnceAndMayComeAfterTheStart(t *testing.T) {
	g := newTable(t, "scenario warmachine/icy-grip\nplayer Amber\nplayer Jade")
	g.must("", roster.Import{Player: "Jade", Log: campaign.Log{Text: "unit slayer vp=3 wounds=28\nunit witch warcaster cmd=8 vp=5 wounds=16"}})
	g.act("Amber 0 start", "Jade 0 start", "Amber 1.1 end-turn", "Jade 0 army all for=Jade", "Amber 0 army slayer for=Jade")
	g.has("end-turn")
	g.expect("the units", "2", len(g.shown().Units))
	g.expect("where one stands", "Jade:deployment", *g.shown().Units[0].Place)
}

func TestAConflictIsKeptUntilAPlayerChooses(t *testing.T) {
	g := newTable(t, crater)
	g.tap("Jade 1.2 casualties saurus 2", "Jade 1.2 exit wolves", "Jade 1.2 end-game")
	g.tap("Amber 1.1 destroy wolves", "Amber 1.2 casualties saurus 2")
	g.expect("the conflicts", "[{1 1.1 destroy wolves Amber} {2 1.2 casualties saurus 2 Amber}]", g.shown().Conflicts)
	if _, err := g.Do("Amber", play.Confirm{Game: "g1"}); fault.CodeOf(err) != fault.Impossible {
		t.Errorf("confirming with a conflict open gave %v", err)
	}
	forced := g.must("Jade", play.Settle{Game: "g1", Conflict: 1, Record: true})
	g.expect("what it changed", "[“exit wolves”, recorded by Jade, is taken out.]", forced.Warnings)
	g.must("Amber", play.Settle{Game: "g1", Conflict: 2})
	g.has("destroy wolves", "end-turn", "casualties saurus 2", "end-game")
	g.must("Amber", play.Confirm{Game: "g1"})
}

func TestALineThatMakesRoomGoesInBeforeTheOneThatWaitsForIt(t *testing.T) {
	g := newTable(t, icyGrip)
	g.tap("Amber 1.1 move charger west", "Jade 1.2 move slayer east", "Jade 1.2 move witch east", "Jade 1.2 move witch centre")
	g.tap("Amber 1.2 destroy slayer")
	g.has("move charger west", "end-turn", "move slayer east", "destroy slayer", "move witch east", "move witch centre")
	g.expect("the conflicts", "[]", g.shown().Conflicts)
}

func TestOtherFacesForAnOwedRollConflict(t *testing.T) {
	g := newTable(t, crater)
	const owed = " for=Jade | 4 Defense rolls for Jade's track"
	g.tap("Amber 1.1 roll defense 7"+owed, "Jade 1.1 roll defense 2"+owed)
	g.has("roll defense 7 for=Jade")
	g.must("Amber", play.Settle{Game: "g1", Conflict: 1, Record: true})
	g.has("roll defense 2 for=Jade")
	g.expect("the conflicts", "[]", g.shown().Conflicts)
}

func TestAnUndoTakesBackItsOwnLineOnce(t *testing.T) {
	g := newTable(t, crater)
	g.act("Amber 1.1 casualties wolves 1", "Jade 1.1 casualties saurus 1", "Jade 1.2 casualties saurus 2", "Amber 1.1 undo")
	g.has("casualties saurus 1", "end-turn", "casualties saurus 2")
	for _, player := range []string{"Amber", "Jade"} {
		as, undo := inTurn(player + " 1.2 undo")
		undo.Undone = &play.Undone{Action: 10}
		g.must(as, undo)
	}
	g.has("casualties saurus 1", "end-turn")
}
