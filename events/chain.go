package events

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
)

var (
	// ErrDamaged means that stored bytes are not as they were written.
	ErrDamaged = errors.New("the record is damaged")
	// ErrNewer means that an intact event was written by a later Skald.
	ErrNewer = errors.New("the record was written by a newer Skald")
)

// Hash is a SHA-256 digest in lower-case hexadecimal.
type Hash string

// HashOf returns the SHA-256 of some bytes.
func HashOf(data []byte) Hash {
	sum := sha256.Sum256(data)
	return Hash(hex.EncodeToString(sum[:]))
}

// Head states a whole chain: its length and its last hash. The zero Head is
// that of a campaign with no events.
type Head struct {
	Seq  uint64 `json:"seq"`
	Hash Hash   `json:"hash"`
}

// Follows returns an error that wraps [ErrDamaged] unless the event is the
// next one after head.
func (e Event) Follows(head Head) error {
	switch {
	case e.Seq != head.Seq+1:
		return fmt.Errorf("%w: event %d stands where event %d should", ErrDamaged, e.Seq, head.Seq+1)
	case e.Prev != head.Hash:
		return fmt.Errorf("%w: event %d does not carry the hash of event %d", ErrDamaged, e.Seq, head.Seq)
	}
	return nil
}

// Seal turns the payloads of one command into the events that follow head.
func Seal(head Head, stamp Stamp, payloads ...Payload) ([]Event, error) {
	stamp.At = stamp.At.UTC()
	batch := make([]Event, len(payloads))
	for i, payload := range payloads {
		event := Event{Stamp: stamp, Seq: head.Seq + 1, Prev: head.Hash, Payload: payload}
		if err := event.encode(); err != nil {
			return nil, fmt.Errorf("encode event %d: %w", event.Seq, err)
		}
		batch[i], head = event, event.Head()
	}
	return batch, nil
}
