package armylist

import (
	"cmp"
	"strings"
	"unicode"

	"skald/internal/fault"
	"skald/internal/files/sheet"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
)

var sheetFields = []sheet.Field{
	{Name: "name", Spellings: []string{"unit", "unit name"}, Required: true},
	{Name: "id"},
	{Name: "models", Spellings: []string{"size", "unit size"}},
	{Name: "wounds", Spellings: []string{"w"}},
	{Name: "cost", Spellings: []string{"points", "pts"}},
	{Name: "type", Spellings: []string{"troop type", "unit type"}},
	{Name: "flags"},
}

func (d *draft) readSheet(options sheet.Options) error {
	table, err := sheet.Read(d.file, sheetFields, options)
	if err != nil {
		return err
	}
	d.name = table.Title
	var total *sheet.Row
	for _, row := range table.Rows {
		if word(row.Text("name")).is("subtotal") {
			continue
		}
		if row.IsTotal() || word(row.Text("name")).is("total") {
			total = &row
			continue
		}
		u, err := readRow(row)
		if err != nil {
			return err
		}
		for _, field := range []string{"models", "cost"} {
			if table.Has(field) && row.Text(field) == "" {
				table.Warn(row.Line, "%s has nothing under %s, so the usual value is assumed: 1 model, 0 points.", fault.Quote(u.name), field)
				break
			}
		}
		d.units = append(d.units, u)
	}
	d.warnings = table.Warnings
	if !table.Has("models") {
		d.warn("No column is headed models or size, so each unit has 1 model. --column models=HEADER names another.")
	}
	if total == nil || total.Text("cost") == "" {
		return nil
	}
	stated, err := total.Hundredths("cost")
	d.checkTotal(stated)
	return err
}

func readRow(row sheet.Row) (u draftUnit, err error) {
	u = draftUnit{id: names.Straighten(row.Text("id")), name: row.Text("name"), models: 1, line: row.Line}
	if u.name == "" && u.id == "" {
		return u, row.Refuse(fault.New(fault.Malformed, "the unit has no name").Try("Give it one, or take the row out."))
	}
	if row.Text("models") != "" {
		if u.models, err = row.Whole("models", 1); err != nil {
			return u, err
		}
	}
	if wounds := row.Text("wounds"); strings.Index(wounds, "+") > 0 {
		u.wounds, err = battlelog.Pool(strings.ReplaceAll(wounds, " ", ""))
	} else if wounds != "" {
		u.wounds, err = row.Whole("wounds", 1)
	}
	if err != nil {
		return u, row.Refuse(err)
	}
	if row.Text("cost") != "" {
		if u.cost, err = row.Hundredths("cost"); err != nil {
			return u, err
		}
	}
	u.kind = slug(row.Text("type"))
	for _, flag := range strings.FieldsFunc(row.Text("flags"), func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }) {
		if flag := cmp.Or(roleOf(word(flag)), slug(flag)); flag != "" {
			u.flag(flag)
		}
	}
	return u, nil
}
