package api

import (
	"encoding/json"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"skald/internal/app"
	"skald/internal/spool"
)

func TestEveryOperationIsWellDeclared(t *testing.T) {
	seen := map[string]bool{}
	for _, op := range app.Operations() {
		fields := fieldsOf(op.In)
		_, limit := fields[limitParam]
		_, offset := fields[offsetParam]
		for flaw, found := range map[string]bool{
			"shares its name":                     seen[op.Name],
			"lets a spectator write":              op.Needs == app.Writing && !op.Role.Covers(app.Player) && op != app.AskToJoin.Operation,
			"writes on a GET":                     op.Needs == app.Writing && op.Method == http.MethodGet,
			"shows a campaign to strangers":       op.InCampaign() && op.Role == app.Anyone,
			"names a campaign, but needs no data": op.InCampaign() && op.Needs == app.Nothing,
			"has a field that paging uses":        paged(op) && (limit || offset),
		} {
			if found {
				t.Errorf("%s %s", op.Name, flaw)
			}
		}
		seen[op.Name] = true
		for segment := range strings.SplitSeq(op.Path, "/") {
			if name, ok := wildcard(segment); ok && name != "campaign" && fields[name].Type == nil {
				t.Errorf("%s has no field for %s", op.Name, segment)
			}
		}
		for _, side := range []reflect.Type{op.In, op.Out} {
			checkTravels(t, op.Name+": "+side.String(), side, map[reflect.Type]bool{})
		}
	}
}

// checkTravels refuses a type that would not come through JSON whole, under lower-case names.
func checkTravels(t *testing.T, where string, kind reflect.Type, seen map[reflect.Type]bool) {
	if seen[kind] || reflect.PointerTo(kind).Implements(reflect.TypeFor[json.Unmarshaler]()) {
		return
	}
	seen[kind] = true
	switch kind.Kind() {
	case reflect.Interface, reflect.Func, reflect.Chan:
		t.Errorf("%s cannot travel as JSON", where)
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
		checkTravels(t, where, kind.Elem(), seen)
	case reflect.Struct:
		for field := range kind.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if !field.IsExported() && !field.Anonymous || name == "-" {
				continue // no front end can see it
			}
			if name == "" && !field.Anonymous || name != strings.ToLower(name) {
				t.Errorf("%s.%s needs a lower-case JSON name", where, field.Name)
			}
			checkTravels(t, where+"."+field.Name, field.Type, seen)
		}
	}
}

func TestEveryInputArrivesAsItWasSent(t *testing.T) {
	for _, op := range app.Operations() {
		for _, text := range []string{"", "-", "..", `a/b?c=d&e#f %41+"<é>\ufffd`} {
			sent, arrived := reflect.New(op.In), reflect.New(op.In)
			fill(sent.Elem(), text, 0)
			target, body, err := writeInput(op, text, sent.Interface())
			if err != nil {
				t.Fatalf("%s: %v", op.Name, err)
			}
			mux, campaign := http.NewServeMux(), "never routed"
			mux.HandleFunc(op.Method+" "+Prefix+op.Path, func(_ http.ResponseWriter, r *http.Request) {
				path := pathValues(op.Path, r)
				campaign, err = path["campaign"], readInput(r, op, path, arrived)
			})
			request := httptest.NewRequest(op.Method, target, body)
			request.Header.Set("Content-Type", typeOf(body))
			mux.ServeHTTP(httptest.NewRecorder(), request)
			if diff := cmp.Diff(sent.Interface(), arrived.Interface(), byContent, whole); diff != "" || err != nil || op.InCampaign() && campaign != text {
				t.Errorf("%s as %s: campaign %q, %v (-sent +arrived):\n%s", op.Name, target, campaign, err, diff)
			}
		}
	}
}

// fill gives every field a value.
func fill(v reflect.Value, text string, depth int) {
	switch kind := v.Kind(); {
	case depth > 6 || !v.CanSet():
	case v.Type() == reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Date(2026, 3, 8, 19, 30, 0, 0, time.UTC)))
	case kind == reflect.String:
		v.SetString(text)
	case kind == reflect.Bool:
		v.SetBool(text != "")
	case v.CanInt():
		v.SetInt(int64(len(text)))
	case v.CanUint():
		v.SetUint(uint64(len(text)))
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), text, depth+1)
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(1), text, depth+1)
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, text, depth+1)
		}
	}
}

var update = flag.Bool("update", false, "rewrite testdata/routes.txt")

// A route is a promise and its role a lock, so changing either has to be a decision.
func TestRoutesAndTheirRolesAreTheGoldenOnes(t *testing.T) {
	const golden = "testdata/routes.txt"
	var got strings.Builder
	for _, op := range app.Operations() {
		fmt.Fprintf(&got, "%-9s %-6s %s\n", op.Role, op.Method, op.Path)
	}
	if *update {
		if err := os.WriteFile(golden, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(golden)
	if diff := cmp.Diff(string(want), got.String()); diff != "" || err != nil {
		t.Errorf("if this is meant, run go test ./internal/api -update (%v, -golden +now):\n%s", err, diff)
	}
}

var byContent = cmp.Transformer("content", func(file spool.File) string {
	var content strings.Builder
	_ = file.CopyTo(&content) // it is in memory
	return content.String()
})

var whole = cmp.Exporter(func(reflect.Type) bool { return true })
