package store

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"sync"

	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

const (
	photoStream = "SKALD_PHOTOS"
	photoPrefix = "skald.photos."
)

// What can be wrong with a photo.
var (
	ErrPhotoMissing = errors.New("its bytes are missing")
	ErrPhotoChanged = errors.New("its bytes do not match their hash")
)

// Photos keeps each photo of each campaign as one message, under its hash. They have a
// stream of their own, since they can be deleted and events cannot.
type Photos struct {
	store *Store

	mu     sync.Mutex
	stream jetstream.Stream
}

// Photos returns the store's photos. Their stream is made when it is first used.
func (s *Store) Photos() *Photos { return s.photos }

func (p *Photos) open(ctx context.Context) (jetstream.Stream, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.stream == nil {
		stream, err := p.store.ensureStream(ctx, jetstream.StreamConfig{Name: photoStream, Subjects: []string{photoPrefix + ">"}})
		if err != nil {
			return nil, fmt.Errorf("open the stream of photos: %w", err)
		}
		p.stream = persistentStream{stream, p.store}
	}
	return p.stream, nil
}

// Get returns a photo, once it has been checked against its hash.
func (p *Photos) Get(ctx context.Context, id events.CampaignID, hash events.Hash) ([]byte, error) {
	message, err := p.last(ctx, id, hash)
	if err != nil {
		return nil, err
	}
	if events.HashOf(message.Data) != hash {
		return nil, ErrPhotoChanged
	}
	return message.Data, nil
}

// Put stores a photo, unless it is there and sound, and returns once it is on disk.
func (p *Photos) Put(ctx context.Context, id events.CampaignID, data []byte) error {
	hash := events.HashOf(data)
	_, err := p.Get(ctx, id, hash)
	if !errors.Is(err, ErrPhotoMissing) && !errors.Is(err, ErrPhotoChanged) {
		return err
	}
	err = p.store.write(ctx, photoStream, func(ctx context.Context) error {
		_, err := p.store.js.Publish(ctx, photoSubject(id, hash), data)
		return err
	})
	if err != nil {
		return fmt.Errorf("store a photo: %w", err)
	}
	return nil
}

// Delete overwrites a photo's bytes, and any copy that a retry has left.
func (p *Photos) Delete(ctx context.Context, id events.CampaignID, hash events.Hash) error {
	for {
		message, err := p.last(ctx, id, hash)
		if errors.Is(err, ErrPhotoMissing) {
			return nil
		} else if err != nil {
			return err
		}
		err = p.store.rewrite(ctx, photoStream, func(ctx context.Context) error {
			return p.stream.SecureDeleteMsg(ctx, message.Sequence)
		})
		if err != nil {
			return fmt.Errorf("delete a photo: %w", err)
		}
	}
}

func (p *Photos) last(ctx context.Context, id events.CampaignID, hash events.Hash) (*jetstream.RawStreamMsg, error) {
	// The hash may come from an imported event, and must not become a wildcard.
	if sum, err := hex.DecodeString(string(hash)); err != nil || len(sum) != sha256.Size {
		return nil, ErrPhotoMissing
	}
	stream, err := p.open(ctx)
	if err != nil {
		return nil, err
	}
	message, err := stream.GetLastMsgForSubject(ctx, photoSubject(id, hash))
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, ErrPhotoMissing
	}
	return message, err
}

func photoSubject(id events.CampaignID, hash events.Hash) string {
	return photoPrefix + string(id) + "." + string(hash)
}
