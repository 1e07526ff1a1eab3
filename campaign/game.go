package campaign

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/board"
)

// Game is one game, folded. The zero Game is ready for its first event.
type Game struct {
	standing
	history board.History
	stored  func() ([]events.Event, error) // the events of all its revisions
	// latest is the revision in force, if this is an earlier one.
	latest int
}

// standing is where a game stands in its campaign, whatever is on the table.
type standing struct {
	Opened    events.GameOpened
	Placed    events.GamePlaced
	Revision  int
	Confirmed bool
	// LastBy recorded the latest change, and so cannot also vouch for it.
	LastBy events.Actor
	// Engines is the versions of the rules engine that decided this revision's actions.
	Engines []int
	// Paid is the rewards that have been posted and not reversed.
	Paid []events.LedgerPosted `json:",omitempty"`

	Void     bool         `json:",omitempty"`
	Disputes int          `json:",omitempty"` // how many it has had
	Dispute  *openDispute `json:",omitempty"`
	Judged   bool         `json:",omitempty"` // an organiser has ruled on it
}

type snapshot struct {
	Standing standing
	Board    board.Board
}

// Fold applies the game's next event. It consults no rule.
func (g *Game) Fold(event events.Event) error {
	switch e := event.Payload.(type) {
	case events.GameOpened:
		g.Opened, g.Revision = e, 1
	case events.GamePlaced:
		g.Placed, g.Opened.Round = e, e.Round
	case events.ActionRecorded:
		if e.Undoes != 0 {
			if err := g.history.Recall(); err != nil {
				return err
			}
		}
		g.history.Append(board.Action{Number: e.Number, Line: e.Line, Effects: e.Effects, Undoes: e.Undoes})
		if e.Undoes != 0 || len(e.Effects) > 0 {
			g.LastBy = event.By
		}
		g.noteEngine(e.Engine)
	case events.ActionMended:
		if err := g.history.Recall(); err != nil {
			return err
		}
		g.history.Mend(e)
		g.LastBy = event.By
		g.noteEngine(e.Engine)
	case events.GameConfirmed:
		g.Confirmed = true
	case events.LedgerPosted:
		g.foldEntry(e)
	default:
		g.foldDispute(e)
	}
	return nil
}

func (g *Game) noteEngine(version int) {
	if !slices.Contains(g.Engines, version) {
		g.Engines = append(g.Engines, version)
	}
}

func (g *Game) foldEntry(e events.LedgerPosted) {
	switch e.Kind {
	case events.RewardEntry:
		g.Paid = append(g.Paid, e)
	case events.ReversalEntry:
		if i := slices.IndexFunc(g.Paid, func(paid events.LedgerPosted) bool { return reversalOf(paid) == e }); i >= 0 {
			g.Paid = slices.Delete(g.Paid, i, i+1)
		}
	}
}

// Snapshot returns the game as it stands, but for its score, for [RestoreGame].
// The bytes are no stored format: they may change with any release.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(snapshot{g.standing, g.history.Board}) }

// RestoreGame goes on from a snapshot, the actions since, of which none is an undo, and the score that they left.
// It calls stored for the game's events only when something has to look back, as an undo or a replay does.
func RestoreGame(state []byte, since []events.Event, score []*events.ScoreLine, stored func() ([]events.Event, error)) (*Game, error) {
	var s snapshot
	if err := json.Unmarshal(state, &s); err != nil {
		return nil, fmt.Errorf("read a game's snapshot: %w", err)
	}
	g := s.resume(stored)
	for _, event := range since {
		if err := g.Fold(event); err != nil {
			return nil, err
		}
	}
	g.history.Board.Score = score
	return g.Fork(stored), nil
}

// Fork is [Game.Snapshot] and [RestoreGame] without the bytes. Folding either game leaves the other as it is.
func (g *Game) Fork(stored func() ([]events.Event, error)) *Game {
	s := snapshot{g.standing, g.history.Board}
	s.Standing.Engines, s.Standing.Paid, s.Standing.Dispute = slices.Clone(g.Engines), slices.Clone(g.Paid), g.Dispute.clone()
	return s.resume(stored)
}

func (s snapshot) resume(stored func() ([]events.Event, error)) *Game {
	revision := s.Standing.Revision
	return &Game{standing: s.Standing, stored: stored, history: board.Resume(s.Board, func() (*board.History, error) {
		whole, err := foldRevision(stored, revision)
		return &whole.history, err
	})}
}

// Score returns the game's score lines, which the caller must not change.
func (g *Game) Score() []*events.ScoreLine { return g.history.Board.Score }

// counts reports whether the game is in the standings.
func (g *Game) counts() bool { return g.Confirmed && !g.Opened.Friendly }

// Listing is what a game is found by.
type Listing struct {
	ID        events.GameID
	Round     int
	Confirmed bool
	Void      bool
	Disputed  bool        // now; the result stands meanwhile
	Disputes  int         // in all
	Import    events.Hash // of the log as it was imported
	Digest    events.Hash // of the lines now in force
	Totals    string      // its players and their VP, once it is finished
}

// Listing describes the game for an [Archive].
func (g *Game) Listing() Listing {
	b := &g.history.Board
	listing := Listing{
		ID: g.Opened.Game, Round: g.Opened.Round, Confirmed: g.Confirmed, Import: g.Opened.Import, Digest: b.Digest,
		Void: g.Void, Disputed: g.Dispute != nil, Disputes: g.Disputes,
	}
	if b.Outcome == nil || g.Void {
		return listing
	}
	var totals []string
	for _, player := range b.Players() {
		vp, _ := b.Points(player)
		totals = append(totals, fmt.Sprintf("%s=%d", player, vp))
	}
	slices.Sort(totals)
	listing.Totals = strings.Join(totals, " ")
	return listing
}
