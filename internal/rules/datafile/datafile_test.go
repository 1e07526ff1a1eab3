package datafile_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/internal/fault"
	"skald/internal/rules/datafile"
)

type settings struct {
	Name   string     `yaml:"name"`
	Rounds int        `yaml:"rounds"`
	Size   [2]float64 `yaml:"size"`
	Teams  bool       `yaml:"teams"`
	Setup  []string   `yaml:"setup"`
	Inner  *settings  `yaml:"inner"`
}

func decode(text string, target any) error {
	site, err := datafile.Parse("f.yaml", text)
	if err != nil {
		return err
	}
	site.Decode(target)
	return site.Err()
}

func TestDecodeFillsInEveryKindOfValue(t *testing.T) {
	var got settings
	err := decode("name: no\r\nrounds: -6\r\nsize: [72, 4.5]\r\nteams: true\r\nsetup: [a, 1]\r\ninner: {name: b, rounds: }", &got)
	want := settings{"no", -6, [2]float64{72, 4.5}, true, []string{"a", "1"}, &settings{Name: "b"}}
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%v\n%s", err, diff)
	}
}

func TestAMapKeepsTheFilesOrder(t *testing.T) {
	var got datafile.Map[int]
	if err := decode("{c: 1, a: 2, b: 3}", &got); err != nil || !slices.Equal(got.Names(), []string{"c", "a", "b"}) || *got.Get("a") != 2 {
		t.Errorf("%v (%v)", got.Names(), err)
	}
}

func TestWhatYAMLWouldLetPassIsRefusedAtItsLine(t *testing.T) {
	for second, want := range map[string]fault.Code{
		"rounds: 1.9":       fault.Malformed,
		"rounds: 010":       fault.Malformed,
		"size: [1]":         fault.Malformed,
		"size: [.inf, 1]":   fault.Malformed,
		"teams: 3":          fault.Malformed,
		"setup: a":          fault.Malformed,
		"setup: [{a: b}]":   fault.Malformed,
		`setup: ["\e[2J"]`:  fault.Malformed,
		"name: again":       fault.Malformed,
		"setup: [&a b, *a]": fault.Malformed,
		"---\nname: b":      fault.Malformed,
		"rounds: a: b":      fault.Malformed,
		"ronds: 6":          fault.UnknownName,

		"setup: " + strings.Repeat("[", 20) + strings.Repeat("]", 20): fault.TooLarge,
	} {
		if err := decode("name: a\n"+second, &settings{}); fault.CodeOf(err) != want || !strings.HasPrefix(err.Error(), "f.yaml:2: ") {
			t.Errorf("%s: %v, want %s", second, err, want)
		}
	}
}

func TestFilesThatHoldNoSettingsOrTooMuch(t *testing.T) {
	for text, want := range map[string]fault.Code{
		"": fault.Malformed, "- a": fault.Malformed, strings.Repeat("[", 200_000): fault.Malformed,
		"name: " + strings.Repeat("x", datafile.MaxSize): fault.TooLarge,
	} {
		if err := decode(text, &settings{}); fault.CodeOf(err) != want {
			t.Errorf("%.20s: %v, want %s", text, err, want)
		}
	}
}

func TestEveryFaultIsReportedOnceInTheOrderOfTheLines(t *testing.T) {
	site, _ := datafile.Parse("f.yaml", "size: [1, 2]\nrounds: six\nteems: true")
	site.Decode(&settings{})
	site.Decode(&settings{})
	site.Need("name", "size")
	want := `f.yaml:1: "name" is missing. Add it.
f.yaml:2: "six" does not fit here. Write a whole number.
f.yaml:3: no setting is called "teems". Did you mean "teams"?`
	if diff := cmp.Diff(want, fmt.Sprint(site.Err())); diff != "" {
		t.Error(diff)
	}
}

func TestMergeAddsToTopListsAndReplacesTheRest(t *testing.T) {
	under, _ := datafile.Parse("under.yaml", "{name: a, rounds: 5, teams: true, setup: [a], inner: {name: a, setup: [a]}}")
	over, _ := datafile.Parse("over.yaml", "{rounds: 6, setup: [b], inner: {setup: [b]}}")
	var merged, untouched settings
	datafile.Merge(under.Inherited("name"), over).Decode(&merged)
	want := settings{Rounds: 6, Teams: true, Setup: []string{"a", "b"}, Inner: &settings{Name: "a", Setup: []string{"b"}}}
	if diff := cmp.Diff(want, merged); diff != "" {
		t.Error(diff)
	}
	if under.Decode(&untouched); untouched.Name != "a" || untouched.Rounds != 5 {
		t.Errorf("the lower file became %+v", untouched)
	}
}
