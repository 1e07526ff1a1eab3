package view

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
	"skald/internal/season"
	"skald/internal/state"
)

// Story returns a game turn by turn, with its picture and photos.
func Story(l *state.Loaded, id events.GameID) (scenes []Scene, err error) {
	g, err := l.WholeGame(id)
	if err != nil {
		return nil, err
	}
	picture, err := state.PictureOf(g, &g.History)
	if err != nil {
		return nil, err
	}
	if err := checkTellable(id, picture); err != nil {
		return nil, err
	}
	p := newPainter(l, g, picture)
	for scene := range picture.Scenes() {
		if scene.Shows() {
			scenes = append(scenes, p.scene(scene))
		}
	}
	return scenes, nil
}

// StoryOrEnding is [Story], but of a game too large for that it gives only the last turn.
func StoryOrEnding(l *state.Loaded, id events.GameID) ([]Scene, error) {
	scenes, err := Story(l, id)
	if fault.CodeOf(err) != fault.TooLarge {
		return scenes, err
	}
	g, err := l.WholeGame(id)
	if err != nil {
		return nil, err
	}
	picture, err := state.PictureOf(g, &g.History)
	if err != nil {
		return nil, err
	}
	for scene := range picture.Scenes() {
		if scene.PictureTurn == picture.Turns[len(picture.Turns)-1] {
			scenes = append(scenes, newPainter(l, g, picture).scene(scene))
		}
	}
	return scenes, nil
}

// checkTellable holds a story, which cannot be asked for in parts, to the bound of a replay.
func checkTellable(id events.GameID, picture *state.Picture) error {
	shown := 0
	for scene := range picture.Scenes() {
		if scene.Shows() {
			shown += len(scene.Board.Pieces) + len(scene.Board.Score) + len(scene.Since)
		}
		if shown > mostShown {
			return fault.New(fault.TooLarge, "game %s has too many turns and units for a report", id).
				TryCommand(`See one moment with "skald game show", or the whole log with "skald game export".`).
				TryOnPage("Step through its replay.")
		}
	}
	return nil
}

// PictureAt returns a game's picture at a moment.
func PictureAt(l *state.Loaded, id events.GameID, at Moment) (Picture, error) {
	g, err := l.WholeGame(id)
	if err != nil {
		return Picture{}, err
	}
	whole, err := state.PictureOf(g, &g.History)
	if err != nil {
		return Picture{}, err
	}
	p := newPainter(l, g, whole)
	shown := Picture{Turns: p.turnNames()}
	turn, err := p.turnAt(at)
	if err != nil {
		return Picture{}, err
	}
	i := slices.Index(p.picture.Turns, turn)
	for scene := range p.picture.Scenes() {
		if scene.PictureTurn == turn {
			shown.Scene = p.scene(scene)
			break
		} else if scene.PictureTurn == p.picture.Turns[i-1] {
			shown.Before = new(p.scene(scene))
		}
	}
	return shown, nil
}

// terrainNow folds a game's picture only if something has been drawn beside the record.
func terrainNow(l *state.Loaded, g *state.Game) (terrain []Terrain, err error) {
	sketch := g.History.Board.Sketch
	if g.Drawn {
		if g, err = l.WholeGame(g.Opened.Game); err != nil {
			return nil, err
		}
		picture, err := state.PictureOf(g, &g.History)
		if err != nil {
			return nil, err
		}
		sketch = picture.SceneOf(picture.Latest()).Sketch
	}
	for _, t := range sketch.Terrain {
		terrain = append(terrain, viewTerrain(t, ""))
	}
	return terrain, nil
}

func viewTerrain(t events.TerrainLaid, since string) Terrain {
	return Terrain{string(t.ID), t.Kind, t.Name, t.At, t.Width, t.Depth, t.Facing, since}
}

// painter adds a game's picture to its view.
type painter struct {
	*presenter
	picture *state.Picture
	drawn   bool
}

func newPainter(l *state.Loaded, g *state.Game, picture *state.Picture) *painter {
	return &painter{newPresenter(l, g), picture, picture.Drawn()}
}

// turnAt finds a moment's turn. For an action, the picture is folded anew, as far as that.
func (p *painter) turnAt(moment Moment) (_ *state.PictureTurn, err error) {
	switch at := moment.(type) {
	case AfterTurn:
		if err := season.CheckMoment(p.book, p.game, p.picture, events.Moment(at)); err != nil {
			return nil, err
		}
		return p.picture.Turn(events.Moment(at)), nil
	case AfterAction:
		if _, err := at.find(&p.game.History); err != nil {
			return nil, err
		}
		if p.picture, err = state.PictureOf(p.game, new(p.game.History.Until(int(at)))); err != nil {
			return nil, err
		}
		for _, turn := range slices.Backward(p.picture.Turns) {
			if len(turn.Steps) > 0 {
				return turn, nil
			}
		}
	}
	return p.picture.Latest(), nil
}

