package game_test

import (
	"testing"

	"skald/internal/fault"
)

func TestPictureLinesAreSpelledOneWay(t *testing.T) {
	for line, want := range map[string]string{
		`Terrain WOOD 20,10.50 8X6 name="Dark Wood" facing=-30`: `terrain wood 20,10.5 8x6 facing=330 name="Dark Wood"`,
		`figure Orcs models=20 for=jade`:                        `figure Orcs for=Jade models=20`,
		`move GUARD 10,10 facing=360`:                           `move guard 10,10 facing=0`,
		`charge Guard WOLVES`:                                   `charge guard wolves`,
		`models guard 0`:                                        `models guard 0`,
		`erase arrows GUARD`:                                    `erase arrows guard`,
	} {
		playing(t, "figure guard for=Amber models=10", line).ThenSpelled(want)
	}
}

func TestAPictureLineThatCannotBeDrawnIsRefused(t *testing.T) {
	g := mustering(t, armies, "terrain hill 10,10 6x6 name=Knoll", "start", "figure guard for=Amber models=10", "destroy wolves")
	for line, code := range map[string]fault.Code{
		"terrain lava 10,10 6x6":     fault.UnknownName,
		"terrain wood 900,10 6x6":    fault.Impossible,
		"terrain wood 10,10 6x0":     fault.Malformed,
		"terrain wood 10,10 6,6":     fault.Malformed,
		"move guard 5,5 facing=361":  fault.Malformed,
		"move saurus 5,5 facing=nan": fault.Malformed,
		"figure Saurus for=Amber":    fault.Duplicate,
		"figure guard for=Jade":      fault.Duplicate,
		"figure orcs":                fault.Malformed,
		"charge guard guard":         fault.Malformed,
		"shoot guard wolves":         fault.Impossible,
		"models guard 11":            fault.Malformed,
		"casualties guard 1":         fault.UnknownName,
		"erase saurus":               fault.Impossible,
	} {
		g.Refuses(code, line)
	}
	g.When("erase knoll").Refuses(fault.UnknownName, "erase knoll")
}
