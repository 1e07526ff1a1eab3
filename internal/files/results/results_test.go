package results_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/internal/command/sheets"
	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/files/results"
	"skald/internal/files/sheet"
)

func read(content string) ([]sheets.Row, []string, error) {
	return results.Read(files.File{Name: "f", Data: []byte(content)}, sheet.Options{})
}

const league = `Winter league
Game Number;Player A;Player_2_ID;VP 1;Player2 Score;Played;Tournament;Mission;Winner;Result;Notes
1,0;Amber;0001;30;45;15.03.2026;Open;Domination;;Decisive victory;x
Final;Amber;Jade;20;20;01.04.2026;;;JADE;;
2;Amber;Jade;9;8;;;;-;friendly draw;
2;Amber;Jade;1;1;;;;1;massacre;
3;Amber;Jade;;;to be arranged;;;;;
3;Onyx;BYE;;;;;;;;
3;Amber;Jade;1;2;;;;;unconfirmed victory;
;Total;;60;74;;;;;;
`

func TestRowsBecomeGamesAndWhatIsPassedOverIsSaid(t *testing.T) {
	games, warnings, err := read(league)
	pair := [2]string{"Amber", "Jade"}
	if diff := cmp.Diff([]sheets.Row{
		{Line: 3, Players: [2]string{"Amber", "0001"}, Scores: [2]int{30, 45}, Date: "2026-03-15", Round: "1", Event: "Open", Scenario: "Domination", Decisive: true},
		{Line: 4, Players: pair, Scores: [2]int{20, 20}, Date: "2026-04-01", Round: "Final", Winner: "Jade"},
		{Line: 5, Players: pair, Scores: [2]int{9, 8}, Round: "2", Drawn: true, Friendly: true},
		{Line: 6, Players: pair, Scores: [2]int{1, 1}, Round: "2", Winner: "Amber"},
	}, games); diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	if diff := cmp.Diff([]string{
		`f:6: the result "massacre" means nothing to Skald, so the scores decide. It knows "decisive", "victory" and "draw".`,
		"f:7: skipped, since it has no scores.", "f:8: skipped, since it is a bye.",
		"f:9: skipped, since the game is not confirmed.", "f:10: skipped, since it holds totals.",
	}, warnings); diff != "" {
		t.Error(diff)
	}
}

func TestABadRowIsRefusedAtItsLine(t *testing.T) {
	for row, says := range map[string]string{
		"Amber,amber,1,2":          "against themselves",
		",Jade,1,2":                "player1 is missing",
		"Amber,Jade,1,":            "score2 is empty",
		"Amber,Jade,n/a,2":         `"n/a" will not do for score1`,
		"Amber,Jade,1.5,2":         `"1.5" will not do for score1`,
		"Amber,Jade,1,2,Onyx":      "is neither",
		"Amber,Jade,1,2,Jade,draw": "both a draw and a win",
	} {
		_, _, err := read("p1,p2,score1,score2,winner,result\nOnyx,Pearl,1,2\n" + row + "\n")
		if err == nil || !strings.HasPrefix(err.Error(), "f:3: ") || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %s", row, err, says)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(league)
	f.Add("p1,p2,vp1,vp2,date\n\"Amber\",'=Jade,\"1,200\",3e1,Mar 3rd 2026 7:00\n")
	f.Fuzz(func(t *testing.T, content string) {
		games, _, err := read(content)
		if fault.CodeOf(err) == fault.Internal {
			t.Fatalf("no refusal: %v", err)
		}
		for _, g := range games {
			if g.Players[0] == "" || g.Players[1] == "" || min(g.Scores[0], g.Scores[1]) < 0 || g.Date != "" && len(g.Date) != len("2026-03-08") {
				t.Fatalf("read %+v", g)
			}
		}
	})
}
