package api

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"skald/internal/app"
	"skald/internal/fault"
)

// An input travels in three parts: the fields that the path names, then the rest
// in the query of a GET or a DELETE, or else in a JSON body.

// unsaid stands in a path for an empty value, such as the only campaign.
const unsaid = "-"

func hasBody(op *app.Operation) bool {
	return op.Method != http.MethodGet && op.Method != http.MethodDelete
}

// fieldsOf lists a struct's fields by their JSON names.
func fieldsOf(t reflect.Type) map[string]reflect.StructField {
	fields := map[string]reflect.StructField{}
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && field.IsExported() {
			fields[name] = field
		}
	}
	return fields
}

func wildcard(segment string) (name string, ok bool) {
	return strings.Trim(segment, "{}"), strings.HasPrefix(segment, "{")
}

// pathValues reads the path as it was sent, where a name that is "-" differs from [unsaid].
func pathValues(pattern string, r *http.Request) map[string]string {
	values, sent := map[string]string{}, strings.Split(r.URL.EscapedPath(), "/")
	for i, segment := range strings.Split(Prefix+pattern, "/") {
		if name, ok := wildcard(segment); ok && sent[i] != unsaid {
			values[name] = r.PathValue(name)
		}
	}
	return values
}

func escapeSegment(value string) string {
	switch value {
	case "":
		return unsaid
	case unsaid, ".", "..":
		return strings.NewReplacer(unsaid, "%2D", ".", "%2E").Replace(value)
	}
	return url.PathEscape(value)
}

func readInput(r *http.Request, op *app.Operation, path map[string]string, in reflect.Value) error {
	given, fields := r.URL.Query(), fieldsOf(op.In)
	if paged(op) {
		given.Del(limitParam)
		given.Del(offsetParam)
	}
	if hasBody(op) {
		if len(given) > 0 {
			return fault.New(fault.Usage, "this route takes no query").Try("Send a JSON body.")
		}
		if err := readAnyBody(r, in.Interface()); err != nil {
			return err
		}
	}
	for name, value := range path {
		if _, ok := fields[name]; ok {
			given.Set(name, value)
		}
	}
	for name, words := range given {
		field, ok := fields[name]
		if !ok {
			return fault.New(fault.Usage, "this route has no parameter %s", fault.Quote(name)).Nearest(name, slices.Sorted(maps.Keys(fields)))
		}
		if err := parse(in.Elem().FieldByIndex(field.Index), words); err != nil {
			return fault.New(fault.Usage, "%s will not do for %s", fault.Quote(words[0]), name).
				Try("%s/openapi.json gives its type.", Prefix)
		}
	}
	return nil
}

func readBody(body io.Reader, in any) error {
	decoder := json.NewDecoder(body)
	decoder.DisallowUnknownFields()
	err := decoder.Decode(in)
	if err == nil && decoder.More() {
		err = errors.New("more follows the first value")
	}
	return unreadableBody(err)
}

func unreadableBody(err error) error {
	if limit, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return fault.New(fault.TooLarge, "the request is larger than %d MB", limit.Limit>>20).Try("Is it the right file?")
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return fault.New(fault.Usage, "the body cannot be read: %v", err).Try("%s/openapi.json gives its form.", Prefix)
	}
	return nil
}

func parse(field reflect.Value, words []string) error {
	if text, ok := reflect.TypeAssert[encoding.TextUnmarshaler](field.Addr()); ok {
		return text.UnmarshalText([]byte(words[0]))
	}
	switch field.Kind() {
	case reflect.String:
		field.SetString(words[0])
	case reflect.Pointer:
		field.Set(reflect.New(field.Type().Elem()))
		return parse(field.Elem(), words)
	case reflect.Slice:
		field.Set(reflect.MakeSlice(field.Type(), len(words), len(words)))
		for i := range words {
			if err := parse(field.Index(i), words[i:]); err != nil {
				return err
			}
		}
	default:
		return json.Unmarshal([]byte(words[0]), field.Addr().Interface())
	}
	return nil
}

// spell is the reverse of parse.
func spell(field reflect.Value) (words []string, err error) {
	var word []byte
	switch text, isText := reflect.TypeAssert[encoding.TextMarshaler](field); {
	case isText:
		word, err = text.MarshalText()
	case field.Kind() == reflect.String:
		word = []byte(field.String())
	case field.Kind() == reflect.Pointer:
		return spell(field.Elem())
	case field.Kind() == reflect.Slice:
		for _, item := range field.Seq2() {
			more, err := spell(item)
			if err != nil {
				return nil, err
			}
			words = append(words, more...)
		}
		return words, nil
	default:
		word, err = json.Marshal(field.Interface())
	}
	return []string{string(word)}, err
}

// writeInput is the reverse of readInput.
func writeInput(op *app.Operation, campaign string, in any) (target string, body io.Reader, err error) {
	given := url.Values{}
	for name, field := range fieldsOf(op.In) {
		value := reflect.ValueOf(in).Elem().FieldByIndex(field.Index)
		if value.IsZero() || hasBody(op) && !inPath(op, name) {
			continue
		}
		if given[name], err = spell(value); err != nil {
			return "", nil, err
		}
	}
	if op.InCampaign() {
		given.Set("campaign", campaign)
	}
	segments := strings.Split(op.Path, "/")
	for i, segment := range segments {
		if name, ok := wildcard(segment); ok {
			segments[i] = escapeSegment(given.Get(name))
			given.Del(name)
		}
	}
	target = Prefix + strings.Join(segments, "/")
	if !hasBody(op) {
		return strings.TrimSuffix(target+"?"+given.Encode(), "?"), nil, nil
	}
	if !allUTF8(reflect.ValueOf(in)) {
		return "", nil, fault.New(fault.Malformed, "an argument is not UTF-8 text").Try("Type it afresh.")
	}
	if value, ok := in.(carrier); ok {
		body, err = encodeWithFile(value)
		return target, body, err
	}
	encoded, err := json.Marshal(in)
	return target, bytes.NewReader(encoded), err
}

// allUTF8 reports whether JSON can carry every string in v. The encoder would change the others without a word.
func allUTF8(v reflect.Value) bool {
	switch v.Kind() {
	case reflect.String:
		return utf8.ValidString(v.String())
	case reflect.Pointer:
		return allUTF8(v.Elem())
	case reflect.Struct:
		for _, field := range v.Fields() {
			if !allUTF8(field) {
				return false
			}
		}
	case reflect.Slice, reflect.Map:
		if v.Type().Elem().Kind() == reflect.Uint8 {
			return true // a file travels as base64
		}
		for key, item := range v.Seq2() {
			if !allUTF8(key) || !allUTF8(item) {
				return false
			}
		}
	}
	return true
}

func inPath(op *app.Operation, name string) bool { return strings.Contains(op.Path, "{"+name+"}") }
