package acceptance

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"skald/internal/rules/battlelog"
	"skald/internal/ruletest"
	"skald/internal/skaldtest"
	"skald/internal/view"
)

const muster = `scenario lustria/locating-the-crater
player Amber
unit oldblood type=infantry wounds=3 leader
unit saurus type=infantry models=20 standard
unit kroxigor type=monstrous-infantry models=3 wounds=3
player "Old Jadé"
unit warboss type=cavalry wounds=3 leader
unit wolves type=cavalry models=8 standard
unit lobber type=war-machine wounds=4
start`

var (
	forms = []string{
		"move UNIT PLACE", "move UNIT PLACE", "move UNIT PLACE models=N", "move UNIT 36,24", "move defense-N PLAYER:route-a",
		"casualties UNIT N", "wound UNIT N", "heal UNIT N", "restore UNIT N", "destroy UNIT", "destroy defense-N",
		"exit UNIT", "exit UNIT", "exit UNIT edge=own", "mark UNIT STATE", "unmark UNIT STATE", "upgrade defense-N",
		"gain PLAYER treasure N", "spend PLAYER treasure", "roll defense for=PLAYER", "roll defense N for=PLAYER",
		"unit late-N owner=PLAYER type=swarm", "unit heir-N owner=PLAYER type=monster replaces=UNIT",
		`note a 6" charge # {p1}`, "end-turn", "end-turn", "undo",
	}
	endings = []string{"end-game", "concede PLAYER", "result Amber=N \"Old Jadé\"=N"}
	choices = [][]string{
		{"UNIT", "oldblood", "saurus", "kroxigor", "warboss", "wolves", "lobber", "late-1", "heir-1"},
		{"PLACE", "track", "convergence", "route-a", "route-b"},
		{"PLAYER", "Amber", `"Old Jadé"`},
		{"STATE", "fleeing", "standard-lost"},
		{"N", "1", "2", "3"},
	}
)

// line draws a line that is well formed, though it may be impossible.
func line(t *rapid.T, forms []string) string {
	text := rapid.SampledFrom(forms).Draw(t, "form")
	for _, choice := range choices {
		for strings.Contains(text, choice[0]) {
			text = strings.Replace(text, choice[0], rapid.SampledFrom(choice[1:]).Draw(t, choice[0]), 1)
		}
	}
	return text
}

// possibleLog draws a game that is still being played. The bare engine weeds out impossible lines.
func possibleLog(t *rapid.T) string {
	log, g := muster, ruletest.Given(t, muster)
	for range rapid.IntRange(20, 60).Draw(t, "lines") {
		text := line(t, forms)
		parsed, err := battlelog.Parse(text)
		must(t, err)
		if _, err := g.Referee.Decide(&g.History, parsed); err != nil {
			continue
		}
		if log += "\n" + text; !g.When(text).Board.Playing() {
			return log + "\nundo"
		}
	}
	return log
}

// played is a Skald whose game g1 was imported and then played on, mended and
// perhaps confirmed, one command at a time. Commands may be refused, as at a table.
func played(t *rapid.T) *skaldtest.Skald {
	s := skaldtest.New(t)
	actions := s.Import(possibleLog(t)).Actions
	for range rapid.IntRange(2, 5).Draw(t, "commands") {
		number := strconv.Itoa(rapid.IntRange(11, max(11, actions)).Draw(t, "action"))
		s.Run(rapid.SampledFrom([][]string{
			{"game", "amend", "g1", number, line(t, forms)}, {"game", "strike", "g1", number}, {"act", line(t, forms)},
		}).Draw(t, "command")...)
	}
	if rapid.Bool().Draw(t, "finished") {
		s.Run("act", line(t, endings))
		s.Must("game", "confirm", "g1")
	}
	return s
}

func TestARebuildEqualsTheLiveProjections(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := played(t)
		live := everything(s)
		s.Must("rebuild")
		same(t, live, everything(s))
	})
}

func TestExportThenImportGivesTheSameGame(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s, other := played(t), skaldtest.New(t)
		log := s.Must("game", "export", "g1")
		// The export leaves out what was undone or struck, so its actions have other numbers.
		same(t, s.Game("game", "show", "g1"), other.Import(log),
			cmpopts.IgnoreFields(view.Game{}, "Actions", "Confirmed"), cmpopts.IgnoreFields(view.ScoreLine{}, "Actions"))
		same(t, log, other.Must("game", "export", "g1"))
	})
}

func TestALineAndItsUndoChangeNothing(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := skaldtest.New(t)
		want := s.Import(possibleLog(t))
		for range 3 {
			if text := line(t, slices.Concat(endings, forms)); text != "undo" && s.Run("act", text).Status == 0 {
				want.Actions += 2
				same(t, want, s.Game("act", "undo"))
			}
		}
		same(t, want, s.Game("game", "show", "g1"))
	})
}

func TestAScoresLinesAddUpAndNameTheirCausesAtEveryTurn(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := played(t)
		var inForce []int
		for _, frame := range skaldtest.JSON[[]view.Frame](s, "game", "replay", "g1") {
			for _, action := range frame.Actions {
				inForce = append(inForce, action.Number)
			}
			for _, player := range frame.Game.Players {
				total := 0
				for _, line := range player.Lines {
					total += line.Points
					if len(line.Actions) == 0 || slices.ContainsFunc(line.Actions, func(n int) bool { return !slices.Contains(inForce, n) }) {
						t.Fatalf("%+v, but in force are %v", line, inForce)
					}
				}
				same(t, player.VP, total)
			}
		}
	})
}
