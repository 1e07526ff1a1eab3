package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/nats-io/nats.go/jetstream"
)

// ErrReplaced means that another program has changed the files of the embedded store, as one
// that syncs folders does. The store has opened them afresh, and they may have lost events.
var ErrReplaced = errors.New("another program has changed the event store's files")

// write sends a request that adds to a stream. It succeeds only if that reached the files which the next start will read.
func (s *Store) write(ctx context.Context, stream string, request func(context.Context) error) error {
	if s.shared() {
		_, err := persist(ctx, s, func(ctx context.Context) (struct{}, error) { return struct{}{}, request(ctx) })
		return err
	}
	ctx = context.WithoutCancel(ctx) // or it would land after the files were noted
	err := s.server.watch(ctx, func(ctx context.Context) error { return s.server.run.Load().write(ctx, stream, request) })
	if errors.Is(err, ErrReplaced) {
		return errors.Join(err, s.reopen(ctx))
	}
	return err
}

// rewrite is write for a request after which the server may have replaced a stream's files by itself.
func (s *Store) rewrite(ctx context.Context, stream string, request func(context.Context) error) error {
	return s.write(ctx, stream, func(ctx context.Context) error {
		if !s.shared() {
			defer s.server.run.Load().noteBlocks(stream)
		}
		return request(ctx)
	})
}

// reopen has a new server read the files, and makes again any stream that they lack.
func (s *Store) reopen(ctx context.Context) error {
	s.ends.Clear()
	for _, known := range s.configs.Range {
		config, _ := known.(jetstream.StreamConfig)
		if _, err := s.ensureStream(ctx, config); err != nil {
			return err
		}
	}
	return nil
}

// Undisturbed reports whether the embedded store's files are as its own writes left them.
func (s *Store) Undisturbed() bool {
	if s.shared() {
		return true
	}
	r := s.server.run.Load()
	r.writing.Lock()
	defer r.writing.Unlock()
	for stream, files := range r.blocks {
		if !files.lastIntact() || stream == streamName && !files.allIntact() {
			return false
		}
	}
	return true
}

func (r *run) write(ctx context.Context, stream string, request func(context.Context) error) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	if r.blocks[stream] == nil {
		r.noteBlocks(stream)
	}
	files := r.blocks[stream]
	if !files.lastIntact() || stream == streamName && files.folderChanged() && !files.allIntact() {
		r.end(ErrReplaced)
		return ErrReplaced
	}
	err := request(ctx)
	if !r.blocks[stream].noteWrite() {
		r.end(ErrReplaced)
		return ErrReplaced
	}
	return err
}

func (r *run) noteBlocks(stream string) {
	r.blocks[stream] = listBlocks(filepath.Join(streamsFolder(r.dir), stream, "msgs"))
}

// noteStreams begins to watch the files of every stream that is not watched yet.
func (r *run) noteStreams() {
	r.writing.Lock()
	defer r.writing.Unlock()
	streams, _ := os.ReadDir(streamsFolder(r.dir)) // a new store has none
	for _, stream := range streams {
		if files := r.blocks[stream.Name()]; files == nil || files.folder == nil {
			r.noteBlocks(stream.Name())
		}
	}
}
