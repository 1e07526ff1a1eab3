// Package store keeps every campaign's chain in NATS JetStream: one stream,
// one subject for each campaign, and one message for each command.
package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"skald/events"
)

const (
	streamName    = "SKALD"
	subjectPrefix = "skald.events."

	// JetStream takes a stored message of 32 MiB for a corrupt one.
	maxMessage = 30 << 20
	maxPayload = maxMessage + 1<<20
	// Long enough for the largest message on a slow disk.
	requestTimeout = 2 * time.Minute
)

// Store is an open event store. It is safe for concurrent use.
type Store struct {
	conn     *nats.Conn
	stop     func()
	server   *embedded // nil for a cluster
	replicas int       // 0 for an embedded server
	js       jetstream.JetStream
	stream   jetstream.Stream
	shelf    *Shelf
	photos   *Photos
	configs  sync.Map // of each stream that is in use, by name
	ends     sync.Map // a chainEnd for each campaign, which spares an append from asking
}

// Open starts a NATS server in this process, on no port, over the folder dir.
// The caller must hold a lock on the folder: two servers on one store both
// acknowledge writes, and lose them.
func Open(ctx context.Context, dir string) (*Store, error) { return open(ctx, &embedded{dir: dir}) }

func open(ctx context.Context, server *embedded) (*Store, error) {
	if err := server.connect(); err != nil {
		return nil, fmt.Errorf("start the event store in %s: %w", server.dir, err)
	}
	s := &Store{conn: server.conn, stop: server.stop, server: server}
	if err := s.openStream(ctx); err != nil {
		s.Close()
		return nil, fmt.Errorf("open the event store in %s: %w", server.dir, err)
	}
	return s, nil
}

func (s *Store) openStream(ctx context.Context) (err error) {
	if s.js, err = jetstream.New(s.conn, jetstream.WithDefaultTimeout(requestTimeout)); err != nil {
		return err
	}
	stream, err := s.ensureStream(ctx, jetstream.StreamConfig{
		Name: streamName, Subjects: []string{subjectPrefix + "*", markPrefix + "*"}, DenyPurge: true,
		// A direct read is answered by any replica, and one that lags would seem to have lost events.
		AllowDirect: !s.shared(),
	})
	s.stream, s.shelf, s.photos = persistentStream{stream, s}, &Shelf{store: s}, &Photos{store: s}
	return err
}

func (s *Store) ensureStream(ctx context.Context, config jetstream.StreamConfig) (jetstream.Stream, error) {
	config.Storage, config.DenyDelete, config.Replicas = jetstream.FileStorage, config.Name != photoStream, s.replicas
	// Command ids make retries harmless. JetStream's own window would be read back at every start.
	config.Duplicates = 100 * time.Millisecond
	s.configs.Store(config.Name, config)
	stream, err := persist(ctx, s, func(ctx context.Context) (jetstream.Stream, error) {
		if stream, err := s.js.Stream(ctx, config.Name); !errors.Is(err, jetstream.ErrStreamNotFound) {
			return stream, err
		}
		return s.js.CreateStream(ctx, config)
	})
	if !s.shared() {
		s.server.run.Load().noteStreams()
	}
	if err == nil && stream.CachedInfo().Config.AllowDirect && !config.AllowDirect {
		return nil, fmt.Errorf("the stream %s lets any replica answer: turn its allow_direct off", config.Name)
	}
	return stream, err
}

// subjects counts a stream's messages by subject. It takes a handle of its own, since Info writes to it.
func (s *Store) subjects(ctx context.Context, name, filter string) (map[string]uint64, error) {
	return persist(ctx, s, func(ctx context.Context) (map[string]uint64, error) {
		stream, err := s.js.Stream(ctx, name)
		if err != nil {
			return nil, err
		}
		info, err := stream.Info(ctx, jetstream.WithSubjectFilter(filter))
		if err != nil {
			return nil, err
		}
		if info.Cluster != nil && info.Cluster.Leader == "" {
			return nil, errNoLeader
		}
		return info.State.Subjects, nil
	})
}

// Close stops the server, or leaves the cluster. Whatever Append acknowledged is on disk already.
func (s *Store) Close() { s.stop() }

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
