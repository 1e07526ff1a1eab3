// Package table draws a game for the pages, and reads the forms that record it. It does no I/O,
// so the server and a phone that is out of touch draw the same table with the same code.
package table

import (
	"slices"

	"skald/events"
	"skald/internal/render/wording"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/state"
	"skald/internal/view"
	"skald/internal/view/offer"
)

// recentActions is how many of the latest actions the table lists.
const recentActions = 6

// Table is a game as it stands, for one viewer.
type Table struct {
	Teller
	Game      Game
	Menu      offer.Menu
	Timeline  Timeline
	Viewer    string // a player's name, or none
	Organiser bool
	OnPhone   bool // it is drawn by a phone, with taps that the server does not have yet
}

// New lays a table with no viewer, and nothing on offer.
func New(g Game, steps []view.Step) Table {
	return Table{Teller: Teller{wording.NamesOf(g.Game)}, Game: g, Timeline: steps}
}

// Of lays the table of a game that is at hand.
func Of(l *state.Loaded, id events.GameID, path string) (Table, error) {
	g, err := view.Show(l, id, view.Now{})
	if err != nil {
		return Table{}, err
	}
	steps, err := view.Timeline(l, id)
	if err != nil {
		return Table{}, err
	}
	p := New(NewGame(&g, path), steps)
	p.Menu, err = view.Offers(l, id, view.Now{})
	return p, err
}

// Seated reports whether the visitor is one of the game's players.
func (p Table) Seated() bool { return Seated(p.Game.Game, p.Viewer) }

// Plays reports whether the visitor has a say in the game.
func (p Table) Plays() bool { return p.Organiser || p.Seated() }

// Records reports whether the visitor can add to the game.
func (p Table) Records() bool {
	return p.Plays() && !p.Game.Confirmed && p.Game.Status != view.Disputed && p.Game.Status != view.Void
}

// Playing reports whether the visitor can play on.
func (p Table) Playing() bool { return p.Records() && p.Game.Status == view.Playing }

// Armies lists the sides with the visitor's own first.
func (p Table) Armies() []Side {
	sides := p.Game.Sides()
	if i := slices.IndexFunc(sides, func(s Side) bool { return s.Name == p.Viewer }); i > 0 {
		sides = slices.Concat(sides[i:i+1], sides[:i], sides[i+1:])
	}
	return sides
}

// Action is where lines are sent.
func (p Table) Action() string { return p.Game.Path + "/actions" }

// PieceSheet is what a tap on a piece opens.
type PieceSheet struct {
	PieceRow
	Offers OfferList
}

// Sheets has one for each piece that is still in the game.
func (p Table) Sheets() (sheets []PieceSheet) {
	byPiece := map[string][]offer.Offer{}
	for _, o := range p.Menu.Offers {
		byPiece[o.Piece] = append(byPiece[o.Piece], o)
	}
	var rows []PieceRow
	for _, s := range p.Armies() {
		rows = append(rows, s.Units...)
	}
	for _, row := range append(rows, p.Game.MarkerRows()...) {
		if row.Active {
			offers := listOffers(byPiece[row.ID], p.Action(), row.Name, func(offer.Offer) bool { return true })
			sheets = append(sheets, PieceSheet{row, offers})
		}
	}
	return sheets
}

// Offers lists those for the game as a whole that are in some groups.
func (p Table) Offers(groups ...offer.Group) OfferList {
	return listOffers(p.Menu.Offers, p.Action(), "", func(o offer.Offer) bool {
		return o.Piece == "" && o.Line != game.EndTurn && slices.Contains(groups, o.Group)
	})
}

// CanEndTurn is false while the game waits for a roll.
func (p Table) CanEndTurn() bool {
	return slices.ContainsFunc(p.Menu.Offers, func(o offer.Offer) bool { return o.Line == game.EndTurn })
}

// turnsAhead is more than a phone ends before it hears from its engine or from Skald.
const turnsAhead = 40

// Turns names the turn being played, and those that would follow it.
func (p Table) Turns() (turns []string) {
	for turn := p.Game.At; len(turns) < turnsAhead; turn = board.TurnAfter(turn, p.Game.TurnsInRound) {
		turns = append(turns, turn.String())
	}
	return turns
}

// Undoes is the action that an undo would take back.
func (p Table) Undoes() view.Step { return p.Timeline.undoable() }

// Recent lists the latest actions since the start, the last first.
func (p Table) Recent() (steps []view.Step) {
	for _, step := range slices.Backward(p.Timeline) {
		if step.Round > 0 && len(steps) < recentActions {
			steps = append(steps, step)
		}
	}
	return steps
}

// Arrival is the form for a unit that comes after the start.
func (p Table) Arrival() UnitForm {
	return UnitForm{Action: p.Action(), Muster: p.Menu.Muster, Game: p.Game, Player: p.Viewer, Arrives: true}
}
