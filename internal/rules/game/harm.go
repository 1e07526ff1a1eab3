package game

import (
	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
)

const nobody = scenario.Nobody

func (d *decision) casualties() error {
	unit, n, err := d.readPieceAndCount(aUnit)
	if err != nil {
		return err
	}
	if err := d.checkModelsLeft(unit, n); err != nil {
		return err
	}
	return d.harm(unit, n*unit.Profile)
}

func (d *decision) wound() error {
	piece, n, err := d.readPieceAndCount(anyPiece)
	if err != nil {
		return err
	}
	if err := d.checkHasWounds(piece); err != nil {
		return err
	}
	return d.harm(piece, n)
}

func (d *decision) destroy() error {
	if id, err := d.findPlace(d.args.Words[0], ""); err == nil && d.rules.Place(id).Breakable {
		return d.raze(d.Board.Place(id))
	}
	piece, err := d.readPiece(d.args.Words[0], anyPiece, "")
	if err != nil {
		return err
	}
	if !d.breakable(piece) {
		if err := d.checkHasWounds(piece); err != nil {
			return err
		}
	}
	return d.harm(piece, piece.Wounds.Value)
}

func (d *decision) raze(place *board.Place) error {
	if err := d.checkIntact(place); err != nil {
		return err
	}
	d.write(battlelog.Ref(place.ID))
	by, err := d.readCulprit(place.Owner(), board.Label(place.ID), true)
	if err != nil {
		return err
	}
	return d.Propose(events.Razed{Place: place.ID, By: by.player})
}

func (d *decision) harm(piece *board.Piece, wounds int) error {
	by, err := d.readCulprit(piece.Owner, piece.Label(), !d.breakable(piece))
	if err != nil {
		return err
	}
	wounds = min(wounds, piece.Wounds.Value)
	if wounds > 0 {
		if err := d.Propose(events.Wounded{Piece: piece.ID, Wounds: wounds, By: by.player, ByUnit: by.unit}); err != nil {
			return err
		}
	}
	if wounds < piece.Wounds.Value {
		return nil
	}
	d.dropAll(piece)
	return d.Propose(events.Left{Piece: piece.ID, As: events.Destroyed, By: by.player, ByUnit: by.unit})
}

func (d *decision) breakable(piece *board.Piece) bool {
	return piece.Marker && d.rules.Markers.Get(piece.Kind).Breakable
}

func (d *decision) checkHasWounds(piece *board.Piece) error {
	switch {
	case piece.Profile > 0:
		return nil
	case d.breakable(piece):
		return d.Refuse("%s has no wounds to count", piece).Try(`When it is gone, record "destroy".`)
	}
	return d.Refuse("%s cannot be harmed or healed", piece).Try("It has no wounds in this scenario.")
}

func (d *decision) heal() error {
	piece, n, err := d.readPieceAndCount(anyPiece)
	if err != nil {
		return err
	}
	if err := d.checkHasWounds(piece); err != nil {
		return err
	}
	n = min(n, piece.Models()*piece.Profile-piece.Wounds.Value)
	if n == 0 {
		return nil
	}
	return d.Propose(events.Healed{Piece: piece.ID, Wounds: n})
}

func (d *decision) restore() error {
	unit, n, err := d.readPieceAndCount(aUnit)
	if err != nil {
		return err
	}
	if slain := unit.Size - unit.Models(); n > slain {
		return d.Refuse("%s has lost only %d, not %d", unit, slain, n).Try("Only slain models can be restored.")
	}
	return d.Propose(events.Healed{Piece: unit.ID, Wounds: n * unit.Profile})
}
