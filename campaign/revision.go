package campaign

import (
	"skald/events"
	"skald/internal/fault"
)

// AtRevision returns an archive whose games are as they stood in an earlier
// revision, for [Show], [Replay], [Actions] and [Export]. 0 means the one in force.
func AtRevision(a Archive, revision int) Archive { return earlier{a, revision} }

type earlier struct {
	Archive
	revision int
}

func (a earlier) Game(id events.GameID) (*Game, error) {
	g, err := a.Archive.Game(id)
	if g == nil || a.revision == 0 || a.revision == g.Revision {
		return g, err
	}
	if a.revision < 0 || a.revision > g.Revision {
		return nil, fault.New(fault.UnknownName, "game %s has no revision %d", id, a.revision).
			Try("The latest is %d: each ruling that corrects a game begins another.", g.Revision)
	}
	old, err := foldRevision(g.stored, a.revision)
	old.latest = g.Revision
	return old, err
}

// foldRevision folds a game's events up to the ruling that ends a revision.
func foldRevision(stored func() ([]events.Event, error), revision int) (*Game, error) {
	g := &Game{stored: stored}
	all, err := stored()
	for i := 0; i < len(all) && err == nil; i++ {
		if ruling, ok := all[i].Payload.(events.RulingMade); ok && ruling.Revision > revision {
			break
		}
		err = g.Fold(all[i])
	}
	return g, err
}
