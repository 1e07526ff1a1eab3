package query

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
)

// JSON keeps what Of points to in a column of JSON text.
type JSON[T any] struct{ Of *T }

// Value writes the column.
func (j JSON[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(j.Of)
	return string(text), err
}

// Scan reads the column.
func (j JSON[T]) Scan(column any) error {
	text, ok := column.(string)
	if !ok {
		return fmt.Errorf("a column of JSON holds a %T", column)
	}
	return json.Unmarshal([]byte(text), j.Of)
}

// AsJSON wraps a pointer for use as an argument or a column.
func AsJSON[T any](of *T) JSON[T] { return JSON[T]{of} }
