package state

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// Picture lays what has been drawn and photographed beside a game's record, turn by turn. It changes no score.
type Picture struct {
	// Turns has those of the record, and any other that has something to show. The first is the start.
	Turns []*PictureTurn
	// OfTotals means that the record does not say how long the game lasted, so any turn may be drawn.
	OfTotals bool

	last board.Board
}

// PictureTurn is one turn of a [Picture].
type PictureTurn struct {
	At      events.Moment
	Steps   []Step          // of the record
	Board   board.Board     // after those
	Strokes []events.Stroke // drawn beside the record, the oldest first
	Photos  []*Photo
}

// Shows reports whether anything has been recorded, drawn or photographed in the turn.
func (t *PictureTurn) Shows() bool { return len(t.Steps)+len(t.Strokes)+len(t.Photos) > 0 }

// Draw adds the strokes among some effects.
func (t *PictureTurn) Draw(effects events.Effects) {
	t.Strokes = append(t.Strokes, strokesOf(effects)...)
}

// PictureOf folds the picture of a game with a whole history, which may stop short of its latest action.
func PictureOf(g *Game, history *board.History) (*Picture, error) {
	record, err := g.Record()
	if err != nil {
		return nil, err
	}
	p := &Picture{last: history.Board}
	p.foldRecord(history)
	if err := p.inherit(g, record); err != nil {
		return nil, err
	}
	var photos Photos
	for _, event := range record {
		photos.Fold(event)
		if drawn, ok := event.Payload.(events.PictureDrawn); ok {
			p.Turn(drawn.At).Draw(drawn.Effects)
		}
	}
	for _, photo := range photos {
		if photo.Removal == nil {
			turn := p.Turn(photo.At)
			turn.Photos = append(turn.Photos, photo)
		}
	}
	return p, nil
}

func (p *Picture) foldRecord(history *board.History) {
	p.Turns = []*PictureTurn{{}}
	for t := range Turns(history) {
		// A roll between two rounds comes as a second part of the turn before.
		if at := (events.Moment{Round: t.Round, Turn: t.Turn}); at != p.Latest().At {
			p.Turns = append(p.Turns, &PictureTurn{At: at})
		}
		turn := p.Latest()
		turn.Steps = append(turn.Steps, t.Steps...)
		turn.Board = t.After
	}
	if p.last.Playing() {
		p.Turn(events.Moment{Round: p.last.Turn.Round, Turn: p.last.Turn.Turn})
	}
	// A sheet that is filled in afterwards ends no turn, like a result from paper.
	p.OfTotals = p.last.Outcome != nil && (p.last.Outcome.Paper || len(p.Turns) == 2)
}

// inherit keeps the picture lines of an earlier revision's log, if a ruling has brought a log with none.
func (p *Picture) inherit(g *Game, record []events.Event) error {
	latest := 0
	for _, event := range record {
		if action, ok := event.Payload.(events.ActionRecorded); ok && action.Revision <= g.Revision && strokesOf(action.Effects) != nil {
			latest = action.Revision
		}
	}
	if latest == 0 || latest == g.Revision {
		return nil
	}
	old, err := foldRevision(g.Record, latest)
	if err != nil {
		return err
	}
	for t := range Turns(&old.History) {
		for _, step := range t.Steps {
			// A facing went with a move, which the ruling has decided.
			if !step.Action.Effects.ChangeRecord() && step.Action.Effects != nil {
				p.Turn(events.Moment{Round: t.Round, Turn: t.Turn}).Draw(step.Action.Effects)
			}
		}
	}
	return nil
}

// Latest returns the last turn that there is so far.
func (p *Picture) Latest() *PictureTurn { return p.Turns[len(p.Turns)-1] }

// TurnsPerRound is 1 where everyone acts together.
func (p *Picture) TurnsPerRound() int {
	if p.last.Turn.Players == nil {
		return 1
	}
	return len(p.last.Sides)
}

// Acting says whose a turn is, where turns alternate.
func (p *Picture) Acting(at events.Moment) []events.PlayerID {
	if p.last.Turn.Players == nil || at.Turn < 1 || at.Turn > len(p.last.Sides) {
		return nil
	}
	return p.last.Sides[at.Turn-1].Players
}

// Exact names the turn that a whole round stands for.
func (p *Picture) Exact(at events.Moment) events.Moment {
	switch {
	case at.Round == 0 || at.Turn != 0:
	case at.Round == p.last.Turn.Round && !p.OfTotals:
		at.Turn = p.last.Turn.Turn
	default:
		at.Turn = p.TurnsPerRound()
	}
	return at
}

// Turn finds a turn, and adds it if it is not there. So nothing is lost if a ruling shortens the game.
func (p *Picture) Turn(at events.Moment) *PictureTurn {
	at = p.Exact(at)
	i, found := slices.BinarySearchFunc(p.Turns, at, func(t *PictureTurn, at events.Moment) int { return CompareMoments(t.At, at) })
	if found {
		return p.Turns[i]
	}
	turn, before := &PictureTurn{At: at, Board: p.Turns[i-1].Board}, p.Turns[i-1]
	if p.OfTotals && i == len(p.Turns) {
		// The result belongs to the last turn, whichever that comes to be.
		cut := slices.IndexFunc(before.Steps, p.beginsResult)
		before.Steps, turn.Steps = before.Steps[:cut], before.Steps[cut:]
		before.Board = turn.Steps[0].Before
	}
	p.Turns = slices.Insert(p.Turns, i, turn)
	return turn
}

func (p *Picture) beginsResult(step Step) bool {
	return slices.ContainsFunc(step.Action.Effects, func(effect events.Effect) bool {
		switch effect.(type) {
		case events.Finished:
			return true
		case events.Left, events.Wounded:
			return p.last.Turn.Round == 1 && p.last.Turn.Turn == 1
		}
		return false
	})
}

// CompareMoments orders two exact moments.
func CompareMoments(a, b events.Moment) int {
	return cmp.Or(cmp.Compare(a.Round, b.Round), cmp.Compare(a.Turn, b.Turn))
}

func strokesOf(effects events.Effects) (strokes []events.Stroke) {
	for _, effect := range effects {
		if stroke, ok := effect.(events.Stroke); ok {
			strokes = append(strokes, stroke)
		}
	}
	return strokes
}

// Drawn reports whether anyone has drawn anything but captions, in the record or beside it.
func (p *Picture) Drawn() bool {
	shows := func(stroke events.Stroke) bool {
		_, isCaption := stroke.(events.Captioned)
		return !isCaption
	}
	return slices.ContainsFunc(p.Turns, func(turn *PictureTurn) bool {
		return slices.ContainsFunc(turn.Strokes, shows) ||
			slices.ContainsFunc(turn.Steps, func(step Step) bool { return len(strokesOf(step.Action.Effects)) > 0 })
	})
}

// Brief leaves the turn out of a moment where each round has only one.
func (p *Picture) Brief(at events.Moment) events.Moment {
	if p.TurnsPerRound() == 1 && at.Turn == 1 {
		at.Turn = 0
	}
	return at
}
