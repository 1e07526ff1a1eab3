package game

import (
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/names"
)

// The find methods say what a word of the line names. The read methods also
// write it to the standard spelling.

// pieceKind is what a verb can act on; it is also the noun for a message.
type pieceKind string

const (
	aUnit    pieceKind = "unit"
	aMarker  pieceKind = "marker"
	anyPiece pieceKind = "unit or marker"
)

func (k pieceKind) covers(p *board.Piece) bool { return k == anyPiece || p.Marker == (k == aMarker) }

func (d *decision) playerNames() []string {
	seated := make([]string, len(d.Board.Seats))
	for i, seat := range d.Board.Seats {
		seated[i] = d.Players.Name(seat.Player)
	}
	return seated
}

func (d *decision) findPlayer(word string) (events.PlayerID, error) {
	seated := d.playerNames()
	name, err := names.Find("player in this game", strings.TrimSpace(word), seated)
	if err != nil {
		return "", err
	}
	return d.Board.Seats[slices.Index(seated, name)].Player, nil
}

func (d *decision) readPlayer(word string) (events.PlayerID, error) {
	player, err := d.findPlayer(word)
	d.write(player.Text())
	return player, err
}

// findRef finds a place or marker, written bare or as NAME:place. A bare name of
// something that each player has means the actor's.
func (d *decision) findRef(noun, word string, actor events.PlayerID, all []events.Ref) (events.Ref, error) {
	colon := strings.LastIndex(word, ":")
	name, owner := names.Key(word[colon+1:]), actor
	if colon >= 0 {
		var err error
		if owner, err = d.findPlayer(word[:colon]); err != nil {
			return "", err
		}
	} else if slices.Contains(all, events.Ref(name)) {
		return events.Ref(name), nil
	}
	if slices.Contains(all, owner.Ref(name)) {
		return owner.Ref(name), nil
	}

	var valid []string
	for _, ref := range all {
		spelled := battlelog.Spell(battlelog.Ref(ref), d.Players.Name)
		switch belongsTo, bare := ref.Split(); {
		case bare == name && owner == "":
			return "", fault.New(fault.Ambiguous, "each player has a %s, and no unit acts here", fault.Quote(name)).
				Try("Say whose: %s.", spelled)
		case colon < 0 && (belongsTo == actor || belongsTo == ""):
			valid = append(valid, bare)
		default:
			valid = append(valid, spelled)
		}
	}
	return "", names.Unknown(noun, word, valid)
}

func (d *decision) findPlace(word string, actor events.PlayerID) (events.Ref, error) {
	places := make([]events.Ref, len(d.Board.Places))
	for i, place := range d.Board.Places {
		places[i] = place.ID
	}
	return d.findRef("place", word, actor, places)
}

// findPiece finds a piece that is still in the game.
func (d *decision) findPiece(word string, kind pieceKind, actor events.PlayerID) (*board.Piece, error) {
	piece, err := d.lookUpPiece(word, kind, actor)
	switch {
	case err != nil:
		return nil, err
	case !kind.covers(piece):
		return nil, d.Refuse("%s is no %s", piece, kind).Try("Write it as: %s", d.form.Usage)
	case !piece.Active():
		return nil, d.Refuse("%s %s in action %d, and takes no further part", piece, howItLeft[piece.Status], piece.LeftAt).
			Try("If that was a slip, undo or strike it.")
	}
	return piece, nil
}

var howItLeft = map[events.Status]string{
	events.Destroyed: "was destroyed", events.Exited: "left the table", events.Replaced: "was replaced",
}

func (d *decision) lookUpPiece(word string, kind pieceKind, actor events.PlayerID) (*board.Piece, error) {
	if unit := d.unitCalled(word); unit != nil {
		return unit, nil
	}
	var markers []events.Ref
	for _, piece := range d.Board.Pieces {
		if piece.Marker {
			markers = append(markers, piece.ID)
		}
	}
	marker, err := d.findRef(string(kind), word, actor, markers)
	if fault.CodeOf(err) == fault.UnknownName {
		var valid []string
		for _, piece := range d.Board.Select(kind.covers) {
			valid = append(valid, battlelog.Spell(pieceWord(piece), d.Players.Name))
		}
		err = names.Unknown(string(kind), word, valid)
	}
	return d.Board.Piece(marker), err
}

func (d *decision) unitCalled(word string) *board.Piece {
	if exact := d.Board.Piece(events.Ref(word)); exact != nil && !exact.Marker {
		return exact
	}
	key := names.Key(word)
	for _, piece := range d.Board.Pieces {
		if !piece.Marker && names.Key(string(piece.ID)) == key {
			return piece
		}
	}
	return nil
}

func (d *decision) readPiece(word string, kind pieceKind, actor events.PlayerID) (*board.Piece, error) {
	piece, err := d.findPiece(word, kind, actor)
	if err == nil {
		d.write(pieceWord(piece))
	}
	return piece, err
}

func pieceWord(piece *board.Piece) events.Text { return battlelog.Piece(piece.ID, piece.Marker) }

// readPieceAndCount reads the "PIECE N" that several verbs begin with.
func (d *decision) readPieceAndCount(kind pieceKind) (*board.Piece, int, error) {
	piece, err := d.readPiece(d.args.Words[0], kind, "")
	if err != nil {
		return nil, 0, err
	}
	n, err := battlelog.Count("a count", d.args.Words[1])
	d.write(number(n))
	return piece, n, err
}

func (d *decision) readName(noun, word string, choices []string) (string, error) {
	name, err := names.Find(noun, word, choices)
	d.write(events.Literal(name))
	return name, err
}

func number(n int) events.Text { return events.Text(strconv.Itoa(n)) }
