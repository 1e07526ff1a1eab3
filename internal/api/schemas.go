package api

import (
	_ "embed"
	"path"
	"reflect"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"skald/internal/app"
)

// pinnedSchemas has a line for each schema that a release has documented: its name, then
// one place where it travels. Generated clients use those names, and Go's are free to change.
//
//go:embed schemas.txt
var pinnedSchemas string

// schemaNamer names a pinned schema as it is pinned, and a new one after its package and type.
func schemaNamer() func(reflect.Type, string) string {
	pinned := map[reflect.Type]string{}
	for line := range strings.Lines(pinnedSchemas) {
		words := strings.Fields(line)
		pinned[typeAt(words[1])] = words[0]
	}
	return func(t reflect.Type, hint string) string {
		for t.Kind() == reflect.Pointer {
			t = t.Elem()
		}
		if name, ok := pinned[t]; ok {
			return name
		}
		if t.PkgPath() == "" {
			return huma.DefaultSchemaNamer(t, hint)
		}
		return path.Base(t.PkgPath()) + "." + huma.DefaultSchemaNamer(t, hint)
	}
}

// typeAt returns the type at a place such as "show-game.out.players", or nil if there is no such place.
func typeAt(place string) (t reflect.Type) {
	steps := strings.Split(place, ".")
	for _, op := range app.Operations() {
		if op.Name == steps[0] {
			t = elementOf(map[string]reflect.Type{"in": op.In, "out": op.Out}[steps[1]])
		}
	}
	for _, name := range steps[2:] {
		if t == nil || t.Kind() != reflect.Struct {
			return nil
		}
		t = elementOf(fieldsOf(t)[name].Type)
	}
	return t
}

// elementOf looks through pointers, lists and maps.
func elementOf(t reflect.Type) reflect.Type {
	for t != nil && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Array || t.Kind() == reflect.Map) {
		t = t.Elem()
	}
	return t
}
