package events

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

// A stored event is opening, hash, middle, body, closing. The frame has a
// fixed width, so the hashed bytes can be cut out without parsing anything.
const (
	opening   = `{"hash":"`
	middle    = `","event":`
	closing   = `}`
	hashEnd   = len(opening) + 2*sha256.Size
	bodyStart = hashEnd + len(middle)
)

type body struct {
	Format int    `json:"format"`
	Seq    uint64 `json:"seq"`
	Prev   Hash   `json:"prev"`
	Stamp
	Type string          `json:"type"`
	Data json.RawMessage `json:"data"`
}

func (e *Event) encode() error {
	data, err := marshal(e.Payload)
	if err != nil {
		return err
	}
	hashed, err := marshal(body{Format, e.Seq, e.Prev, e.Stamp, e.Payload.payloadType(), data})
	if err != nil {
		return err
	}
	e.Hash = HashOf(hashed)
	e.stored = slices.Concat([]byte(opening+string(e.Hash)+middle), hashed, []byte(closing))
	return nil
}

// Decode reads one stored event and checks its hash. It keeps the slice.
func Decode(stored []byte) (Event, error) {
	if len(stored) <= bodyStart || string(stored[:len(opening)]) != opening ||
		string(stored[hashEnd:bodyStart]) != middle || !bytes.HasSuffix(stored, []byte(closing)) {
		return Event{}, fmt.Errorf("%w: the bytes are not an event", ErrDamaged)
	}
	hash, hashed := Hash(stored[len(opening):hashEnd]), stored[bodyStart:len(stored)-len(closing)]
	if HashOf(hashed) != hash {
		return Event{}, fmt.Errorf("%w: an event does not match its hash", ErrDamaged)
	}

	// The bytes are as their writer meant them, so whatever is unknown from here on is new.
	var b body
	if err := unmarshal(hashed, &b); err != nil {
		return Event{}, fmt.Errorf("%w: %w", ErrNewer, err)
	}
	if b.Format != Format {
		return Event{}, fmt.Errorf("%w: event %d has format %d", ErrNewer, b.Seq, b.Format)
	}
	payload, err := payloadTypes.decode(b.Type, b.Data)
	if err != nil {
		return Event{}, fmt.Errorf("%w: event %d: %w", ErrNewer, b.Seq, err)
	}
	return Event{Stamp: b.Stamp, Seq: b.Seq, Prev: b.Prev, Hash: hash, Payload: payload, stored: stored}, nil
}

// MarshalJSON writes each effect as an object whose one key is its type.
func (list Effects) MarshalJSON() ([]byte, error) {
	tagged := make([]map[string]Effect, len(list))
	for i, effect := range list {
		tagged[i] = map[string]Effect{effect.effectType(): effect}
	}
	return marshal(tagged)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (list *Effects) UnmarshalJSON(data []byte) error {
	var tagged []map[string]json.RawMessage
	if err := json.Unmarshal(data, &tagged); err != nil {
		return err
	}
	*list = nil
	for _, object := range tagged {
		if len(object) != 1 {
			return fmt.Errorf("an effect has %d types", len(object))
		}
		for name, fields := range object {
			effect, err := effectTypes.decode(name, fields)
			if err != nil {
				return err
			}
			*list = append(*list, effect)
		}
	}
	return nil
}

// registry finds the struct behind a stored type name.
type registry[T any] map[string]reflect.Type

func register[T any](name func(T) string, all ...T) registry[T] {
	types := registry[T]{}
	for _, value := range all {
		types[name(value)] = reflect.TypeOf(value)
	}
	return types
}

func (r registry[T]) decode(name string, data []byte) (value T, err error) {
	structType, known := r[name]
	if !known {
		return value, fmt.Errorf("unknown type %q", name)
	}
	target := reflect.New(structType)
	if err := unmarshal(data, target.Interface()); err != nil {
		return value, fmt.Errorf("%s: %w", name, err)
	}
	value, _ = reflect.TypeAssert[T](target.Elem())
	return value, nil
}

// marshal leaves <, > and & as they are, for people who read the record.
func marshal(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSuffix(out.Bytes(), []byte("\n")), err
}

// unmarshal refuses unknown fields: skipping one could misread a game.
func unmarshal(data []byte, target any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode(target)
}
