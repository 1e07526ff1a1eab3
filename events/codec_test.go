package events

import (
	"bytes"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

var update = flag.Bool("update", false, "rewrite testdata/format-1.jsonl")

// awkward is text that JSON has to escape, or might be tempted to.
const awkward = "é\"<&\n"

// fill gives every field a value that is not its zero.
func fill(v reflect.Value) {
	switch v.Type() {
	case reflect.TypeFor[Effects]():
		v.Set(reflect.ValueOf(Effects{TurnEnded{Round: 1, Turn: 2}}))
		return
	case reflect.TypeFor[time.Time]():
		v.Set(reflect.ValueOf(time.Unix(1e9, 0).UTC()))
		return
	}
	switch v.Kind() {
	case reflect.String:
		v.SetString(awkward)
	case reflect.Bool:
		v.SetBool(true)
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fallthrough
	case reflect.Array:
		for _, item := range v.Seq2() {
			fill(item)
		}
	case reflect.Map:
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(filled(v.Type().Key()), filled(v.Type().Elem()))
	case reflect.Struct:
		for i := range v.NumField() {
			fill(v.Field(i))
		}
	default:
		v.Set(reflect.ValueOf(7).Convert(v.Type()))
	}
}

func filled(t reflect.Type) reflect.Value {
	v := reflect.New(t).Elem()
	fill(v)
	return v
}

func (r registry[T]) samples() (samples []T) {
	for _, name := range slices.Sorted(maps.Keys(r)) {
		sample, _ := reflect.TypeAssert[T](filled(r[name]))
		samples = append(samples, sample)
	}
	return samples
}

// everything is a chain with every field of every payload and effect.
func everything(t *testing.T) []Event {
	t.Helper()
	payloads := append(payloadTypes.samples(), ActionRecorded{Effects: effectTypes.samples()})
	chain, err := Seal(Head{}, Stamp{Campaign: "winter", By: Actor{Player: "p1", Organiser: true}}, payloads...)
	if err != nil {
		t.Fatal(err)
	}
	return chain
}

func TestEveryFieldIsStoredOnOneLineAndComesBack(t *testing.T) {
	for _, sealed := range everything(t) {
		decoded, err := Decode(sealed.Bytes())
		if diff := cmp.Diff(sealed.Payload, decoded.Payload); err != nil || diff != "" || bytes.ContainsRune(sealed.Bytes(), '\n') {
			t.Errorf("%s: %v\n%s", sealed.Bytes(), err, diff)
		}
	}
}

// The file is rewritten only when something is added, and never to make this pass.
func TestEveryFieldThatWasEverWrittenCanBeRead(t *testing.T) {
	const golden = "testdata/format-1.jsonl"
	if *update {
		var lines []byte
		for _, event := range everything(t) {
			lines = append(append(lines, event.Bytes()...), '\n')
		}
		if err := os.WriteFile(golden, lines, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	lines, err := os.ReadFile(golden)
	if err != nil || len(lines) == 0 {
		t.Fatalf("%s is empty: %v", golden, err)
	}
	for line := range bytes.Lines(lines) {
		if _, err := Decode(bytes.TrimSpace(line)); err != nil {
			t.Error(err)
		}
	}
}

// A type that is left out, or shares its name, could be stored but never read again.
func TestEveryPayloadAndEffectIsRegistered(t *testing.T) {
	declared := map[string]int{}
	names, _ := filepath.Glob("*.go")
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, decl := range file.Decls {
			if method, ok := decl.(*ast.FuncDecl); ok {
				declared[method.Name.Name]++
			}
		}
	}
	if declared["payloadType"] != len(payloadTypes) || declared["effectType"] != len(effectTypes) {
		t.Errorf("%d of %d payloads and %d of %d effects are registered", len(payloadTypes), declared["payloadType"], len(effectTypes), declared["effectType"])
	}
}

func TestTheManualNamesEveryPayloadAndEffect(t *testing.T) {
	page, err := os.ReadFile("../docs/events.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(payloadTypes)), maps.Keys(effectTypes)) {
		if !strings.Contains(string(page), "| `"+name+"` |") {
			t.Errorf("docs/events.md has no row for %s", name)
		}
	}
}
