package state

import (
	"iter"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
)

// Scene is how the table looks at the end of a turn. Each turn begins as the last one ended.
type Scene struct {
	*PictureTurn
	board.Sketch
	Before  board.Board // as the turn before left it
	Poses   map[events.Ref]Pose
	Since   map[events.Ref]events.Moment // when terrain was last laid, or a figure described
	Arrows  []events.Aimed
	Caption string
}

// Pose is where and how a piece is shown, or was when it left. What is nil has not been drawn.
type Pose struct {
	Place  events.Ref
	At     *events.Point
	Facing *int
	Models *int
}

// Scenes yields each turn's scene. It is one value, which each step changes.
func (p *Picture) Scenes() iter.Seq[*Scene] {
	return func(yield func(*Scene) bool) {
		s := &Scene{Poses: map[events.Ref]Pose{}, Since: map[events.Ref]events.Moment{}}
		for _, turn := range p.Turns {
			s.PictureTurn, s.Arrows, s.Caption = turn, nil, ""
			for _, step := range turn.Steps {
				for _, effect := range step.Action.Effects {
					s.follow(effect, &step.Before)
				}
			}
			for _, stroke := range turn.Strokes {
				s.draw(stroke)
			}
			if !yield(s) {
				return
			}
			s.Before = turn.Board
		}
	}
}

// follow lets the record overrule what was drawn in earlier turns.
func (s *Scene) follow(effect events.Effect, before *board.Board) {
	switch e := effect.(type) {
	case events.Stroke:
		s.draw(e)
	case events.Mustered:
		s.move(e.Unit, e.Place, s.Poses[e.Unit].At)
	case events.Placed:
		s.move(e.Marker, e.Place, e.At)
	case events.Moved:
		s.move(e.Piece, e.Place, e.At)
	case events.Dropped:
		if marker := before.Piece(e.Marker); marker != nil && marker.Holder != "" {
			s.Poses[e.Marker] = Pose{Place: s.Poses[marker.Holder].Place, At: s.Poses[marker.Holder].At}
		}
	case events.Wounded:
		s.recount(e.Piece)
	case events.Healed:
		s.recount(e.Piece)
	}
}

func (s *Scene) move(piece, place events.Ref, at *events.Point) {
	if pose := s.Poses[piece]; at != nil || place != pose.Place {
		pose.Place, pose.At = place, at
		s.Poses[piece] = pose
	}
}

func (s *Scene) recount(piece events.Ref) {
	pose := s.Poses[piece]
	pose.Models = nil
	s.Poses[piece] = pose
}

func (s *Scene) draw(stroke events.Stroke) {
	s.Sketch = s.With(stroke)
	switch e := stroke.(type) {
	case events.TerrainLaid:
		s.Since[e.ID] = s.At
	case events.FigureAdded:
		s.Since[e.ID] = s.At
	case events.Posed:
		s.Poses[e.Piece] = s.Poses[e.Piece].with(e)
	case events.Aimed:
		if !slices.Contains(s.Arrows, e) {
			s.Arrows = append(s.Arrows, e)
		}
	case events.Captioned:
		s.Caption = e.Text
	case events.Erased:
		s.Arrows = slices.DeleteFunc(s.Arrows, func(arrow events.Aimed) bool { return arrow.From == e.ID })
	}
}

func (p Pose) with(e events.Posed) Pose {
	if e.At != nil {
		p.At = e.At
	}
	if e.Facing != nil {
		p.Facing = e.Facing
	}
	if e.Models != nil {
		p.Models = e.Models
	}
	return p
}

// Table returns the board on which a line is drawn: what left during the turn can still be shown in it.
func (s *Scene) Table() board.Board {
	table := s.Board
	table.Sketch, table.Pieces = s.Sketch, slices.Clone(table.Pieces)
	for i, piece := range table.Pieces {
		if earlier := s.Before.Piece(piece.ID); earlier != nil && !piece.Active() {
			table.Pieces[i] = earlier
		}
	}
	return table
}

// SceneOf folds the scenes as far as one of the picture's turns.
func (p *Picture) SceneOf(turn *PictureTurn) (scene *Scene) {
	for scene = range p.Scenes() {
		if scene.PictureTurn == turn {
			break
		}
	}
	return scene
}
