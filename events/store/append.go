package store

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

var (
	// ErrConflict means that the chain is no longer where the events were sealed onto it.
	ErrConflict = errors.New("another writer appended first")
	// ErrTooLarge means that the events of one command do not fit in one message.
	ErrTooLarge = fmt.Errorf("one command's events may take %d MiB at most, and %d MiB once compressed", maxCommand>>20, maxMessage>>20)

	errWrongSequence = &jetstream.APIError{ErrorCode: jetstream.JSErrCodeStreamWrongLastSequence}
	// A cluster says this while another write to the subject is on its way to the replicas.
	errWriteUnderWay = &jetstream.APIError{ErrorCode: 10164}
)

// Append stores the events of one command, all or none, and returns once they are on disk.
func (s *Store) Append(ctx context.Context, batch []events.Event) error {
	if len(batch) == 0 {
		return nil
	}
	data, err := encode(batch)
	if err != nil {
		return err
	}

	id := batch[0].Campaign
	// The publish fails if the remembered end is not the end any more.
	remembered, _ := s.ends.LoadAndDelete(id)
	end, known := remembered.(chainEnd)
	if !known || batch[0].Follows(end.head) != nil {
		if end.position, end.head, err = s.last(ctx, id); err != nil {
			return err
		}
	}
	if batch[0].Follows(end.head) != nil {
		return ErrConflict
	}
	position, err := s.publish(ctx, id, end.position, &nats.Msg{Subject: subject(id), Data: data})
	if err == nil {
		s.ends.Store(id, chainEnd{position, batch[len(batch)-1].Head()})
	}
	return err
}

// chainEnd is where an append left a chain.
type chainEnd struct {
	position uint64
	head     events.Head
}

func encode(batch []events.Event) ([]byte, error) {
	size := 0
	for _, event := range batch {
		size += len(event.Bytes()) + 1
	}
	if size > maxCommand {
		return nil, ErrTooLarge
	}
	data := make([]byte, 0, size)
	for _, event := range batch {
		data = append(append(data, event.Bytes()...), '\n')
	}
	return pack(data)
}

// publish stores a message if the campaign's last is still at a position, and returns its own.
func (s *Store) publish(ctx context.Context, id events.CampaignID, position uint64, message *nats.Msg) (uint64, error) {
	sent := 0
	var ack *jetstream.PubAck
	err := s.write(ctx, streamName, func(ctx context.Context) (err error) {
		sent++
		ack, err = s.js.PublishMsg(ctx, message, jetstream.WithExpectLastSequenceForSubject(position, subject(id)))
		return err
	})
	switch conflict := errors.Is(err, errWrongSequence) || errors.Is(err, errWriteUnderWay); {
	case conflict && sent > 1:
		return s.findOwn(ctx, position, message)
	case conflict:
		return 0, ErrConflict
	case err != nil:
		return 0, fmt.Errorf("append to campaign %s: %w", id, err)
	}
	return ack.Sequence, nil
}
