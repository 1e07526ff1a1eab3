package query

import (
	"context"
	"slices"
	"strings"
)

// Row is the values of a table's columns, in their order. Each can be compared with ==.
type Row = []any

// Table is a table whose rows follow from some state. Its first columns are its key, of four at most.
type Table struct {
	Name string
	Key  []string
}

// Update takes a table from the rows that one state gave to those of the next, and writes only what differs.
func (t Table) Update(ctx context.Context, db DB, before, after []Row) error {
	gone := make(map[[4]any]Row, len(before))
	for _, row := range before {
		gone[t.keyOf(row)] = row
	}
	for _, row := range after {
		key := t.keyOf(row)
		was := gone[key]
		delete(gone, key)
		if slices.Equal(was, row) {
			continue
		}
		if err := t.Put(ctx, db, row...); err != nil {
			return err
		}
	}
	for _, row := range gone {
		statement := `DELETE FROM ` + t.Name + ` WHERE ` + strings.Join(t.Key, ` = ? AND `) + ` = ?`
		if err := Exec(ctx, db, statement, row[:len(t.Key)]...); err != nil {
			return err
		}
	}
	return nil
}

// Put writes a row, in the place of any with its key.
func (t Table) Put(ctx context.Context, db DB, row ...any) error {
	return Exec(ctx, db, `INSERT OR REPLACE INTO `+t.Name+` VALUES (?`+strings.Repeat(`, ?`, len(row)-1)+`)`, row...)
}

func (t Table) keyOf(row Row) (key [4]any) {
	copy(key[:], row[:len(t.Key)])
	return key
}

// OrNull makes NULL of a zero value.
func OrNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

// Page is a stretch of a list, which Backward turns round first. With no Limit it runs to the end.
type Page struct {
	Offset, Limit int
	Backward      bool
}

// Paged returns one page of a query's rows, and how many there are in all. The query begins at FROM.
func Paged[T any](ctx context.Context, db DB, page Page, columns func(*T) []any, selected, from, order string, args ...any,
) (rows []T, total int, err error) {
	limit := page.Limit
	if limit == 0 {
		limit = -1
	}
	if page.Backward {
		order = strings.ReplaceAll(order, ",", " DESC,") + " DESC"
	}
	statement := `SELECT ` + selected + ` ` + from + ` ORDER BY ` + order + ` LIMIT ? OFFSET ?`
	rows, err = All(ctx, db, columns, statement, append(slices.Clip(args), limit, page.Offset)...)
	if err != nil || page.Offset == 0 && (limit < 0 || len(rows) < limit) {
		return rows, len(rows), err
	}
	total, err = First(ctx, db, Itself[int], `SELECT count(*) `+from, args...)
	return rows, total, err
}
