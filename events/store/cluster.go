package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"skald/config"
	"skald/events"
)

// ErrUnavailable means that a cluster did not answer in time. A write may have been stored all the same.
var ErrUnavailable = errors.New("the NATS cluster does not answer")

// ErrFull means that a cluster has refused a write, since it has reached a limit on its storage.
var ErrFull = errors.New("the NATS cluster's storage is full")

const (
	// outage is how long a request waits for a cluster, which needs up to ten seconds to elect a leader.
	outage        = 30 * time.Second
	usualReplicas = 3
)

// Connect opens the store in a JetStream cluster, which any number of Skalds may share.
func Connect(ctx context.Context, cluster config.NATS) (*Store, error) {
	options := []nats.Option{
		nats.Name("skald"), nats.MaxReconnects(-1), nats.ReconnectWait(250 * time.Millisecond),
		nats.PingInterval(5 * time.Second),
		// A write that was given up for lost must not be sent minutes later.
		nats.ReconnectBufSize(-1),
	}
	if cluster.Creds != "" {
		options = append(options, nats.UserCredentials(cluster.Creds))
	}
	if cluster.Cert != "" || cluster.Key != "" {
		options = append(options, nats.ClientCert(cluster.Cert, cluster.Key))
	}
	if cluster.CA != "" {
		options = append(options, nats.RootCAs(cluster.CA))
	}
	conn, err := nats.Connect(cluster.URL, options...)
	if err != nil {
		return nil, fmt.Errorf("connect to nats.url: %w", err)
	}
	s := &Store{conn: conn, stop: conn.Close, replicas: cmp.Or(cluster.Replicas, usualReplicas)}
	if err = checkServer(conn.ConnectedServerVersion(), conn.MaxPayload()); err == nil {
		err = s.openStream(ctx)
	}
	if err != nil {
		s.Close()
		return nil, fmt.Errorf("open the event store at nats.url: %w", err)
	}
	return s, nil
}

func checkServer(version string, payload int64) error {
	var major, minor int
	// An older server ignores the subject that an import's closing mark expects a sequence of.
	if _, err := fmt.Sscanf(version, "%d.%d", &major, &minor); err != nil || major < 2 || major == 2 && minor < 11 {
		return fmt.Errorf("its server is NATS %s, and Skald needs 2.11 or later: upgrade every server", version)
	}
	if payload < maxPayload {
		return fmt.Errorf("it takes messages of %d bytes at most: set max_payload to 32MB on its servers", payload)
	}
	return nil
}

// shared reports whether others may be writing to the store.
func (s *Store) shared() bool { return s.replicas > 0 }

// Progress returns a number for each campaign, which grows whenever anyone stores anything of it.
func (s *Store) Progress(ctx context.Context) (map[events.CampaignID]uint64, error) {
	subjects, err := s.subjects(ctx, streamName, ">")
	progress := map[events.CampaignID]uint64{}
	for subject, count := range subjects {
		progress[events.CampaignID(subject[strings.LastIndexByte(subject, '.')+1:])] += count
	}
	return progress, err
}

// persist repeats a request while a cluster is between leaders. A request that
// was lost with a server is never answered, so the first tries are short.
func persist[T any](ctx context.Context, s *Store, request func(context.Context) (T, error)) (answer T, err error) {
	if !s.shared() {
		err = s.server.watch(ctx, func(ctx context.Context) error { answer, err = request(ctx); return err })
		return answer, err
	}
	began := time.Now()
	for wait := time.Second; ; {
		try, cancel := context.WithTimeout(ctx, wait)
		answer, err := request(try)
		if try.Err() != nil {
			wait += time.Second
		}
		cancel()
		switch {
		case full(err):
			return answer, fmt.Errorf("%w: %w", ErrFull, err)
		case err == nil || ctx.Err() != nil || !passing(err):
			return answer, err
		case time.Since(began) > outage:
			return answer, fmt.Errorf("%w: %w", ErrUnavailable, err)
		}
		time.Sleep(100 * time.Millisecond)
	}
}

var errNoLeader = errors.New("the stream has no leader")

func full(err error) bool {
	const accountLimit, serverLimit, noRoomForStream = 10002, 10023, 10047
	refusal, ok := errors.AsType[*jetstream.APIError](err)
	return ok && slices.Contains([]jetstream.ErrorCode{accountLimit, serverLimit, noRoomForStream}, refusal.ErrorCode)
}

func passing(err error) bool {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok {
		const offline, noPeers = 10118, 10005
		return refusal.Code == http.StatusServiceUnavailable || refusal.ErrorCode == offline || refusal.ErrorCode == noPeers
	}
	for _, kind := range []error{
		context.DeadlineExceeded, nats.ErrTimeout, nats.ErrNoResponders, nats.ErrReconnectBufExceeded, nats.ErrDisconnected,
		jetstream.ErrNoStreamResponse, errNoLeader,
	} {
		if errors.Is(err, kind) {
			return true
		}
	}
	return false
}

// persistentStream is a stream whose reads outlast an election.
type persistentStream struct {
	jetstream.Stream
	store *Store
}

func (p persistentStream) GetMsg(ctx context.Context, seq uint64, options ...jetstream.GetMsgOpt) (*jetstream.RawStreamMsg, error) {
	return persist(ctx, p.store, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return p.Stream.GetMsg(ctx, seq, options...)
	})
}

func (p persistentStream) GetLastMsgForSubject(ctx context.Context, subject string) (*jetstream.RawStreamMsg, error) {
	return persist(ctx, p.store, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return p.Stream.GetLastMsgForSubject(ctx, subject)
	})
}

// findOwn looks for a message whose acknowledgement was lost: sent again, it conflicts with itself.
func (s *Store) findOwn(ctx context.Context, position uint64, message *nats.Msg) (uint64, error) {
	stored, err := s.stream.GetMsg(ctx, position+1, jetstream.WithGetMsgSubject(message.Subject))
	switch {
	case err == nil && bytes.Equal(stored.Data, message.Data) && stored.Header.Get(attemptHeader) == message.Header.Get(attemptHeader):
		return stored.Sequence, nil
	case err == nil || errors.Is(err, jetstream.ErrMsgNotFound):
		return 0, ErrConflict
	}
	return 0, err
}
