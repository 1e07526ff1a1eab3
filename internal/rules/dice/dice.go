// Package dice is a scenario's dice tables: which faces a roll needs, and what they mean.
package dice

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/datafile"
)

const (
	largestDie = 100
	// MostFaces bounds a roll whose results keep calling for another die.
	MostFaces = 50
)

// Source rolls a die with so many sides.
type Source func(sides int) int

// Table is something that a scenario has players roll on.
type Table struct {
	Name string               `yaml:"name" doc:"What people call it."`
	Says string               `yaml:"says" doc:"When it is rolled, and by whom."`
	Keys datafile.Map[string] `yaml:"keys" doc:"The keys that its line needs, each naming a player, a unit or a kind of place. The roll is for the first."`
	Chart
}

// Chart is a die and the meaning of its faces.
type Chart struct {
	Die     int      `yaml:"die" doc:"The number of sides."`
	Results []Result `yaml:"results" doc:"What the faces mean."`
}

// Result is a row of a chart.
type Result struct {
	Faces   Faces  `yaml:"faces" doc:"A face, or a range such as 2-4."`
	Name    string `yaml:"name" doc:"What it is called."`
	Says    string `yaml:"says" doc:"What it does."`
	Upgrade string `yaml:"upgrade" doc:"What an upgrade does to the marker that it puts down."`
	Then    *Chart `yaml:"then" doc:"A further die, whose result stands in its place."`
	Again   bool   `yaml:"again" doc:"Roll again until another result comes up; this one qualifies that."`
}

// Faces is a range of a die's faces.
type Faces struct{ From, To int }

// UnmarshalText reads "4" or "2-4".
func (f *Faces) UnmarshalText(text []byte) error {
	from, to, _ := strings.Cut(strings.ReplaceAll(string(text), "–", "-"), "-")
	f.From, _ = strconv.Atoi(from)
	f.To, _ = strconv.Atoi(cmp.Or(to, from))
	if f.From < 1 || f.To < f.From {
		return fault.New(fault.Malformed, "%s is no range of faces", fault.Quote(string(text))).Try("Write 4, or 2-4.")
	}
	return nil
}

// Has reports whether a face is in the range.
func (f Faces) Has(face int) bool { return f.From <= face && face <= f.To }

func (f Faces) String() string {
	if f.From == f.To {
		return strconv.Itoa(f.From)
	}
	return strconv.Itoa(f.From) + "-" + strconv.Itoa(f.To)
}

// Check records the chart's faults.
func (c *Chart) Check(site datafile.Site) {
	if c.Die < 2 || c.Die > largestDie {
		site.Key("die").Faultf("Write die: 6 for a D6.", "a die has from 2 to %d sides", largestDie)
		return
	}
	for i, result := range c.Results {
		at := site.Key("results").Index(i)
		at.Need("faces", "name")
		overlaps := func(earlier Result) bool {
			return earlier.Faces.From <= result.Faces.To && result.Faces.From <= earlier.Faces.To
		}
		if result.Faces.To > c.Die || slices.ContainsFunc(c.Results[:i], overlaps) {
			at.Faultf("Give each face one result at most.", "the faces %s are not on a D%d, or have a result already", result.Faces, c.Die)
		}
		if result.Then != nil {
			result.Then.Check(at.Key("then"))
		}
	}
}

// Result returns the row for a face, or nil.
func (c *Chart) Result(face int) *Result {
	if i := slices.IndexFunc(c.Results, func(r Result) bool { return r.Faces.Has(face) }); i >= 0 {
		return &c.Results[i]
	}
	return nil
}

// Named returns the row with a name, from this chart or a further one, or nil.
func (c *Chart) Named(name string) *Result {
	for i, result := range c.Results {
		if result.Name == name {
			return &c.Results[i]
		}
		if result.Then != nil && result.Then.Named(name) != nil {
			return result.Then.Named(name)
		}
	}
	return nil
}

// Roll works out what typed faces mean. With none, it rolls its own.
func (c *Chart) Roll(typed []int, source Source) (events.Rolled, error) {
	rolled := events.Rolled{Faces: typed, Tracker: len(typed) == 0}
	var qualifier *Result
	for chart, used := c, 0; ; used++ {
		if rolled.Tracker && used < MostFaces {
			rolled.Faces = append(rolled.Faces, source(chart.Die))
		}
		if used == len(rolled.Faces) {
			return rolled, fault.New(fault.Malformed, "a %d calls for a further roll, of a D%d", rolled.Faces[used-1], chart.Die).
				Try("Write that face after it.")
		}
		face := rolled.Faces[used]
		if face > chart.Die {
			return rolled, fault.New(fault.Impossible, "a D%d has no face %d", chart.Die, face).
				Try("Write a face from 1 to %d.", chart.Die)
		}
		switch result := chart.Result(face); {
		case result != nil && result.Again:
			qualifier = result
		case result != nil && result.Then != nil:
			chart = result.Then
		case used+1 < len(rolled.Faces):
			return rolled, fault.New(fault.Malformed, "%d is a face too many", rolled.Faces[used+1]).
				Try("Give each roll a line of its own.")
		default:
			rolled.Result, rolled.Says = describe(result, qualifier)
			return rolled, nil
		}
	}
}

func describe(result, qualifier *Result) (name, says string) {
	switch {
	case result == nil:
		return "", ""
	case qualifier == nil:
		return result.Name, result.Says
	}
	return result.Name + ", " + qualifier.Name, strings.TrimSpace(result.Says + " " + qualifier.Says)
}
