package sheets_test

import (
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
