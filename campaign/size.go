package campaign

import (
	"cmp"
	"reflect"
	"strings"

	"skald/internal/fault"
)

// The most that one command holds, but for a field that is tagged limit:"own".
const (
	mostEntries = 25_000 // in all its lists together
	longestText = 50_000 // in bytes; most texts have a lower limit too
)

// measurer goes through a command, so that none has to guard against a list or a text of any size.
type measurer struct{ entries int }

func checkSize(command Command) error {
	return new(measurer).check("command", reflect.ValueOf(command))
}

func (m *measurer) check(name string, v reflect.Value) error {
	switch v.Kind() {
	case reflect.String:
		if v.Len() > longestText {
			return fault.New(fault.TooLarge, "the text of %q is longer than %d bytes", name, longestText).Try("Shorten it.")
		}
	case reflect.Pointer:
		return m.check(name, v.Elem())
	case reflect.Struct:
		return m.checkFields(v)
	case reflect.Slice, reflect.Map:
		return m.checkEntries(name, v)
	default:
	}
	return nil
}

func (m *measurer) checkFields(v reflect.Value) error {
	for i := range v.NumField() {
		field := v.Type().Field(i)
		if !field.IsExported() || field.Tag.Get("limit") == "own" {
			continue
		}
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if err := m.check(cmp.Or(name, field.Name), v.Field(i)); err != nil {
			return err
		}
	}
	return nil
}

func (m *measurer) checkEntries(name string, v reflect.Value) error {
	m.entries += v.Len()
	if m.entries > mostEntries {
		return fault.New(fault.TooLarge, "%q has more than %d entries", name, mostEntries).Try("Give fewer at a time.")
	}
	for key, entry := range v.Seq2() {
		if err := m.check(name, key); err != nil {
			return err
		}
		if err := m.check(name, entry); err != nil {
			return err
		}
	}
	return nil
}
