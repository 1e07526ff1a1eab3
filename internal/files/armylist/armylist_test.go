package armylist_test

import (
	"archive/zip"
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"skald/internal/fault"
	"skald/internal/files"
	"skald/internal/files/armylist"
	"skald/internal/files/sheet"
	"skald/internal/fuzztest"
)

func read(content string) (*armylist.List, error) {
	return armylist.Read(files.File{Name: "f", Data: []byte(content)}, sheet.Options{})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fixture(name string) string { return string(must(os.ReadFile("testdata/" + name))) }

// zipped takes names and contents by turns.
func zipped(entries ...string) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for i := 0; i < len(entries); i += 2 {
		must(must(w.Create(entries[i])).Write([]byte(entries[i+1])))
	}
	return must(&out, w.Close()).String()
}

const (
	hostLines = `unit old-two-tooth type=monster wounds=7 cost=320 leader name="Old ""Two-Tooth"""
unit spears type=infantry models=20 cost=170.5 standard name=Spears
unit spears-2 type=cavalry models=5 wounds=2 cost=100 name=Spears
unit warlord cost=90 character name=Warlord
unit bolt-thrower type=war-machine cost=70 name="Bolt Thrower"
`
	armySheet = "Onyx's guard;;;;;\nUnit;Size;Wounds;Pts;Type;Flags\nCaptain;1;12+4;60,5;Infantry;General\nSub-total;;;60,5;;\nGuard;10;;1.100;War beast;standard\nTotal;11;;1.200;;\n"
	typed     = "# My army\nunit Saurus models=20 cost=220 dice=2 standard\nUNIT oldblood wounds=3 name=\"Old Blood\"\n"
)

var hostWarnings = []string{`"Campaign rules" is no unit`, "include 4 from", "type of the mount", `"Bolt Thrower" has a crew`, "no wounds for warlord, bolt-thrower", "no type for warlord"}

func TestEachFormatGivesItsUnitsAndSaysWhatItGuessed(t *testing.T) {
	workbook := must(sheet.Sheet{Name: "Army", Header: []string{"Unit name", "Points"}, Rows: [][]sheet.Value{{sheet.Text("Ogres"), sheet.Number(90)}}}.Workbook())
	for format, c := range map[string]struct {
		content, name string
		points        float64
		lines         string
		warnings      []string
	}{
		"ros":  {fixture("host.ros"), "Amber's host", 760.5, hostLines, hostWarnings},
		"rosz": {zipped("a/", "", "a/host.ros", fixture("host.ros"), "__MACOSX/._host.ros", "x"), "Amber's host", 760.5, hostLines, hostWarnings},
		"New Recruit": {fixture("recruit.json"), "2000", 180, "unit trolls type=monstrous-infantry models=4 wounds=3 cost=180 leader name=Trolls\n",
			[]string{"total as 200 points, but what it lists adds up to 180"}},
		"Old World Builder": {fixture("builder.json"), "Jade's raid", 475,
			"unit seer cost=185 leader name=Seer\nunit archers models=12 cost=241 standard name=Archers\nunit keepers models=5 cost=49 name=Keepers\n",
			[]string{"saves no total", "no wounds for all 3 units", "no type for all 3 units"}},
		"CSV": {armySheet, "Onyx's guard", 1160.5,
			"unit captain type=infantry wounds=16 cost=60.5 leader name=Captain\nunit guard type=war-beast models=10 cost=1100 standard name=Guard\n",
			[]string{"total as 1200 points", "no wounds for guard"}},
		"xlsx":       {string(workbook), "", 90, "unit ogres cost=90 name=Ogres\n", []string{"No column is headed models", "no wounds", "no type", "no general"}},
		"unit lines": {typed, "", 220, strings.TrimPrefix(typed, "# My army\n"), nil},
	} {
		t.Run(format, func(t *testing.T) {
			list, err := read(c.content)
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(c.lines, list.Lines); diff != "" || list.Name != c.name || list.Points != c.points {
				t.Errorf("got %q for %v points\n%s", list.Name, list.Points, diff)
			}
			if len(list.Warnings) != len(c.warnings) {
				t.Fatalf("the warnings are %q", list.Warnings)
			}
			for i, want := range c.warnings {
				if !strings.Contains(list.Warnings[i], want) {
					t.Errorf("the warning %q lacks %q", list.Warnings[i], want)
				}
			}
		})
	}
}

