package datafile

import (
	"encoding"
	"iter"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"skald/internal/fault"
	"skald/internal/rules/names"
)

// Reader is a type that has a shape of its own in a file.
type Reader interface{ ReadFrom(Site) }

// YAML would also take 010 for eight, and 1.9 for one.
var (
	wholeNumber = regexp.MustCompile(`^-?(0|[1-9][0-9]{0,6})$`)
	measurement = regexp.MustCompile(`^-?(0|[1-9][0-9]{0,6})(\.[0-9]{1,4})?$`)
)

// Decode fills in what target points to, as far as it can, and records a fault
// for all that does not fit. A struct's keys are its fields' yaml tags. A field
// tagged case:"any" holds words that Skald knows, and gets them in lower case.
func (s Site) Decode(target any) {
	if !s.Given() {
		return
	}
	switch t := target.(type) {
	case Reader:
		t.ReadFrom(s)
	case encoding.TextUnmarshaler:
		s.Fault(t.UnmarshalText([]byte(s.text())))
	case *string:
		*t = s.text()
	case *int:
		*t, _ = strconv.Atoi(s.matching(wholeNumber, "a whole number"))
	case *float64:
		*t, _ = strconv.ParseFloat(s.matching(measurement, "a number"), 64)
	case *bool:
		if s.node.Decode(t) != nil {
			s.misfit("true or false")
		}
	default:
		s.decodeComposite(reflect.ValueOf(target).Elem())
	}
}

func (s Site) decodeComposite(value reflect.Value) {
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		s.Decode(value.Interface())
	case reflect.String:
		value.SetString(s.text())
	case reflect.Struct:
		s.decodeStruct(value)
	case reflect.Slice:
		if s.node.Kind != yaml.SequenceNode {
			s.misfit("a list, such as [a, b]")
			return
		}
		value.Set(reflect.MakeSlice(value.Type(), len(s.node.Content), len(s.node.Content)))
		s.decodeItems(value)
	case reflect.Array:
		if s.node.Kind != yaml.SequenceNode || len(s.node.Content) != value.Len() {
			s.misfit("a list of " + strconv.Itoa(value.Len()))
			return
		}
		s.decodeItems(value)
	default:
		panic("datafile: cannot decode into " + value.Type().String())
	}
}

func (s Site) decodeItems(list reflect.Value) {
	for i := range list.Len() {
		s.Index(i).Decode(list.Index(i).Addr().Interface())
	}
}

func (s Site) decodeStruct(value reflect.Value) {
	var keys []string
	fields := map[string]reflect.StructField{}
	for key, field := range settings(value.Type()) {
		keys = append(keys, key)
		fields[key] = field
	}
	for key, site := range s.entries() {
		switch field, known := fields[key]; {
		case known:
			target := value.FieldByIndex(field.Index).Addr().Interface()
			site.Decode(target)
			if field.Tag.Get("case") == "any" {
				lower(target)
			}
		case s.Hopeless():
		case !site.Given() && s.node.Style == yaml.FlowStyle:
			site.Faultf("Inside braces, put text that holds a comma in quotes.", "%s stands by itself, after a comma", fault.Quote(key))
		default:
			site.Fault(names.Unknown("setting", key, keys))
		}
	}
}

func lower(target any) {
	switch words := target.(type) {
	case *string:
		*words = strings.ToLower(*words)
	case *[]string:
		for i := range *words {
			lower(&(*words)[i])
		}
	}
}

// settings yields the fields that a file may set, those of embedded structs too.
func settings(structType reflect.Type) iter.Seq2[string, reflect.StructField] {
	return func(yield func(string, reflect.StructField) bool) {
		for _, field := range reflect.VisibleFields(structType) {
			if key := field.Tag.Get("yaml"); key != "" && !yield(key, field) {
				return
			}
		}
	}
}

func (s Site) entries() iter.Seq2[string, Site] {
	return func(yield func(string, Site) bool) {
		if !s.IsMapping() {
			s.misfit("keys and values, such as {a: 1}")
			return
		}
		seen := map[string]bool{}
		for i := 0; i < len(s.node.Content); i += 2 {
			site := s.at(s.node.Content[i])
			key := site.text()
			site.node = s.node.Content[i+1]
			if seen[key] {
				site.Faultf("Keep one of them.", "%s is given twice", fault.Quote(key))
			} else if seen[key] = true; !yield(key, site) {
				return
			}
		}
	}
}

func (s Site) text() string {
	if s.node.Kind != yaml.ScalarNode {
		s.misfit(`text (in quotes, if it begins with "{" or "[")`)
	}
	if strings.ContainsFunc(s.node.Value, func(r rune) bool { return unicode.IsControl(r) && r != '\n' && r != '\t' }) {
		s.Faultf("Take it out.", "the text holds a control character")
		return ""
	}
	return strings.TrimSpace(s.node.Value)
}

func (s Site) matching(pattern *regexp.Regexp, what string) string {
	if !pattern.MatchString(s.node.Value) {
		s.misfit(what)
		return ""
	}
	return s.node.Value
}

func (s Site) misfit(want string) {
	found := fault.Quote(s.node.Value)
	switch s.node.Kind {
	case yaml.SequenceNode:
		found = "this list"
	case yaml.MappingNode:
		found = "this set of keys"
	default:
	}
	s.Faultf("Write "+want+".", "%s does not fit here", found)
}
