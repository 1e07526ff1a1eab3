package mechanism

import (
	"slices"

	"skald/internal/rules/dice"
	"skald/internal/rules/formula"
)

// The methods in this file check one setting of a mechanism.

var aboutUnit = formula.Scope{It: formula.Unit}

// name checks a setting that names something in the scenario.
func (c Checker) name(key, value string, noun formula.Noun) {
	c.Key(key).OneOf(string(noun), value, c.Language.Names[noun])
}

func (c Checker) formula(key string, x *formula.Expr, scope formula.Scope, wanted formula.Type) {
	if !c.Hopeless() {
		c.Key(key).Fault(c.Language.Bind(x, scope, wanted))
	}
}

func (c Checker) positive(key string, n int) {
	if c.Key(key).Given() && n < 1 {
		c.Key(key).Faultf("Write 1 or more.", "%s cannot be %d", key, n)
	}
}

// table checks a setting that names a dice table, whose keys must name these
// things in this order. It returns an empty table for one that will not do.
func (c Checker) table(key, name string, rolledFor ...string) *dice.Table {
	c.name(key, name, formula.TableName)
	table := c.Tables.Get(name)
	if table == nil {
		return &dice.Table{}
	}
	var kinds []string
	for _, kind := range table.Keys.All() {
		kinds = append(kinds, *kind)
	}
	if !slices.Equal(kinds, rolledFor) {
		c.Key(key).Faultf("Change the table's keys.", "the keys of the table %q must name %q, and name %q", name, rolledFor, kinds)
		return &dice.Table{}
	}
	return table
}
