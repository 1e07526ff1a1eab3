package store

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"iter"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

// An import is many messages, and the stream lets none be deleted. So each names
// its attempt in a header, and counts only once a mark names that attempt too.
const (
	attemptHeader = "Skald-Import"
	markPrefix    = "skald.imports."
)

// Import stores the whole chain of a campaign that has no events, one command
// at a time, and shows all of it or none. It fails with [ErrConflict] if the
// campaign has events, or gains some meanwhile.
func (s *Store) Import(ctx context.Context, id events.CampaignID, commands iter.Seq2[[]events.Event, error]) error {
	position, head, err := s.last(ctx, id)
	if err != nil {
		return err
	}
	if head.Seq > 0 {
		return ErrConflict
	}
	attempt := rand.Text()
	for batch, err := range commands {
		if err != nil {
			return err
		}
		data, err := encode(batch)
		if err != nil {
			return err
		}
		if _, head, err = decodeAfter(head, data); err != nil {
			return err
		}
		part := &nats.Msg{Subject: subject(id), Header: nats.Header{attemptHeader: {attempt}}, Data: data}
		if position, err = s.publish(ctx, id, position, part); err != nil {
			return err
		}
	}
	_, err = s.publish(ctx, id, position, &nats.Msg{Subject: markPrefix + string(id), Data: []byte(attempt)})
	return err
}

// hidden reports whether a message is part of an import that has not been closed.
func (s *Store) hidden(ctx context.Context, id events.CampaignID, message *jetstream.RawStreamMsg) (bool, error) {
	attempt := message.Header.Get(attemptHeader)
	if attempt == "" {
		return false, nil
	}
	mark, err := s.stream.GetLastMsgForSubject(ctx, markPrefix+string(id))
	switch {
	case errors.Is(err, jetstream.ErrMsgNotFound):
		return true, nil
	case err != nil:
		return false, fmt.Errorf("read campaign %s: %w", id, err)
	}
	return string(mark.Data) != attempt, nil
}
