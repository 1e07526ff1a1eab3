// Package store keeps every campaign's chain in NATS JetStream: one stream,
// one subject for each campaign, and one message for each command.
package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

const (
	streamName    = "SKALD"
	subjectPrefix = "skald.events."

	// JetStream takes a stored message of 32 MiB for a corrupt one.
	maxMessage = 30 << 20
	// Long enough for the largest message on a slow disk.
	requestTimeout = 2 * time.Minute
)

// Store is an open event store. It is safe for concurrent use.
type Store struct {
	server *embedded
	js     jetstream.JetStream
	stream jetstream.Stream
	shelf  *Shelf
}

// Open starts a NATS server in this process, on no port, over the folder dir.
// The caller must hold a lock on the folder: two servers on one store both
// acknowledge writes, and lose them.
func Open(ctx context.Context, dir string) (*Store, error) {
	server, err := startEmbedded(dir)
	if err != nil {
		return nil, fmt.Errorf("start the event store in %s: %w", dir, err)
	}
	s := &Store{server: server}
	s.shelf = &Shelf{store: s}
	if err := s.openStream(ctx); err != nil {
		s.Close()
		return nil, fmt.Errorf("open the event store in %s: %w", dir, err)
	}
	return s, nil
}

func (s *Store) openStream(ctx context.Context) (err error) {
	if s.js, err = jetstream.New(s.server.conn, jetstream.WithDefaultTimeout(requestTimeout)); err != nil {
		return err
	}
	s.stream, err = s.ensureStream(ctx, jetstream.StreamConfig{
		Name: streamName, Subjects: []string{subjectPrefix + "*", markPrefix + "*"}, DenyPurge: true, AllowDirect: true,
	})
	return err
}

func (s *Store) ensureStream(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	if stream, err := s.js.Stream(ctx, config.Name); !errors.Is(err, jetstream.ErrStreamNotFound) {
		return stream, err
	}
	config.Storage, config.DenyDelete = jetstream.FileStorage, true
	// Command ids make retries harmless. JetStream's own window would be read back at every start.
	config.Duplicates = 100 * time.Millisecond
	return s.js.CreateStream(ctx, config)
}

// subjects counts a stream's messages by subject. It takes a handle of its own, since Info writes to it.
func (s *Store) subjects(ctx context.Context, name, filter string) (map[string]uint64, error) {
	stream, err := s.js.Stream(ctx, name)
	if err != nil {
		return nil, err
	}
	info, err := stream.Info(ctx, jetstream.WithSubjectFilter(filter))
	if err != nil {
		return nil, err
	}
	return info.State.Subjects, nil
}

// Close stops the server. Whatever Append acknowledged is on disk already.
func (s *Store) Close() { s.server.stop() }

// Campaigns lists the campaigns that have events, by id.
func (s *Store) Campaigns(ctx context.Context) ([]events.CampaignID, error) {
	subjects, err := s.subjects(ctx, streamName, subjectPrefix+"*")
	if err != nil {
		return nil, fmt.Errorf("list the stored campaigns: %w", err)
	}
	ids := make([]events.CampaignID, 0, len(subjects))
	for subject := range subjects {
		// A damaged campaign is listed; one that has only part of an import is not.
		id := events.CampaignID(strings.TrimPrefix(subject, subjectPrefix))
		if head, err := s.Head(ctx, id); err != nil || head.Seq > 0 {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids, nil
}

func subject(id events.CampaignID) string { return subjectPrefix + string(id) }
