package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

var (
	// ErrConflict means that the chain is no longer where the events were sealed onto it.
	ErrConflict = errors.New("another writer appended first")
	// ErrTooLarge means that the events of one command do not fit in one message.
	ErrTooLarge = fmt.Errorf("one command's events may take %d MiB at most", maxMessage>>20)

	errWrongSequence = &jetstream.APIError{ErrorCode: jetstream.JSErrCodeStreamWrongLastSequence}
)

// Append stores the events of one command, all or none, and returns once they are on disk.
func (s *Store) Append(ctx context.Context, batch []events.Event) error {
	if len(batch) == 0 {
		return nil
	}
	var data []byte
	for _, event := range batch {
		data = append(append(data, event.Bytes()...), '\n')
	}
	if len(data) > maxMessage {
		return ErrTooLarge
	}

	id := batch[0].Campaign
	position, head, err := s.last(ctx, id)
	if err != nil {
		return err
	}
	if batch[0].Follows(head) != nil {
		return ErrConflict
	}
	_, err = s.js.Publish(ctx, subject(id), data, jetstream.WithExpectLastSequencePerSubject(position))
	switch {
	case errors.Is(err, errWrongSequence):
		return ErrConflict
	case err != nil:
		return fmt.Errorf("append to campaign %s: %w", id, err)
	}
	return nil
}
