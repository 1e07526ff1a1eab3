package projections

import (
	"context"
	"database/sql"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"skald/events"
	"skald/projections/internal/query"
)

// Difference describes the first row of a campaign's that is not as in other
// read models, which are taken to be right. It is empty if there is none.
func (v *Views) Difference(ctx context.Context, right *Views, id events.CampaignID) (string, error) {
	if err := v.Save(ctx); err != nil {
		return "", err
	}
	tables, err := query.All(ctx, right.db, query.Itself[string],
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY name`)
	if err != nil {
		return "", err
	}
	for _, name := range tables {
		t, err := describe(ctx, right.db, name)
		if err != nil {
			return "", err
		}
		difference, err := t.compare(ctx, v.db, right.db, id)
		if ctx.Err() == nil && err != nil {
			return fmt.Sprintf("table %s cannot be read: %v", t.name, err), nil
		}
		if difference != "" || err != nil {
			return difference, err
		}
	}
	return "", nil
}

// table is any table of the read models. Its first column names the campaign.
type table struct {
	name          string
	columns, keys []string
}

func describe(ctx context.Context, db query.DB, name string) (t table, err error) {
	t.name = name
	if t.columns, err = query.All(ctx, db, query.Itself[string], `SELECT name FROM pragma_table_info(?) ORDER BY cid`, name); err != nil {
		return t, err
	}
	t.keys, err = query.All(ctx, db, query.Itself[string], `SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk`, name)
	if t.keys == nil {
		t.keys = t.columns
	}
	return t, err
}

func (t table) compare(ctx context.Context, found, right *sql.DB, id events.CampaignID) (string, error) {
	quoted := func(columns []string) string { return `[` + strings.Join(columns, `], [`) + `]` }
	statement := fmt.Sprintf(`SELECT %s FROM [%s] WHERE [%s] = ? ORDER BY %s`, quoted(t.columns), t.name, t.columns[0], quoted(t.keys))
	has, err := found.QueryContext(ctx, statement, id)
	if err != nil {
		return "", err
	}
	defer has.Close()
	wants, err := right.QueryContext(ctx, statement, id)
	if err != nil {
		return "", err
	}
	defer wants.Close()
	for {
		got, err := t.next(has)
		if err != nil {
			return "", err
		}
		want, err := t.next(wants)
		if err != nil || got == nil && want == nil {
			return "", err
		}
		if !reflect.DeepEqual(got, want) {
			return "table " + t.name + " " + t.tell(got, want), nil
		}
	}
}

// next returns a row, or nil after the last.
func (t table) next(rows *sql.Rows) (_ []any, err error) {
	if !rows.Next() {
		return nil, rows.Err()
	}
	row, targets := make([]any, len(t.columns)), make([]any, len(t.columns))
	for i := range row {
		targets[i] = &row[i]
	}
	if err := rows.Scan(targets...); err != nil {
		return nil, err
	}
	// The same bytes may be packed otherwise by another version of the library.
	for i, column := range row {
		if packed, ok := column.([]byte); ok {
			if row[i], err = query.Unpack(packed); err != nil {
				return nil, err
			}
		}
	}
	return row, nil
}

func (t table) tell(got, want []any) string {
	switch {
	case got == nil:
		return "lacks the row " + t.key(want)
	case want == nil:
		return "has a row too many: " + t.key(got)
	case t.key(got) != t.key(want):
		return fmt.Sprintf("has the row %s where %s should be", t.key(got), t.key(want))
	}
	i := 0
	for reflect.DeepEqual(got[i], want[i]) {
		i++
	}
	if number, ok := want[i].(int64); ok {
		return fmt.Sprintf("has %s %#v in the row %s, where the events give %d", t.columns[i], got[i], t.key(want), number)
	}
	return fmt.Sprintf("has another %s in the row %s than the events give", t.columns[i], t.key(want))
}

func (t table) key(row []any) string {
	var parts []string
	for _, key := range t.keys {
		if i := slices.Index(t.columns, key); i > 0 || len(t.keys) == 1 {
			parts = append(parts, fmt.Sprintf("%s=%#v", key, row[i]))
		}
	}
	return "(" + strings.Join(parts, " ") + ")"
}
