package game

import (
	"slices"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

func (d *decision) move() error {
	if d.figureCalled(d.args.Words[0]) != nil {
		return d.pose()
	}
	piece, err := d.readPiece(d.args.Words[0], anyPiece, "")
	if err != nil {
		return err
	}
	if piece.Holder != "" {
		return d.Refuse("%s is held by %s", piece, piece.Holder).Try("Move its holder, or drop it first.")
	}
	move := events.Moved{Piece: piece.ID}
	if move.Place, move.At, err = d.findDestination(piece); err != nil {
		return err
	}
	d.write(battlelog.Ref(move.Place))
	if move.Models, err = d.readModels(piece); err != nil {
		return err
	}
	if move.At != nil {
		d.writePair("at", events.Literal(battlelog.FormatPoint(*move.At)))
	}
	if d.rules.Place(move.Place).OffTable {
		if piece.Marker {
			return d.Refuse("%s is off the table, and no marker goes there", move.Place).Try("Move it to a place on the table.")
		}
		d.dropAll(piece)
	}
	if err := d.Propose(move); err != nil {
		return err
	}
	return d.face(piece.ID)
}

func (d *decision) findDestination(piece *board.Piece) (place events.Ref, at *events.Point, err error) {
	word := d.args.Words[1]
	spot, hasSpot := d.args.Pairs["at"]
	if !battlelog.LooksLikePoint(word) {
		actor := piece.Owner
		if piece.Marker {
			actor = ""
		}
		if place, err = d.findPlace(word, actor); err == nil && hasSpot {
			at, err = battlelog.Point(spot)
		}
		return place, at, err
	}

	if hasSpot {
		return "", nil, d.form.Misfit("the line gives two spots")
	}
	if at, err = battlelog.Point(word); err != nil {
		return "", nil, err
	}
	if err := d.checkOnTable(word, *at); err != nil {
		return "", nil, err
	}
	return d.rules.PlaceAt(d.Board, *at, piece.Owner), at, nil
}

func (d *decision) readModels(piece *board.Piece) (int, error) {
	word, given := d.args.Pairs["models"]
	if !given {
		return 0, nil
	}
	if piece.Marker {
		return 0, d.Refuse("%s is a marker, and has no models", piece).Try("Leave models= out.")
	}
	n, err := battlelog.Count("models", word)
	if err != nil {
		return 0, err
	}
	d.writePair("models", number(n))
	return n, d.checkModelsLeft(piece, n)
}

func (d *decision) checkModelsLeft(unit *board.Piece, n int) error {
	if n > unit.Models() {
		return d.Refuse("%s has only %d left, not %d", unit, unit.Models(), n).Try("Count its models again.")
	}
	return nil
}

func (d *decision) exit() error {
	unit, err := d.readPiece(d.args.Words[0], aUnit, "")
	if err != nil {
		return err
	}
	edge := scenario.Edges[0]
	if word, given := d.args.Pairs["edge"]; given {
		if edge, err = names.Find("edge", word, scenario.Edges); err != nil {
			return err
		}
	}
	if edge != scenario.Edges[0] {
		d.writePair("edge", events.Literal(edge))
	}
	for _, marker := range d.Board.HeldBy(unit.ID) {
		if d.rules.Markers.Get(marker.Kind).Recoverable {
			d.Emit(events.Left{Piece: marker.ID, As: events.Exited, By: unit.Owner})
		}
	}
	d.dropAll(unit)
	return d.Propose(events.Left{Piece: unit.ID, As: events.Exited, Edge: edge})
}

func (d *decision) take() error {
	unit, err := d.readPiece(d.args.Words[0], aUnit, "")
	if err != nil {
		return err
	}
	marker, err := d.readPiece(d.args.Words[1], aMarker, unit.Owner)
	if err != nil {
		return err
	}
	light := func(marker *board.Piece) bool { return d.rules.Markers.Get(marker.Kind).Light }
	switch held := slices.DeleteFunc(d.Board.HeldBy(unit.ID), light); {
	case d.rules.Markers.Get(marker.Kind).Fixed:
		return d.Refuse("%s cannot be taken", marker).Try("It is never carried in this scenario.")
	case len(held) > 0 && !light(marker):
		return d.Refuse("%s holds %s already", unit, held[0]).Try("Drop that first.")
	case marker.Holder != "":
		return d.Refuse("%s is held by %s", marker, marker.Holder).Try("It has to be dropped first.")
	case d.rules.Place(unit.Place).OffTable:
		return d.Refuse("%s is off the table, in %s", unit, d.Board.Place(unit.Place)).Try("Move it on first.")
	}
	if err := d.GoTo(unit, marker); err != nil {
		return err
	}
	return d.Propose(events.Taken{Marker: marker.ID, Unit: unit.ID})
}

func (d *decision) drop() error {
	marker, err := d.readPiece(d.args.Words[0], aMarker, "")
	if err != nil {
		return err
	}
	if marker.Holder == "" {
		return d.Refuse("nobody holds %s", marker).Try(`"take" picks it up.`)
	}
	return d.Propose(events.Dropped{Marker: marker.ID})
}

func (d *decision) dropAll(unit *board.Piece) {
	for _, marker := range d.Board.HeldBy(unit.ID) {
		d.Emit(events.Dropped{Marker: marker.ID})
	}
}
