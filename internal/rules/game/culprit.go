package game

import (
	"skald/events"
	"skald/internal/rules/names"
)

// culprit is who did harm: nobody, a player, or a player's unit.
type culprit struct {
	player events.PlayerID
	unit   events.Ref
}

// readCulprit says who did harm: as given, or else the owner's one opponent.
func (d *decision) readCulprit(owner events.PlayerID, victim events.Text, needed bool) (culprit, error) {
	if word, given := d.args.Pairs["by"]; given {
		return d.readBy(word)
	}
	if owner == "" && needed {
		return culprit{}, d.Refuse("nobody owns %s, so the line has to say who did it", victim).
			TryCommand("Add by=PLAYER or by=%s.", nobody).TryOnPage("Choose them under “By”.")
	}
	if opponents := d.Board.Opponents(owner); owner != "" && len(opponents) == 1 {
		return culprit{player: opponents[0]}, nil
	}
	return culprit{}, nil
}

func (d *decision) readBy(word string) (culprit, error) {
	if names.Key(word) == nobody {
		d.writePair("by", nobody)
		return culprit{}, nil
	}
	if player, err := d.findPlayer(word); err == nil {
		d.writePair("by", player.Text())
		return culprit{player: player}, nil
	}
	if d.unitCalled(word) == nil {
		known := d.playerNames()
		for _, unit := range d.Board.Select(aUnit.covers) {
			known = append(known, string(unit.ID))
		}
		return culprit{}, names.Unknown("player or unit in this game", word, known)
	}
	unit, err := d.findPiece(word, aUnit, "")
	if err != nil {
		return culprit{}, err
	}
	d.writePair("by", pieceWord(unit))
	return culprit{player: unit.Owner, unit: unit.ID}, nil
}
