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
	"skald/internal/fuzztest"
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
		{Line: 7, Kind: sheets.Unplayed, Players: pair, Round: "3"},
		{Line: 9, Kind: sheets.Unplayed, Players: pair, Round: "3"},
	}, games); diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
	if diff := cmp.Diff([]string{
		`f:6: the result "massacre" means nothing to Skald, so the scores decide.`,
		"f:7: skipped, since it has no scores.", "f:9: skipped, since the game is not confirmed.",
		"f:10: skipped, since it holds totals.", "f:8: skipped, since the round of this bye is still to come.",
	}, warnings); diff != "" {
		t.Error(diff)
	}
}

func TestABadRowIsRefusedAtItsLine(t *testing.T) {
	for row, says := range map[string]string{
		"Amber,amber,1,2":               "against themselves",
		",Jade,1,2":                     "player1 is missing",
		"Amber,Jade,1,":                 "score2 is empty",
		"Amber,Jade,n/a,2":              `"n/a" will not do for score1`,
		"Amber,Jade,1.5,2":              `"1.5" will not do for score1`,
		"Amber,Jade,1,2,,Onyx wins":     "is neither",
		"Amber,Jade,1,2,Jade,Amber won": "Correct one of them",
		"Amber,Jade,0,0,,forfeit":       "who forfeited",
		"Amber,Jade,1,2,,Onyx":          "is neither",
		"Amber,Jade,1,2,Onyx":           "is neither",
		"Amber,Jade,1,2,Jade,draw":      "both a draw and a win",
	} {
		_, _, err := read("p1,p2,score1,score2,winner,result\nOnyx,Pearl,1,2\n" + row + "\n")
		if err == nil || !strings.HasPrefix(err.Error(), "f:3: ") || !strings.Contains(err.Error(), says) {
			t.Errorf("%s: got %v, want %s", row, err, says)
		}
	}
}

func TestAResultCountsAsItSays(t *testing.T) {
	const first, second = "Void Walker", "Void"
	for cells, want := range map[string]sheets.Row{
		"1,2,Void Walker":              {Winner: first},
		"2,1,void wins":                {Winner: second},
		"1,2,Void lost to Void Walker": {Winner: first},
		"1,2,Player 1 won":             {Winner: first},
		"2,1,0-1":                      {Winner: second},
		"2,1,Away win":                 {Winner: second},
		"0,0,moved to April":           {Kind: sheets.Unplayed},
		"2,1,Loss":                     {Winner: second},
		"1,2,victory":                  {},
		"0,0,draw":                     {Drawn: true},
		"20,0,Forfeit":                 {Kind: sheets.Forfeit, Winner: first},
		",,Void forfeits":              {Kind: sheets.Forfeit, Winner: first},
		",,Void wins by forfeit":       {Kind: sheets.Forfeit, Winner: second},
		"0,0,double forfeit":           {Kind: sheets.Forfeit},
		"0,0,Postponed":                {Kind: sheets.Unplayed},
		"3,1,not played":               {Kind: sheets.Unplayed},
		"P,P,TBD":                      {Kind: sheets.Unplayed},
		"postponed,,":                  {Kind: sheets.Unplayed},
		"0,0,":                         {Kind: sheets.Unplayed},
	} {
		rows, _, err := read("round,p1,p2,score1,score2,result\n1," + first + "," + second + "," + cells + "\n")
		if err != nil || len(rows) != 1 || rows[0].Kind != want.Kind || rows[0].Winner != want.Winner || rows[0].Drawn != want.Drawn {
			t.Errorf("%s: got %+v, %v", cells, rows, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(league)
	f.Add("p1,p2,vp1,vp2,date\n\"Amber\",'=Jade,\"1,200\",3e1,Mar 3rd 2026 7:00\n")
	f.Fuzz(func(t *testing.T, content string) {
		fuzztest.Cap(t)
		games, _, err := read(content)
		if fault.CodeOf(err) == fault.Internal {
			t.Fatalf("no refusal: %v", err)
		}
		for _, g := range games {
			if g.Players[0] == "" || g.Players[1] == "" && g.Kind != sheets.Bye || min(g.Scores[0], g.Scores[1]) < 0 || g.Date != "" && len(g.Date) != len("2026-03-08") {
				t.Fatalf("read %+v", g)
			}
		}
	})
}
