package wording

import (
	"strings"
	"testing"

	"skald/events"
	"skald/internal/view"
)

var game = &view.Game{
	Units: []view.Unit{
		{ID: "krox", Name: "Kroxigor", Owner: "Amber", Status: events.Active, Size: 3, Profile: 3, Models: 2, Wounds: 5, Place: new("Amber:route-a"), States: []string{"standard-lost"}, Flags: []string{"standard"}},
		{ID: "warboss", Owner: "Jade", Status: events.Exited, Edge: "far", Size: 1, Profile: 3, Models: 1, Wounds: 3},
	},
	Markers: []view.Marker{{ID: "Jade:charge-1", Status: events.Active, Holder: new("krox")}},
}

func TestAPieceInBothVoices(t *testing.T) {
	for want, details := range map[string]Details{
		"2/3 models, 1 hurt; route-a; standard-lost; standard; holds Jade:charge-1":      Typed.Unit(game, game.Units[0]),
		"2 of 3 models, 1 hurt; route a; standard lost; standard; holds Jade’s charge 1": Spoken.Unit(game, game.Units[0]),
		"3 wounds; exited, far edge":     Typed.Unit(game, game.Units[1]),
		"3 wounds; left by the far edge": Spoken.Unit(game, game.Units[1]),
		"held by krox":                   Typed.Marker(game, game.Markers[0]),
		"held by Kroxigor":               Spoken.Marker(game, game.Markers[0]),
	} {
		if got := strings.Join(details.List(), "; "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestALineInAPlayersWords(t *testing.T) {
	for line, want := range map[string]string{
		"move krox Jade:route-b models=2": "Kroxigor moved to Jade’s route b",
		"casualties krox 1 by=Jade":       "Kroxigor lost 1 model",
		"exit warboss edge=own":           "Warboss left the table by its own edge",
		"unmark krox standard-lost":       "Kroxigor: no longer standard lost",
		"take krox Jade:charge-1":         "Kroxigor took Jade’s charge 1",
		`gain "Onyx B" god-cards`:         "Onyx B gained god cards: 1",
		"roll nerve 6 2 for=krox":         "Nerve roll for Kroxigor: 6, 2",
		"note a=b, said nobody":           "“a=b, said nobody”",
		"end-turn":                        "The turn ended",
		"played 2026-03-01":               "Played on 2026-03-01",
		"dig krox":                        "Kroxigor: dig",
		"parley Amber":                    "parley Amber",
	} {
		if got := NamesOf(game).Action(line); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", line, got, want)
		}
	}
}

func TestClausesHaveNoFullStopBetweenThem(t *testing.T) {
	if got, want := Clauses([]string{"a guard. It never moves.", "Amber +5 VP", "It flees."}), "A guard. It never moves; Amber +5 VP; It flees."; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