func TestOldWorldBuilderChargesAsItsOwnPageDoes(t *testing.T) {
	const mount = `"points": 100, "mounts": [{"points": 40, "active": true, "requiredMagicItem": "Bridle of Storms"}]`
	const prices = `"points": 10, "minimum": 10, "armyComposition": {"raiders": {"points": 12, "minimum": 5}, "elves": {"points": 20}, "host": {}}`
	for entry, want := range map[string]float64{
		`"points": 50, "command": [{"points": 5, "active": true}], "options": [{"name_en": "Detachment"}]`:                 55,
		`"points": 50, "command": [{"points": 5, "active": true}], "options": [{"name_en": "Detachment", "active": true}]`: 50,
		mount: 100,
		mount + `, "items": [{"selected": [{"name_en": "bridle of storms", "points": 15}]}]`: 155,
		prices:                                       60,
		prices + `, "strength": 8`:                   96,
		prices + `, "army": "elves"`:                 200,
		prices + `, "army": "host"`:                  100,
		`"points": 10, "armyComposition": "raiders"`: 10,
	} {
		list, err := read(`{"army": "host", "armyComposition": "raiders", "core": [{"name_en": "Riders", ` + entry + `}]}`)
		if err != nil || list.Points != want {
			t.Errorf("%s: got %+v, %v; want %v points", entry, list, err, want)
		}
	}
}

func TestBadListsAreRefused(t *testing.T) {
	host, builder := fixture("host.ros"), fixture("builder.json")
	for _, c := range []struct {
		content string
		code    fault.Code
		says    string
	}{
		{host[:len(host)/2], fault.Malformed, "cut off"},
		{builder[:len(builder)/2], fault.Malformed, "cut off"},
		{zipped("host.ros", host)[:500], fault.Malformed, "cut off"},
		{zipped("a.ros", host, "b.ros", host), fault.Malformed, "holds 2 files"},
		{zipped("a.ros", strings.Repeat(" ", files.MaxUnpacked+1)), fault.TooLarge, "unpacks"},
		{"<roster>" + strings.Repeat("<forces><force>", 100), fault.TooLarge, "nests"},
		{"<roster>" + strings.Repeat("<a/>", 300_000), fault.TooLarge, "elements"},
		{"<roster " + strings.Repeat(`a="" `, 20_000) + "/>", fault.TooLarge, "attributes"},
		{strings.Repeat("unit a\n", 2000), fault.TooLarge, "1000 units"},
		{`{"core":` + strings.Repeat("[", 1000), fault.TooLarge, "nests"},
		{`{` + strings.Repeat(`"a":0,`, 200_000) + `"core":[]}`, fault.TooLarge, "elements"},
		{`{"core":[` + strings.Repeat(`{"options":[`+strings.Repeat("null,", 300)+`{}]},`, 300) + "{}]}", fault.TooLarge, "entries"},
		{"<roster><forces><force><selections>" + strings.Repeat("<selection/>", 50_000), fault.TooLarge, "entries"},
		{`<!DOCTYPE r [<!ENTITY a "b">]><roster name="&a;"/>`, fault.Malformed, "XML is broken"},
		{"<catalogue/>", fault.Malformed, "this catalogue is not an army list"},
		{"<!DOCTYPE html><p>", fault.Malformed, "this web page is not an army list"},
		{`{"format": 1}`, fault.Malformed, "this JSON is not an army list"},
		{"<roster/>", fault.Malformed, "no units"},
		{`{"core": [{"name_en": "Horde", "strength": 1e99}]}`, fault.Malformed, "no game can hold"},
		{"id,name\na,One\nA,Two\n", fault.Duplicate, "f:3: two units have the id"},
		{"name,models\nGuard,0\n", fault.Malformed, `f:2: "0" will not do for models`},
		{"unit a\nunit b\nunti c\n", fault.Malformed, "f:3:"},
	} {
		if _, err := read(c.content); fault.CodeOf(err) != c.code || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%.40q: got %v, want %s: %s", c.content, err, c.code, c.says)
		}
	}
}

// Whatever is read must come out as lines that read back as the same units.
func FuzzRead(f *testing.F) {
	for _, content := range []string{fixture("host.ros"), fixture("recruit.json"), fixture("builder.json"), zipped("a.ros", fixture("host.ros")), armySheet, typed, pasted} {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		fuzztest.Cap(t)
		list, err := read(content)
		if fault.CodeOf(err) == fault.Internal {
			t.Fatalf("no refusal: %v", err)
		}
		if err != nil {
			return
		}
		again, err := read(list.Lines)
		if err != nil {
			t.Fatalf("%v in\n%s", err, list.Lines)
		}
		if diff := cmp.Diff(list.Units, again.Units); diff != "" {
			t.Fatal(diff)
		}
	})
}
