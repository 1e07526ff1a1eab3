package api

import (
	"cmp"
	"fmt"
	"net/http"
	"reflect"
	"strconv"

	"skald/internal/app"
	"skald/internal/fault"
)

const (
	limitParam, offsetParam   = "limit", "offset"
	usualLimit, greatestLimit = 100, 1000
	totalHeader               = "Skald-Total"
)

// paged reports whether an operation lists things.
func paged(op *app.Operation) bool {
	return op.Method == http.MethodGet && op.Out.Kind() == reflect.Slice && op.Out.Elem().Kind() != reflect.Uint8
}

// page cuts out the part of a list that was asked for, and links to the next.
func page(w http.ResponseWriter, r *http.Request, list reflect.Value) (reflect.Value, error) {
	query := r.URL.Query()
	limit, badLimit := strconv.Atoi(cmp.Or(query.Get(limitParam), strconv.Itoa(usualLimit)))
	offset, badOffset := strconv.Atoi(cmp.Or(query.Get(offsetParam), "0"))
	if badLimit != nil || badOffset != nil || limit < 1 || limit > greatestLimit || offset < 0 {
		return list, fault.New(fault.Usage, "there is no such page").Try("Give a limit from 1 to %d, and an offset from 0.", greatestLimit)
	}
	w.Header().Set(totalHeader, strconv.Itoa(list.Len()))
	if offset >= list.Len() {
		return reflect.MakeSlice(list.Type(), 0, 0), nil
	}
	end := min(offset+limit, list.Len())
	if end < list.Len() {
		query.Set(offsetParam, strconv.Itoa(end))
		w.Header().Set("Link", fmt.Sprintf(`<%s?%s>; rel="next"`, r.URL.EscapedPath(), query.Encode()))
	}
	return list.Slice(offset, end), nil
}
