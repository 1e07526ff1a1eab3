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
		consumer, err := s.stream.CreateConsumer(starting, jetstream.ConsumerConfig{
			FilterSubject: subject(id), DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: position,
			AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true, Replicas: 1, InactiveThreshold: 30 * time.Second,
		})
		if err != nil {
			return
		}
		info := consumer.CachedInfo()
		defer func() {
			ending, cancel := context.WithTimeout(context.WithoutCancel(ctx), hitch)
			defer cancel()
			_ = s.stream.DeleteConsumer(ending, info.Name) // or else it expires
		}()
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
		stalled := time.NewTimer(hitch)
		for count := uint64(1); count <= info.NumPending; count++ {
			select {
			case message := <-delivered:
				place, err := message.Metadata()
				if err != nil || place.Sequence.Consumer != count ||
					!yield(&jetstream.RawStreamMsg{Sequence: place.Sequence.Stream, Header: message.Headers(), Data: message.Data()}) {
					return
				}
				stalled.Reset(hitch)
			case <-stalled.C:
				return
			case <-ctx.Done():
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
