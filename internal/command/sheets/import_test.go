package sheets_test

import (
	"reflect"
	"slices"
	"testing"

	"skald/campaign"
	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/play"
	"skald/internal/command/sheets"
	"skald/internal/files"
	"skald/internal/files/results"
	"skald/internal/files/sheet"
	"skald/internal/view"
)

func row(first, second string, scores ...int) sheets.Row {
	return sheets.Row{Line: 2, Players: [2]string{first, second}, Scores: [2]int(scores), Date: "2025-12-20"}
}

func TestAGuestLeavesAndComesBackAsAGuest(t *testing.T) {
	const file = "format: 1\nname: Club"
	log := campaign.Log{Text: "scenario plain\nplayer Amber\nplayer Coral guest\nstart\nresult Amber=1 Coral=2"}
	home := clubtest.New(t, file).Given(play.Import{Log: log})
	games, _ := view.Games(home.Loaded)
	data, _ := results.Games(games, nil).CSV()
	rows, _, err := results.Read(files.File{Name: "results.csv", Data: data}, sheet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []clubtest.Club{home, clubtest.New(t, file)} {
		s, _ := c.Given(sheets.Import{Rows: rows}, sheets.Import{Rows: rows}).Season()
		if len(c.Players) != 4 || c.Games != 1 || !slices.Equal(s.Result("g1").Winners(), []events.PlayerID{"guest1"}) {
			t.Errorf("%d players and %d games from %s", len(c.Players), c.Games, data)
		}
	}
}

func TestAFullStopMakesNoNewPlayer(t *testing.T) {
	c := clubtest.New(t, "format: 1\nname: Club")
	outcome := c.When(sheets.Import{Rows: []sheets.Row{row("Onyx.", "Coral.", 1, 2), row("Coral", "Jade", 3, 4)}})
	if outcome.Err != nil || len(c.Players) != 5 || c.Players[4].Name != "Coral" || len(outcome.Decision.Warnings) != 2 {
		t.Errorf("the players are %v, with the warnings %q (%v)", c.Players, outcome.Decision.Warnings, outcome.Err)
	}
}

func TestARowThatCorrectsAGameLeavesItsStakeAndItsClaims(t *testing.T) {
	c := clubtest.New(t, "format: 1\nname: Club\nmap: {grid: [ford hill]}\nclaims: {painted: {says: Painted, made: in-game}}")
	c.Given(play.ReportResult{Line: "Amber=1 Jade=2", Played: "2025-12-20", Stake: "ford", Claims: []string{"Jade:painted"}})
	s, _ := c.Given(sheets.Import{Rows: []sheets.Row{row("Amber", "Jade", 3, 2)}, Changed: sheets.Correct}).Season()
	if r := s.Result("g1"); r.Revision != 2 || r.Stake != "ford" || r.Seat("p2").Counters["painted"] != 1 {
		t.Errorf("it is now %+v", r)
	}
}

func TestAnExportBringsBackWhatIsPaidBesideTheTotals(t *testing.T) {
	const file = "format: 1\nname: Club\nclaims: {painted: {says: Painted, made: in-game}}\n" +
		"rules: [{rule: Painted, at: game, pays: {glory: \"me.claimed('painted')\"}}]"
	const muster = "\nplayer Amber\nplayer Jade\nstart\n"
	home := clubtest.New(t, file).Given(
		play.Import{Log: campaign.Log{Text: "scenario lustria/locating-the-crater" + muster + "gain Jade treasure 2\nresult Amber=9 Jade=1"}},
		play.Import{Log: campaign.Log{Text: "scenario warmachine/four-quarters" + muster + "gain Amber painted 1\nresult Amber=9 Jade=1 Amber:cp=0 Jade:cp=3"}})
	games, _ := view.GamesInBrief(home.Loaded)
	data, _ := results.Games(games, nil).CSV()
	rows, _, err := results.Read(files.File{Name: "results.csv", Data: data}, sheet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	want, _ := view.Standings(home.Loaded)
	for _, c := range []clubtest.Club{home, clubtest.New(t, file)} {
		s, _ := c.Given(sheets.Import{Rows: rows}, sheets.Import{Rows: rows}).Season()
		if got, _ := view.Standings(c.Loaded); !reflect.DeepEqual(want, got) || s.Result("g2").Seat("p2").CP != 3 {
			t.Errorf("the standings are %+v, not %+v, from %s", got, want, data)
		}
	}
}

func TestARowThatCorrectsAGameLeavesItsTreasure(t *testing.T) {
	log := "scenario lustria/locating-the-crater\nplayed 2025-12-20\nplayer Amber\nplayer Jade\nstart\ngain Jade treasure 2\nresult Amber=9 Jade=1"
	c := clubtest.New(t, "format: 1\nname: Club").Given(play.Import{Log: campaign.Log{Text: log}})
	s, _ := c.Given(sheets.Import{Rows: []sheets.Row{row("Amber", "Jade", 19, 1)}, Changed: sheets.Correct}).Season()
	if s.Result("g1").Revision != 2 || s.Balance("p2", "loot") != 2 {
		t.Errorf("Jade has %d Loot from %+v", s.Balance("p2", "loot"), s.Result("g1"))
	}
}

func TestSpacingThatNobodySeesMakesNoNewPlayer(t *testing.T) {
	rows := []sheets.Row{row("Old  Guard", "Jade\u200b", 1, 2), row("Old Guard", "Onyx", 3, 4)}
	if c := clubtest.New(t, "format: 1\nname: Club").Given(sheets.Import{Rows: rows}); len(c.Players) != 5 || c.Players[4].Name != "Old Guard" {
		t.Errorf("the players are %v", c.Players)
	}
}
