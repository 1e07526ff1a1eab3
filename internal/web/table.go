package web

import (
	"slices"

	"skald/internal/app"
	"skald/internal/render/wording"
	"skald/internal/view"
	"skald/internal/view/offer"
)

const (
	endTurn = "end-turn"
	// recentActions is how many of the latest actions the table lists.
	recentActions = 6
)

// tablePage is a game as it stands: being played, or over.
type tablePage struct {
	frame
	teller
	Game     gameView
	Menu     offer.Menu
	Pending  *view.Pending
	Receipts []app.Receipt
	Chat     []string
	steps    timeline
}

func showTable(v *visit) error {
	p := v.tablePage()
	if v.err != nil {
		return v.err
	}
	switch {
	case p.Game.Status == view.Mustering:
		return showMuster(v, p)
	case p.Game.Result == nil:
		return v.show("table", p)
	}
	pending := ask(v, app.ListPending, app.None{})
	if i := slices.IndexFunc(pending, func(w view.Pending) bool { return w.Game == p.Game.ID }); i >= 0 {
		p.Pending = &pending[i]
	}
	if p.Game.Confirmed && p.Plays() {
		p.Receipts = ask(v, app.ListReceipts, app.WhichReceipts{Game: p.Game.ID})
	}
	if p.Game.Confirmed {
		p.Chat = ask(v, app.ChatResult, app.OneGame{Game: p.Game.ID}).Messages
	}
	return v.show("table", p)
}

func (v *visit) tablePage() (p tablePage) {
	p.frame = v.liveFrame("", gamesTab)
	shown := ask(v, app.ShowGame, app.GameAt{Game: v.game()})
	p.steps = ask(v, app.ShowTimeline, app.OneRevision{Game: v.game()})
	if v.err != nil {
		return p
	}
	p.Game, p.Title, p.names = v.viewOf(&shown.Game), shown.ScenarioName, wording.NamesOf(&shown.Game)
	if p.Records() {
		p.Menu = ask(v, app.ShowMenu, app.GameAt{Game: shown.ID})
	}
	return p
}

// Seated reports whether the visitor is one of the game's players.
func (p tablePage) Seated() bool { return seated(p.Game.Game, p.Me.Name) }

// Plays reports whether the visitor has a say in the game.
func (p tablePage) Plays() bool { return p.Organises() || p.Seated() }

// Records reports whether the visitor can add to the game.
func (p tablePage) Records() bool {
	return p.Plays() && !p.Game.Confirmed && p.Game.Status != view.Disputed && p.Game.Status != view.Void
}

// Playing reports whether the visitor can play on.
func (p tablePage) Playing() bool { return p.Records() && p.Game.Status == view.Playing }

// Confirms reports whether the result waits for the visitor.
func (p tablePage) Confirms() bool {
	return p.Pending != nil && !p.Pending.Disputed && (p.Organises() || slices.Contains(p.Pending.WaitsFor, p.Me.Name))
}

// Armies lists the sides with the visitor's own first.
func (p tablePage) Armies() []side {
	sides := p.Game.Sides()
	if i := slices.IndexFunc(sides, func(s side) bool { return s.Name == p.Me.Name }); i > 0 {
		sides = slices.Concat(sides[i:i+1], sides[:i], sides[i+1:])
	}
	return sides
}

// Action is where lines are sent.
func (p tablePage) Action() string { return p.Game.Path + "/actions" }

// pieceSheet is what a tap on a piece opens.
type pieceSheet struct {
	pieceRow
	Offers offerList
}

// Sheets has one for each piece that is still in the game.
func (p tablePage) Sheets() (sheets []pieceSheet) {
	var rows []pieceRow
	for _, s := range p.Armies() {
		rows = append(rows, s.Units...)
	}
	for _, row := range append(rows, p.Game.MarkerRows()...) {
		if row.Active {
			sheets = append(sheets, pieceSheet{row, listOffers(p.Menu.Offers, p.Action(), row.Name, func(o offer.Offer) bool { return o.Piece == row.ID })})
		}
	}
	return sheets
}

// Offers lists those for the game as a whole that are in some groups.
func (p tablePage) Offers(groups ...offer.Group) offerList {
	return listOffers(p.Menu.Offers, p.Action(), "", func(o offer.Offer) bool {
		return o.Piece == "" && o.Line != endTurn && slices.Contains(groups, o.Group)
	})
}

// CanEndTurn is false while the game waits for a roll.
func (p tablePage) CanEndTurn() bool {
	return slices.ContainsFunc(p.Menu.Offers, func(o offer.Offer) bool { return o.Line == endTurn })
}

// TurnsEnded tells the turn being played from every other.
func (p tablePage) TurnsEnded() int { return p.steps.turnsEnded() }

// Undoes is the action that an undo would take back.
func (p tablePage) Undoes() view.Step { return p.steps.undoable() }

// Recent lists the latest actions since the start, the last first.
func (p tablePage) Recent() (steps []view.Step) {
	for _, step := range slices.Backward(p.steps) {
		if step.Round > 0 && len(steps) < recentActions {
			steps = append(steps, step)
		}
	}
	return steps
}

// Arrival is the form for a unit that comes after the start.
func (p tablePage) Arrival() unitForm {
	return unitForm{Action: p.Game.Path + "/units", Muster: p.Menu.Muster, Game: p.Game, Player: p.Me.Name, Arrives: true}
}
