package state

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// Mustered lists the units with which a player began a game.
func Mustered(b *board.Board, player events.PlayerID) (units []events.RosterUnit) {
	for _, p := range b.Pieces {
		if p.Owner == player && !p.Marker && !p.Arrived {
			units = append(units, events.RosterUnit{ID: string(p.ID), Type: p.Kind, Models: p.Size, Cost: p.Cost, Flags: p.Flags})
		}
	}
	return units
}

// HasPlayer reports whether a player has a seat.
func (g *Game) HasPlayer(player events.PlayerID) bool {
	return slices.Contains(g.History.Board.Players(), player)
}

// Game is one game, folded. The zero Game is ready for its first event.
type Game struct {
	Status
	History board.History
	Record  func() ([]events.Event, error) // the events of all its revisions
	// LatestRevision is the revision in force, if this is an earlier one.
	LatestRevision int
}

// Status is where a game stands in its campaign, whatever is on the table.
type Status struct {
	Opened    events.GameOpened
	Placed    events.GamePlaced
	Revision  int
	Confirmed bool
	// Recorded is the event that opened it, and RecordedOn that event's day.
	Recorded   uint64
	RecordedOn string
	// FirstConfirmed is the event that first confirmed it, if any has.
	FirstConfirmed uint64      `json:",omitempty"`
	Origin         events.Hash `json:",omitempty"` // of the event that opened it
	// OpenedBy is the player who began it, if one did. SeatedBy is the same for each seat.
	OpenedBy events.PlayerID                     `json:",omitempty"`
	SeatedBy map[events.PlayerID]events.PlayerID `json:",omitempty"`
	// LastBy recorded the latest change or, once there is a result, the latest that altered it. They cannot also vouch for it.
	LastBy events.Actor
	// Engines is the versions of the rules engine that decided this revision's actions.
	Engines []int
	// Paid is the rewards that have been posted and not reversed.
	Paid []events.LedgerPosted `json:",omitempty"`

	Void     bool     `json:",omitempty"`
	Disputes int      `json:",omitempty"` // how many it has had
	Dispute  *Dispute `json:",omitempty"`
	Judged   bool     `json:",omitempty"` // an organiser has ruled on it

	Late Late `json:",omitzero"`
	// Drawn says that it has a picture beside its record, which only its events hold.
	Drawn bool `json:",omitempty"`
}

type snapshot struct {
	Standing Status
	Board    board.Board
}

// Fold applies the game's next event. It consults no rule.
func (g *Game) Fold(event events.Event) error {
	if err := g.foldLate(event); err != nil {
		return err
	}
	switch e := event.Payload.(type) {
	case events.GameOpened:
		e.Round = soundRound(e.Round)
		g.Opened, g.Revision, g.Origin, g.OpenedBy = e, 1, event.Hash, event.By.Player
		g.Recorded, g.RecordedOn = event.Seq, DayOf(event.At)
	case events.GamePlaced:
		e.Round = soundRound(e.Round)
		g.Placed, g.Opened.Round = e, e.Round
	case events.ActionRecorded:
		if e.Undoes != 0 {
			if err := g.History.Recall(); err != nil {
				return err
			}
		}
		g.noteAuthor(event.By, e)
		g.History.Append(board.Action{Number: e.Number, Line: e.Line, Effects: e.Effects, Undoes: e.Undoes, By: event.By})
		g.noteEngine(e.Engine)
	case events.ActionMended:
		if err := g.History.Recall(); err != nil {
			return err
		}
		g.mend(event.By, e)
		g.noteEngine(e.Engine)
	case events.PictureDrawn:
		g.Drawn = true
	case events.GameConfirmed:
		g.Confirmed, g.FirstConfirmed = true, cmp.Or(g.FirstConfirmed, event.Seq)
	case events.LedgerPosted:
		g.foldEntry(e)
	default:
		g.foldDispute(e)
	}
	return nil
}

// LastRound is the highest number that a game's round can have.
const LastRound = 9999

// soundRound puts a game in no round if its own cannot be one. Skald used to store any number.
func soundRound(round int) int {
	if round < 0 || round > LastRound {
		return 0
	}
	return round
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
		if i := slices.IndexFunc(g.Paid, func(paid events.LedgerPosted) bool { return reverses(e, paid) }); i >= 0 {
			g.Paid = slices.Delete(g.Paid, i, i+1)
		}
	}
}

// Snapshot returns the game as it stands, but for its score, for [RestoreGame].
// The bytes are no stored format: they may change with any release.
func (g *Game) Snapshot() ([]byte, error) { return json.Marshal(snapshot{g.Status, g.History.Board}) }

// RestoreGame goes on from a snapshot and its score. A fork of it can be given the game's events.
func RestoreGame(state []byte, score []*events.ScoreLine) (*Game, error) {
	var s snapshot
	if err := json.Unmarshal(state, &s); err != nil {
		return nil, fmt.Errorf("read a game's snapshot: %w", err)
	}
	s.Board.Score = score
	return s.resume(nil), nil
}

// Fork is [Game.Snapshot] and [RestoreGame] without the bytes. Folding either game leaves the other as it is.
func (g *Game) Fork(stored func() ([]events.Event, error)) *Game {
	s := snapshot{g.Status, g.History.Board}
	s.Standing.Engines, s.Standing.Paid, s.Standing.Dispute = slices.Clone(g.Engines), slices.Clone(g.Paid), g.Dispute.clone()
	return s.resume(stored)
}

func (s snapshot) resume(stored func() ([]events.Event, error)) *Game {
	revision := s.Standing.Revision
	return &Game{Status: s.Standing, Record: stored, History: board.Resume(s.Board, func() (*board.History, error) {
		whole, err := foldRevision(stored, revision)
		return &whole.History, err
	})}
}

// Score returns the game's score lines, which the caller must not change.
func (g *Game) Score() []*events.ScoreLine { return g.History.Board.Score }

// Counts reports whether the game is in the standings.
func (g *Game) Counts() bool { return g.Confirmed && !g.Opened.Friendly }

// ActionID names an action of the revision in force.
func (g *Game) ActionID(number int) events.ActionID {
	return events.ActionID{Game: g.Opened.Game, Revision: g.Revision, Number: number}
}

// RecordedBySideOf reports whether the player's side made the latest change, and so cannot also vouch for it.
func (g *Game) RecordedBySideOf(player events.PlayerID) bool {
	return slices.Contains(g.History.Board.SideOf(player).Players, g.LastBy.Player)
}

// foldRevision folds a game's events up to the ruling that ends a revision.
func foldRevision(stored func() ([]events.Event, error), revision int) (*Game, error) {
	g := &Game{Record: stored}
	all, err := stored()
	if err != nil {
		return g, err
	}
	for _, event := range all {
		if ruling, ok := event.Payload.(events.RulingMade); ok && ruling.Revision > revision {
			break
		}
		if err := g.Fold(event); err != nil {
			return g, err
		}
	}
	return g, nil
}
