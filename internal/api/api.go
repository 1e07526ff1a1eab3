// Package api serves the table of operations as JSON over HTTP, describes it in
// OpenAPI, and is its client. No operation has code of its own here.
package api

import (
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"reflect"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"

	"skald/events"
	"skald/internal/access"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Prefix begins every route.
const Prefix = "/api/v1"

// The values of these headers are percent-encoded.
const (
	keyHeader    = "Idempotency-Key"
	asHeader     = "Skald-As"
	originHeader = "Skald-Origin"
)

// New returns the handler of everything under [Prefix].
func New(a *app.App, version string) http.Handler {
	mux := http.NewServeMux()
	for _, op := range app.Operations() {
		mux.Handle(op.Method+" "+Prefix+op.Path, handle(func(w http.ResponseWriter, r *http.Request) error { return perform(w, r, a, op) }))
	}
	mux.Handle("GET "+Prefix+streamPath, handle(func(w http.ResponseWriter, r *http.Request) error { return stream(w, r, a) }))
	document := sync.OnceValue(func() *huma.OpenAPI { return Document(version) })
	mux.Handle("GET "+Prefix+"/openapi.json", handle(func(w http.ResponseWriter, _ *http.Request) error {
		return writeJSON(w, http.StatusOK, "application/openapi+json", document())
	}))
	mux.Handle("/", handle(func(_ http.ResponseWriter, r *http.Request) error {
		return fault.New(fault.UnknownName, "no route is %s %s", r.Method, fault.Quote(r.URL.Path)).
			Try("%s/openapi.json lists them.", Prefix)
	}))
	return mux
}

type handle func(http.ResponseWriter, *http.Request) error

func (h handle) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Cache-Control", "no-store")
	if err := h(w, r); err != nil {
		Refuse(w, r, err)
	}
}

func perform(w http.ResponseWriter, r *http.Request, a *app.App, op *app.Operation) error {
	path := pathValues(op.Path, r)
	caller, err := callerOf(r, path["campaign"])
	if err != nil {
		return err
	}
	in, out := reflect.New(op.In), reflect.New(op.Out)
	if err := readInput(r, op, path, in); err != nil {
		return err
	}
	if paged(op) {
		if caller.Page, err = pageOf(r); err != nil {
			return err
		}
	}
	if err := a.Perform(r.Context(), op, caller, in.Interface(), out.Interface()); err != nil {
		return err
	}
	if value, ok := reflect.TypeAssert[carrier](out); ok && strings.Contains(r.Header.Get("Accept"), withFileType) {
		return writeWithFile(w, value)
	}
	if paged(op) {
		describePage(w, r, caller.Page)
	}
	return writeJSON(w, http.StatusOK, "application/json", out.Elem().Interface())
}

func callerOf(r *http.Request, campaign string) (app.Caller, error) {
	caller := access.Who(r, campaign)
	caller.CommandID, caller.Origin = header(r, keyHeader), events.Hash(header(r, originHeader))
	switch as := header(r, asHeader); {
	case as == "" || caller.Role == app.Anyone || names.Key(as) == names.Key(caller.As):
	case caller.Role == app.Organiser && caller.Home == "":
		caller.As = as
	default:
		return caller, fault.New(fault.Forbidden, "this invitation is for %s, not for %s", cmp.Or(caller.As, "spectators"), fault.Quote(as)).
			Try("Leave --as out.")
	}
	return caller, nil
}

func header(r *http.Request, name string) string {
	if decoded, err := url.PathUnescape(r.Header.Get(name)); err == nil {
		return decoded
	}
	return r.Header.Get(name)
}

func writeJSON(w http.ResponseWriter, status int, kind string, value any) error {
	body, err := json.Marshal(value)
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", kind)
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // a client that has gone cannot be told
	return nil
}
