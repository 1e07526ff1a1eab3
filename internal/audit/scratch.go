package audit

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"skald/events"
	"skald/projections"
)

// eventsPerTransaction makes a long fold quick without holding much in memory.
const eventsPerTransaction = 2_000

// Scratch is read models that are folded afresh for one question, and thrown away.
type Scratch struct {
	*projections.Views
	folder string
}

// newScratch makes empty read models among the system's temporary files.
func newScratch(ctx context.Context) (*Scratch, error) {
	folder, err := os.MkdirTemp("", "skald-")
	if err != nil {
		return nil, err
	}
	views, err := projections.Open(ctx, filepath.Join(folder, "views.db"))
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(folder))
	}
	return &Scratch{views, folder}, nil
}

// Close throws them away.
func (s *Scratch) Close() error {
	err := s.Views.Close()
	_ = os.RemoveAll(s.folder) // a temporary file that cannot be removed must not void a finished check
	return err
}

// Fold applies a chain for as long as its commands pass a test.
func (s *Scratch) Fold(ctx context.Context, commands Commands, wanted func([]events.Event) bool) error {
	var pending []events.Event
	for batch, err := range commands {
		if err != nil {
			return err
		}
		if !wanted(batch) {
			break
		}
		pending = append(pending, batch...)
		if len(pending) >= eventsPerTransaction {
			if err := s.Apply(ctx, pending); err != nil {
				return err
			}
			pending = nil
		}
	}
	return s.Apply(ctx, pending)
}
