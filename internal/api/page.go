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

// pageOf reads which part of a list is asked for.
func pageOf(r *http.Request) (*app.Page, error) {
	query := r.URL.Query()
	limit, badLimit := strconv.Atoi(cmp.Or(query.Get(limitParam), strconv.Itoa(usualLimit)))
	offset, badOffset := strconv.Atoi(cmp.Or(query.Get(offsetParam), "0"))
	if badLimit != nil || badOffset != nil || limit < 1 || limit > greatestLimit || offset < 0 {
		return nil, fault.New(fault.Usage, "there is no such page").
			Try("Give a limit from 1 to %d, and an offset from 0.", greatestLimit)
	}
	return &app.Page{Offset: offset, Limit: limit}, nil
}

// describePage gives the length of the whole list, and links to its next page.
func describePage(w http.ResponseWriter, r *http.Request, page *app.Page) {
	w.Header().Set(totalHeader, strconv.Itoa(page.Total))
	if page.Offset < page.Total-page.Limit {
		query := r.URL.Query()
		query.Set(offsetParam, strconv.Itoa(page.Offset+page.Limit))
		w.Header().Set("Link", fmt.Sprintf(`<%s?%s>; rel="next"`, r.URL.EscapedPath(), query.Encode()))
	}
}
