package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"skald/internal/fault"
	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
	"skald/internal/rules/formula"
	"skald/internal/rules/names"
)

// Table is something that a player rolls on between games.
type Table struct {
	Name    string        `yaml:"name" doc:"What a roll on it is called."`
	For     string        `yaml:"for" case:"any" doc:"What it is rolled for: a player (the default), a unit or a land."`
	Dice    int           `yaml:"dice" doc:"How many are added up: one unless given."`
	Die     int           `yaml:"die" doc:"The sides of each: six unless given."`
	Digits  bool          `yaml:"digits" doc:"With true, two dice are read as tens and units."`
	Results []TableResult `yaml:"results" doc:"What each total does."`
}

// TableResult is a row of a [Table].
type TableResult struct {
	Total dice.Faces `yaml:"total" doc:"A total, or a range such as 2-4."`
	Name  string     `yaml:"name" doc:"What it is called."`
	Says  string     `yaml:"says" doc:"What it means, as players are told."`
	Effects

	// Rule gives the effects.
	Rule *Rule
}

const mostDice, largestDie = 10, 100

// Result returns the row that some faces come to, or nil if the table's dice cannot show them.
func (t *Table) Result(faces []int) *TableResult {
	if len(faces) != t.Dice || slices.Min(faces) < 1 || slices.Max(faces) > t.Die {
		return nil
	}
	total := 0
	for _, face := range faces {
		if t.Digits {
			total *= 10
		}
		total += face
	}
	return t.rowFor(total)
}

func (t *Table) rowFor(total int) *TableResult {
	if i := slices.IndexFunc(t.Results, func(row TableResult) bool { return row.Total.Has(total) }); i >= 0 {
		return &t.Results[i]
	}
	return nil
}

// Roll checks the faces that were typed. With none, it rolls its own.
func (t *Table) Roll(typed []int, source dice.Source) ([]int, error) {
	faces := typed
	for len(typed) == 0 && len(faces) < t.Dice {
		faces = append(faces, source(t.Die))
	}
	if t.Result(faces) == nil {
		return nil, fault.New(fault.Impossible, "%dD%d cannot show %s", t.Dice, t.Die, SpellFaces(faces)).
			Try("Give the face of each die, or none to have Skald roll.")
	}
	return faces, nil
}

// Tell words a roll whose faces fit: "Injury roll of 2 and 4: Limp".
func (t *Table) Tell(faces []int) string {
	return fmt.Sprintf("%s of %s: %s", t.Name, SpellFaces(faces), t.Result(faces).Name)
}

// SpellFaces lists some dice: "2 and 4".
func SpellFaces(faces []int) string {
	words := make([]string, len(faces))
	for i, face := range faces {
		words[i] = strconv.Itoa(face)
	}
	return names.And(words)
}

// totals lists all that the dice can come to.
func (t *Table) totals() (totals []int) {
	if !t.Digits {
		for total := t.Dice; total <= t.Dice*t.Die; total++ {
			totals = append(totals, total)
		}
		return totals
	}
	for i := range t.Die * t.Die {
		totals = append(totals, 10*(i/t.Die+1)+i%t.Die+1)
	}
	return totals
}

func (c checker) tables(site datafile.Site) {
	for id, table := range c.Tables.All() {
		at := site.Key(id)
		at.Need("results")
		checkWord(at, "table", id, nil)
		checkName(at.Key("name"), "a table's name", table.Name)
		at.Key("for").OneOf("thing to roll for", table.For, sortedKeys(targets))
		for i := range table.Results {
			row := at.Key("results").Index(i)
			row.Need("total", "name")
			checkName(row.Key("name"), "a result's name", table.Results[i].Name)
		}
		c.table(at, id, table)
	}
}

// table checks what the general form shares with the short one.
func (c checker) table(site datafile.Site, id string, t *Table) {
	site.Key("dice").Within(t.Dice, 1, mostDice)
	site.Key("die").Within(t.Die, 2, largestDie)
	if t.Digits {
		t.Dice = cmp.Or(t.Dice, 2)
	}
	t.Name = cmp.Or(t.Name, Spaced(id)+" roll")
	t.For = cmp.Or(t.For, ForPlayer)
	t.Dice = cmp.Or(t.Dice, 1)
	t.Die = cmp.Or(t.Die, 6)
	scope, known := targets[t.For]
	if !known || t.Dice < 1 || t.Dice > mostDice || t.Die < 2 || t.Die > largestDie {
		return
	}
	if t.Digits && (t.Dice != 2 || t.Die > 9) {
		site.Key("digits").Faultf("Use two dice of up to nine sides.", "%dD%d cannot be read as tens and units", t.Dice, t.Die)
		return
	}
	scope.Dice = true
	for i := range t.Results {
		row, at := &t.Results[i], site.Key("results").Index(i)
		c.effects(at, &row.Effects, scope)
		row.Rule = &Rule{Rule: formula.Wording(row.Name), Effects: row.Effects, Key: "table:" + id}
		overlaps := func(earlier TableResult) bool {
			return earlier.Total.Has(row.Total.From) || row.Total.Has(earlier.Total.From)
		}
		if j := slices.IndexFunc(t.Results[:i], overlaps); j >= 0 {
			at.Faultf("Give each total one result.", "the totals %s overlap with %s", row.Total, t.Results[j].Total)
		}
	}
	for _, total := range t.totals() {
		if t.rowFor(total) == nil {
			site.Key("results").Faultf("Give each total one result.", "a total of %d finds nothing", total)
			return
		}
	}
}
