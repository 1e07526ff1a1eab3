package api

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"skald/internal/app"
)

func TestEveryPinnedSchemaIsStillDocumented(t *testing.T) {
	schemas := Document("").Components.Schemas
	for line := range strings.Lines(pinnedSchemas) {
		words := strings.Fields(line)
		if kind := typeAt(words[1]); kind == nil || schemas.TypeFromRef(schemaPrefix+words[0]) != kind {
			t.Errorf("the schema %s is no longer at %s, or shares its Go type with another", words[0], words[1])
		}
	}
	if !*update {
		return
	}
	lines, places := slices.Collect(strings.Lines(pinnedSchemas)), nearestPlaces()
	for name := range schemas.Map() {
		place := places[schemas.TypeFromRef(schemaPrefix+name)]
		if place != "" && !strings.Contains("\n"+pinnedSchemas, "\n"+name+" ") {
			lines = append(lines, fmt.Sprintf("%-32s %s\n", name, place))
		}
	}
	slices.Sort(lines)
	if err := os.WriteFile("schemas.txt", []byte(strings.Join(lines, "")), 0o600); err != nil {
		t.Fatal(err)
	}
}

// nearestPlaces gives each type the shortest place at which it travels.
func nearestPlaces() map[reflect.Type]string {
	type stop struct {
		kind  reflect.Type
		place string
	}
	var queue []stop
	for _, op := range app.Operations() {
		queue = append(queue, stop{op.Out, op.Name + ".out"}, stop{op.In, op.Name + ".in"})
	}
	places := map[reflect.Type]string{}
	for ; len(queue) > 0; queue = queue[1:] {
		kind, place := elementOf(queue[0].kind), queue[0].place
		if kind.Kind() != reflect.Struct || places[kind] != "" {
			continue
		}
		places[kind] = place
		fields := fieldsOf(kind)
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			queue = append(queue, stop{fields[name].Type, place + "." + name})
		}
	}
	return places
}
