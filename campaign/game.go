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
}

// standing is where a game stands in its campaign, whatever is on the table.
type standing struct {
	Opened    events.GameOpened
	Revision  int
	Confirmed bool
	// LastBy recorded the latest change, and so cannot also vouch for it.
	LastBy events.Actor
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
	case events.ActionMended:
		if err := g.history.Recall(); err != nil {
			return err
		}
		g.history.Mend(e)
		g.LastBy = event.By
	case events.GameConfirmed:
		g.Confirmed = true
	}
	return nil
}

// Snapshot returns the game as it stands, for [RestoreGame]. The bytes are no
// stored format: they may change with any release.
func (g *Game) Snapshot() (state []byte, score []events.ScoreLine, err error) {
	state, err = json.Marshal(snapshot{g.standing, g.history.Board})
	return state, g.history.Board.Score, err
}

// RestoreGame goes on from a snapshot. It calls stored for the game's events
// only when something has to look back, as an undo or a replay does.
func RestoreGame(state []byte, score []events.ScoreLine, stored func() ([]events.Event, error)) (*Game, error) {
	var s snapshot
	if err := json.Unmarshal(state, &s); err != nil {
		return nil, fmt.Errorf("read a game's snapshot: %w", err)
	}
	s.Board.Score = score
	return &Game{s.Standing, board.Resume(s.Board, func() (*board.History, error) {
		all, err := stored()
		var whole Game
		for i := 0; i < len(all) && err == nil; i++ {
			err = whole.Fold(all[i])
		}
		return &whole.history, err
	})}, nil
}

// Listing is what a game is found by, and what it adds to the standings.
type Listing struct {
	ID        events.GameID
	Round     int
	Confirmed bool
	Import    events.Hash // of the log as it was imported
	Digest    events.Hash // of the lines now in force
	Totals    string      // its players and their VP, once it is finished
	Results   []Result    // none unless the game counts
}

// Result is how a game went for one player.
type Result struct {
	Player    events.PlayerID
	Won, Drew bool
	VP        int
}

// Listing describes the game for an [Archive].
func (g *Game) Listing() Listing {
	b := &g.history.Board
	listing := Listing{ID: g.Opened.Game, Round: g.Opened.Round, Confirmed: g.Confirmed, Import: g.Opened.Import, Digest: b.Digest}
	if b.Outcome == nil {
		return listing
	}
	var totals []string
	for _, player := range b.Players() {
		vp, _ := b.Points(player)
		totals = append(totals, fmt.Sprintf("%s=%d", player, vp))
		if g.Confirmed && !g.Opened.Friendly {
			listing.Results = append(listing.Results, Result{player, board.Won(b.Outcome, player), slices.Contains(b.Outcome.Drawn, player), vp})
		}
	}
	slices.Sort(totals)
	listing.Totals = strings.Join(totals, " ")
	return listing
}
