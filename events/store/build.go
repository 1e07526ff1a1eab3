package store

import (
	"context"
	"errors"
	"io/fs"
	"iter"
	"os"
	"path/filepath"

	"skald/events"
	"skald/internal/wholefile"
)

// A load waits for an answer only this often, which also bounds what is on its way.
const (
	loadMessages = 256
	loadBytes    = 1 << 20
)

// Build makes a new store in a folder that nobody else uses yet. It syncs once,
// at the end, so the store is worth nothing unless Build succeeds.
func Build(ctx context.Context, dir string, fill func(*Store) error) error {
	s, err := open(ctx, &embedded{dir: dir, unsynced: true})
	if err != nil {
		return err
	}
	err = fill(s)
	s.Close()
	if err != nil {
		return err
	}
	return filepath.WalkDir(dir, syncEntry)
}

// Load is a quick [Store.Import] for a store that is being built. Only reading the chain back shows that all of it arrived.
func (s *Store) Load(ctx context.Context, id events.CampaignID, commands iter.Seq2[[]events.Event, error]) error {
	return s.server.watch(ctx, func(ctx context.Context) error {
		var held []byte // the last message of a window is sent for an answer
		messages, bytes := 0, 0
		for batch, err := range commands {
			switch {
			case err != nil || held == nil:
			case messages < loadMessages && bytes < loadBytes:
				err = s.conn.Publish(subject(id), held)
			default:
				_, err = s.js.Publish(ctx, subject(id), held)
				messages, bytes = 0, 0
			}
			if err != nil {
				return err
			}
			if held, err = encode(batch); err != nil {
				return err
			}
			messages, bytes = messages+1, bytes+len(held)
		}
		if held == nil {
			return nil
		}
		_, err := s.js.Publish(ctx, subject(id), held)
		return err
	})
}

func syncEntry(path string, entry fs.DirEntry, err error) error {
	if err != nil {
		return err
	}
	if entry.IsDir() {
		return wholefile.SyncFolder(path)
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}

// Swap stops the embedded server while its folder is replaced. Requests under way fail, and the
// next one starts a server on the new folder. If the swap fails, the Store is closed.
func (s *Store) Swap(swap func() error) error {
	s.server.restarting.Lock()
	s.server.run.Load().stop()
	err := swap()
	if err != nil {
		s.conn.Close()
	}
	s.server.restarting.Unlock()

	s.ends.Clear()
	s.shelf.mu.Lock()
	s.shelf.bucket = nil
	s.shelf.mu.Unlock()
	s.photos.mu.Lock()
	s.photos.stream = nil
	s.photos.mu.Unlock()
	return err
}
