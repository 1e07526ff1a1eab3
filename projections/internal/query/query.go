// Package query is the little that the projections need around database/sql.
package query

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
)

// ErrGarbled means that the file holds what no projector wrote, or will not take what one writes.
var ErrGarbled = errors.New("the read models are garbled")

// DB is a database or a transaction.
type DB interface {
	ExecContext(ctx context.Context, statement string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, statement string, args ...any) (*sql.Rows, error)
}

// Exec runs a statement.
func Exec(ctx context.Context, db DB, statement string, args ...any) error {
	_, err := db.ExecContext(ctx, statement, args...)
	return err
}

// All returns a query's rows. columns points at the fields of one, in the query's order.
func All[T any](ctx context.Context, db DB, columns func(*T) []any, statement string, args ...any) (all []T, err error) {
	rows, err := db.QueryContext(ctx, statement, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var row T
		if err := rows.Scan(columns(&row)...); err != nil {
			return nil, cmp.Or(ctx.Err(), fmt.Errorf("%w: %w", ErrGarbled, err))
		}
		all = append(all, row)
	}
	return all, rows.Err()
}

// First returns a query's first row, or the zero T if it has none.
func First[T any](ctx context.Context, db DB, columns func(*T) []any, statement string, args ...any) (first T, err error) {
	all, err := All(ctx, db, columns, statement, args...)
	if len(all) > 0 {
		first = all[0]
	}
	return first, err
}

// Itself is the columns of a row that is one value.
func Itself[T any](value *T) []any { return []any{value} }
