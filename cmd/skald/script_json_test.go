package main

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/testscript"
)

// checkJSON requires that the last output is one JSON value, and checks its fields:
//
//	json status=finished winner=null players.Amber.vp=45 units.0.id=saurus owed.len=2 because~conceded
//
// A step into a list is an index, "len", or an item's name, id or player. A string
// is written bare and any other value as compact JSON. "~" takes a regular expression.
func checkJSON(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) == 0 {
		ts.Fatalf("usage: json PATH=VALUE|PATH~PATTERN…")
	}
	for _, arg := range args {
		sign := strings.IndexAny(arg, "=~")
		if sign < 0 {
			ts.Fatalf("%s has neither = nor ~", arg)
		}
		got, want := field(ts, arg[:sign]), arg[sign+1:]
		if arg[sign] == '=' && got != want || arg[sign] == '~' && !regexp.MustCompile(want).MatchString(got) {
			ts.Fatalf("want %s, but it is %s", arg, got)
		}
	}
}

// setFromJSON keeps a field of the last output in a variable:
//
//	json-env HEAD heads.casual
func setFromJSON(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: json-env VARIABLE PATH")
	}
	ts.Setenv(args[0], field(ts, args[1]))
}

func field(ts *testscript.TestScript, path string) string {
	var value json.RawMessage
	ts.Check(json.Unmarshal([]byte(ts.ReadFile("stdout")), &value))
	for step := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		if value = child(value, step); value == nil {
			ts.Fatalf("%s: there is no %s", path, step)
		}
	}
	return spell(value)
}

// child returns nil where there is none.
func child(value json.RawMessage, step string) json.RawMessage {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	if json.Unmarshal(value, &object) == nil || json.Unmarshal(value, &list) != nil {
		return object[step]
	}
	if step == "len" {
		return json.RawMessage(strconv.Itoa(len(list)))
	}
	for i, item := range list {
		names := []string{strconv.Itoa(i), spell(child(item, "name")), spell(child(item, "id")), spell(child(item, "player"))}
		if slices.Contains(names, step) {
			return item
		}
	}
	return nil
}

func spell(value json.RawMessage) string {
	var text *string
	if json.Unmarshal(value, &text) == nil && text != nil {
		return *text
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, value) // fails only for a missing value, which spells as nothing
	return compact.String()
}
