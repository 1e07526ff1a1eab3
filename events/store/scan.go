package store

import (
	"bytes"
	"context"
	"iter"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

// worthAConsumer is the distance in the stream beyond which one is quicker than asking for each message.
const worthAConsumer = 64

// messages yields a campaign's messages from one position in the stream to another.
func (s *Store) messages(ctx context.Context, id events.CampaignID, position, end uint64) iter.Seq2[*jetstream.RawStreamMsg, error] {
	return func(yield func(*jetstream.RawStreamMsg, error) bool) {
		if end-position > worthAConsumer {
			for message := range s.consume(ctx, id, position) {
				if !yield(message, nil) || message.Sequence >= end {
					return
				}
				position = message.Sequence + 1
			}
		}
		for position <= end {
			message, err := s.next(ctx, id, position)
			if !yield(message, err) || err != nil {
				return
			}
			position = message.Sequence + 1
		}
	}
}

// consume yields messages quickly, and stops without a word at the first hitch:
// a consumer cannot tell damage from a lost leader, and a request for the next message can.
func (s *Store) consume(ctx context.Context, id events.CampaignID, position uint64) iter.Seq[*jetstream.RawStreamMsg] {
	const hitch = 2 * time.Second
	// A message may be a whole game, and those read ahead are held by the server and again by its client.
	const ahead = 128
	return func(yield func(*jetstream.RawStreamMsg) bool) {
		ctx, done := context.WithCancel(ctx)
		defer done()
		starting, cancel := context.WithTimeout(ctx, hitch)
		defer cancel()
		consumer, err := s.stream.OrderedConsumer(starting, jetstream.OrderedConsumerConfig{
			FilterSubjects: []string{subject(id)}, DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: position,
			InactiveThreshold: 5 * time.Second, MaxResetAttempts: 1,
		})
		if err != nil {
			return
		}
		pending := consumer.CachedInfo().NumPending
		// Its iterator would do, but drops messages and complains of it when a reader is slow.
		delivered := make(chan jetstream.Msg)
		running, err := consumer.Consume(func(message jetstream.Msg) {
			select {
			case delivered <- message:
			case <-ctx.Done():
			}
		}, jetstream.PullMaxMessagesWithBytesLimit(ahead, maxPayload))
		if err != nil {
			return
		}
		defer running.Stop()
		for stalled := time.NewTimer(hitch); pending > 0 && ctx.Err() == nil; pending-- {
			select {
			case message := <-delivered:
				place, err := message.Metadata()
				if err != nil || !yield(&jetstream.RawStreamMsg{Sequence: place.Sequence.Stream, Header: message.Headers(), Data: message.Data()}) {
					return
				}
				stalled.Reset(hitch)
			case <-stalled.C:
				return
			}
		}
	}
}

// HeadNear returns the last head that ends a command and is not beyond an
// event's number, so that a reader who knows only that number can go on.
func (s *Store) HeadNear(ctx context.Context, id events.CampaignID, seq uint64) (events.Head, error) {
	end, last, err := s.last(ctx, id)
	switch {
	case err != nil || seq == 0:
		return events.Head{}, err
	case last.Seq <= seq:
		return last, nil
	}
	position, err := s.seek(ctx, id, events.Head{Seq: seq}, end)
	if err != nil {
		return events.Head{}, err
	}
	message, err := s.next(ctx, id, position)
	if err != nil {
		return events.Head{}, err
	}
	lines, err := unpack(message.Data)
	if err != nil {
		return events.Head{}, err
	}
	line, _, _ := bytes.Cut(lines, []byte("\n"))
	first, err := events.Decode(line)
	if err != nil {
		return events.Head{}, err
	}
	return events.Head{Seq: first.Seq - 1, Hash: first.Prev}, nil
}
