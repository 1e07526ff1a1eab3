package store

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	bucketName   = "SKALD"
	shelfStream  = "KV_" + bucketName
	bucketPrefix = "$KV." + bucketName + "."
)

// Shelf is a key-value bucket beside the events, for what must be shared like
// them and is no part of any history, such as the hashes of invitations. A key
// is words of letters, digits, "-" and "_", with dots between them.
type Shelf struct {
	store *Store

	mu     sync.Mutex
	bucket jetstream.KeyValue
}

// Shelf returns the store's bucket, which is made when it is first used.
func (s *Store) Shelf() *Shelf { return s.shelf }

func (s *Shelf) open(ctx context.Context) (_ jetstream.KeyValue, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.bucket != nil {
		return s.bucket, nil
	}
	// CreateKeyValue would let any replica answer, and one that lags still honours a revoked key.
	_, err = s.store.ensureStream(ctx, jetstream.StreamConfig{
		Name: shelfStream, Subjects: []string{bucketPrefix + ">"},
		MaxMsgsPerSubject: 1, AllowRollup: true, Discard: jetstream.DiscardNew,
	})
	if err == nil {
		s.bucket, err = persist(ctx, s.store, func(ctx context.Context) (jetstream.KeyValue, error) { return s.store.js.KeyValue(ctx, bucketName) })
	}
	return s.bucket, err
}

// change sends a request that writes to the bucket.
func (s *Shelf) change(ctx context.Context, request func(context.Context, jetstream.KeyValue) error) error {
	bucket, err := s.open(ctx)
	if err != nil {
		return err
	}
	return s.store.write(ctx, shelfStream, func(ctx context.Context) error { return request(ctx, bucket) })
}

// Get returns a key's value, or nil.
func (s *Shelf) Get(ctx context.Context, key string) ([]byte, error) {
	bucket, err := s.open(ctx)
	if err != nil {
		return nil, err
	}
	entry, err := persist(ctx, s.store, func(ctx context.Context) (jetstream.KeyValueEntry, error) { return bucket.Get(ctx, key) })
	switch {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		return nil, nil
	case err != nil:
		return nil, fmt.Errorf("read the key-value bucket: %w", err)
	}
	return entry.Value(), nil
}

// Put sets a key's value, and returns once it is on disk.
func (s *Shelf) Put(ctx context.Context, key string, value []byte) error {
	return s.change(ctx, func(ctx context.Context, bucket jetstream.KeyValue) error {
		_, err := bucket.Put(ctx, key, value)
		return err
	})
}

// Keep sets a key's value unless it has one, and returns the value that it has now.
func (s *Shelf) Keep(ctx context.Context, key string, value []byte) (kept []byte, err error) {
	for kept, err = s.Get(ctx, key); kept == nil && err == nil; kept, err = s.Get(ctx, key) {
		err := s.change(ctx, func(ctx context.Context, bucket jetstream.KeyValue) error {
			_, err := bucket.Create(ctx, key, value)
			return err
		})
		if err == nil {
			return value, nil
		}
		if !errors.Is(err, errWrongSequence) && !errors.Is(err, errWriteUnderWay) && !errors.Is(err, jetstream.ErrKeyExists) {
			return nil, err
		}
	}
	return kept, err
}

// Delete takes a key away.
func (s *Shelf) Delete(ctx context.Context, key string) error {
	return s.change(ctx, func(ctx context.Context, bucket jetstream.KeyValue) error { return bucket.Delete(ctx, key) })
}

// Clear throws the bucket away. JetStream never answers a write that replaces a damaged value, so this is the only cure for one.
func (s *Shelf) Clear(ctx context.Context) error {
	if _, err := s.open(ctx); err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.bucket = nil
	return s.store.rewrite(ctx, shelfStream, func(ctx context.Context) error { return s.store.js.DeleteKeyValue(ctx, bucketName) })
}

// All returns every key that begins with a prefix, which is empty or ends with a dot, and its value.
func (s *Shelf) All(ctx context.Context, prefix string) (map[string][]byte, error) {
	if _, err := s.open(ctx); err != nil {
		return nil, err
	}
	subjects, err := s.store.subjects(ctx, shelfStream, bucketPrefix+prefix+">")
	all := map[string][]byte{}
	for subject := range subjects {
		key := strings.TrimPrefix(subject, bucketPrefix)
		value, err := s.Get(ctx, key)
		if err != nil {
			return nil, err
		}
		if value != nil {
			all[key] = value
		}
	}
	return all, err
}