func (p *painter) turnNames() (names []TurnName) {
	shown := map[events.Moment]*state.PictureTurn{}
	moments := season.Moments(p.book, p.game, p.picture)
	for _, turn := range p.picture.Turns {
		shown[turn.At] = turn
		moments = append(moments, turn.At)
	}
	slices.SortFunc(moments, state.CompareMoments)
	for _, at := range slices.Compact(moments) {
		name := TurnName{At: p.picture.Brief(at).String(), Round: at.Round, Acting: p.acting(at), Shows: shown[at] != nil && shown[at].Shows()}
		if turn := shown[at]; turn != nil && len(turn.Steps) > 0 {
			name.Action = turn.Steps[len(turn.Steps)-1].Action.Number
		}
		names = append(names, name)
	}
	return names
}

func (p *painter) acting(at events.Moment) []string {
	return state.PlayerNames(&p.Campaign, p.picture.Acting(at))
}

func (p *painter) scene(s *state.Scene) Scene {
	v := Scene{
		Frame: Frame{Round: s.At.Round, Turn: s.At.Turn, Acting: p.acting(s.At), Game: p.show(&s.Board)},
		At:    p.picture.Brief(s.At).String(), Caption: s.Caption, Photos: viewPhotos(&p.Campaign, s.Photos), Drawn: p.drawn,
	}
	ended := p.game.History.Board.Turn
	v.Unscored = p.picture.OfTotals && s.Board.Outcome == nil && (ended.Round == 1 && ended.Turn == 1 || len(s.Steps) == 0)
	for _, step := range s.Steps {
		v.Actions = append(v.Actions, viewAction(&p.Campaign, &p.game.History, step.Before, step.Action))
	}
	for _, t := range s.Terrain {
		v.Terrain = append(v.Terrain, viewTerrain(t, s.Since[t.ID].String()))
	}
	words := map[events.Ref]string{}
	for _, piece := range s.Board.Pieces {
		v.Pieces = append(v.Pieces, p.piece(s, piece))
		words[piece.ID] = v.Pieces[len(v.Pieces)-1].ID
	}
	for _, figure := range s.Figures {
		// A ruling may have unseated its owner, or given the record a unit in its place.
		if words[figure.ID] == "" && s.Board.Seat(figure.Owner) != nil {
			v.Pieces = append(v.Pieces, p.figure(s, figure))
			words[figure.ID] = v.Pieces[len(v.Pieces)-1].ID
		}
	}
	for _, arrow := range s.Arrows {
		if words[arrow.From] != "" && words[arrow.To] != "" {
			v.Arrows = append(v.Arrows, Arrow{arrow.Kind, words[arrow.From], words[arrow.To]})
		}
	}
	return v
}

func (p *painter) piece(s *state.Scene, piece *board.Piece) Piece {
	pose := s.Poses[piece.ID]
	v := Piece{
		ID: battlelog.Spell(battlelog.Piece(piece.ID, piece.Marker), p.PlayerName), Name: piece.Label().Spell(p.PlayerName),
		Seat: slices.Index(s.Board.Players(), piece.Owner), Size: piece.Size, Models: piece.Size, Health: 1, Status: piece.Status,
		Place: spellRef(&p.Campaign, pose.Place), Moved: piece.MovedAt, At: pose.At, Facing: pose.Facing,
		Leader: slices.Contains(piece.Flags, "leader"), Holds: len(s.Board.HeldBy(piece.ID)) > 0, Held: piece.Holder != "",
	}
	if piece.Marker {
		_, bare := piece.ID.Split()
		v.Seat, v.Name = -1, cmp.Or(piece.Name, bare)
	}
	if piece.Profile > 0 {
		v.Models, v.Health = piece.Models(), float64(piece.Wounds.Value)/float64(piece.Size*piece.Profile)
	}
	return v.thinned(pose)
}

func (p *painter) figure(s *state.Scene, figure events.FigureAdded) Piece {
	pose := s.Poses[figure.ID]
	return Piece{
		ID: battlelog.Quote(string(figure.ID)), Name: cmp.Or(figure.Name, string(figure.ID)),
		Seat: slices.Index(s.Board.Players(), figure.Owner), Size: figure.Models, Models: figure.Models, Health: 1, Status: events.Active,
		Place: spellRef(&p.Campaign, figure.Owner.Ref(scenario.Deployment)), At: pose.At, Facing: pose.Facing,
		Since: s.Since[figure.ID].String(),
	}.thinned(pose)
}

// thinned takes off the losses that only the picture has.
func (v Piece) thinned(pose state.Pose) Piece {
	if pose.Models == nil || v.Status != events.Active {
		return v
	}
	v.Models = min(*pose.Models, v.Size)
	if v.Models == 0 {
		v.Status = events.Destroyed
	}
	return v
}
