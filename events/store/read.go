package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

// Head returns the head of a campaign's chain as the store has it.
func (s *Store) Head(ctx context.Context, id events.CampaignID) (events.Head, error) {
	_, head, err := s.last(ctx, id)
	return head, err
}

// Read yields the events that follow a head, one command at a time. JetStream
// skips a damaged message in silence, so Read checks every link, and fails with
// [events.ErrDamaged] if one is broken or the chain never reaches that head.
func (s *Store) Read(ctx context.Context, id events.CampaignID, after events.Head) iter.Seq2[[]events.Event, error] {
	return func(yield func([]events.Event, error) bool) {
		if err := s.read(ctx, id, after, func(batch []events.Event) bool { return yield(batch, nil) }); err != nil {
			yield(nil, err)
		}
	}
}

func (s *Store) read(ctx context.Context, id events.CampaignID, head events.Head, yield func([]events.Event) bool) error {
	end, last, err := s.last(ctx, id)
	switch {
	case errors.Is(err, events.ErrDamaged) && head.Seq == 0:
		end = math.MaxUint64 // read what is intact, up to where it breaks
	case err != nil || last == head:
		return err
	case last.Seq < head.Seq:
		return fmt.Errorf("%w: the store ends at event %d of %d", events.ErrDamaged, last.Seq, head.Seq)
	case last.Seq == head.Seq:
		return fmt.Errorf("%w: event %d is not the one that was stored", events.ErrDamaged, head.Seq)
	}
	position, err := s.seek(ctx, id, head, end)
	if err != nil {
		return err
	}
	hidden := map[string]bool{} // by attempt, since an import is many messages
	for message, err := range s.messages(ctx, id, position, end) {
		if err != nil {
			return err
		}
		attempt := message.Header.Get(attemptHeader)
		if _, known := hidden[attempt]; !known {
			if hidden[attempt], err = s.hidden(ctx, id, message); err != nil {
				return err
			}
		}
		if hidden[attempt] {
			continue
		}
		var batch []events.Event
		if batch, head, err = decodeAfter(head, message.Data); err != nil || !yield(batch) {
			return err
		}
	}
	return nil
}

func decodeAfter(head events.Head, message []byte) ([]events.Event, events.Head, error) {
	lines, err := unpack(message)
	if err != nil {
		return nil, head, err
	}
	var batch []events.Event
	for line := range bytes.Lines(lines) {
		event, err := events.Decode(bytes.TrimSuffix(line, []byte("\n")))
		if err != nil {
			return nil, head, fmt.Errorf("after event %d: %w", head.Seq, err)
		}
		if err := event.Follows(head); err != nil {
			return nil, head, err
		}
		batch, head = append(batch, event), event.Head()
	}
	return batch, head, nil
}

// seek bisects the stream for the first message beyond a head. JetStream's
// numbers are kept nowhere, so that a chain can move to another store.
func (s *Store) seek(ctx context.Context, id events.CampaignID, head events.Head, end uint64) (uint64, error) {
	low, high := uint64(1), end
	// Most readers are only a message or two behind, so the first steps back are short.
	for step := uint64(1); head.Seq > 0 && low < high; step = min(2*step, end) {
		middle := max(low+(high-low)/2, high-min(step, high))
		message, err := s.next(ctx, id, middle)
		if err != nil {
			return 0, err
		}
		reached, err := s.headOf(ctx, id, message)
		if err != nil {
			return 0, err
		}
		if reached.Seq > head.Seq {
			high = middle
		} else {
			low = message.Sequence + 1
		}
	}
	return low, nil
}

// next returns the campaign's first message at or after a position in the stream.
func (s *Store) next(ctx context.Context, id events.CampaignID, position uint64) (*jetstream.RawStreamMsg, error) {
	message, err := s.stream.GetMsg(ctx, position, jetstream.WithGetMsgSubject(subject(id)))
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, fmt.Errorf("%w: a stored message cannot be read", events.ErrDamaged)
	}
	if err != nil {
		return nil, fmt.Errorf("read campaign %s: %w", id, err)
	}
	return message, nil
}

// last returns the stream position and the head of the campaign's last message.
func (s *Store) last(ctx context.Context, id events.CampaignID) (uint64, events.Head, error) {
	message, err := s.stream.GetLastMsgForSubject(ctx, subject(id))
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		// JetStream says the same of a last message that is damaged.
		if _, err := s.next(ctx, id, 1); errors.Is(err, events.ErrDamaged) {
			return 0, events.Head{}, nil
		} else if err != nil {
			return 0, events.Head{}, err
		}
		// Another writer may have stored the first just now.
		if message, err = s.stream.GetLastMsgForSubject(ctx, subject(id)); errors.Is(err, jetstream.ErrMsgNotFound) {
			return 0, events.Head{}, fmt.Errorf("%w: the last stored message cannot be read", events.ErrDamaged)
		}
	}
	if err != nil {
		return 0, events.Head{}, fmt.Errorf("read campaign %s: %w", id, err)
	}
	head, err := s.headOf(ctx, id, message)
	return message.Sequence, head, err
}

func (s *Store) headOf(ctx context.Context, id events.CampaignID, message *jetstream.RawStreamMsg) (events.Head, error) {
	if hidden, err := s.hidden(ctx, id, message); hidden || err != nil {
		return events.Head{}, err
	}
	lines, err := unpack(message.Data)
	if err != nil {
		return events.Head{}, err
	}
	lines = bytes.TrimSuffix(lines, []byte("\n"))
	event, err := events.Decode(lines[bytes.LastIndexByte(lines, '\n')+1:])
	return event.Head(), err
}
