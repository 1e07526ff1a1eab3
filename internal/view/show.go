package view

import (
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
	"skald/internal/season"
	"skald/internal/state"
)

// Moment is a point in a game: [Now], [AfterAction] or [AfterTurn].
type Moment interface {
	find(*board.History) (board.Board, error)
}

// Now is the game as it stands.
type Now struct{}

// AfterAction is the game as it stood after the action with this number.
type AfterAction int

// AfterTurn is the game just after a turn ended, without the lines that were
// undone. Turn 0 is a round's last; round 0 is the start.
type AfterTurn struct{ Round, Turn int }

func (Now) find(h *board.History) (board.Board, error) { return h.Board, nil }

func (n AfterAction) find(h *board.History) (board.Board, error) {
	if n < 1 || int(n) > h.Board.Actions {
		return board.Board{}, game.NoSuchAction(int(n), h.Board.Actions)
	}
	if err := h.Recall(); err != nil {
		return board.Board{}, err
	}
	return h.Until(int(n)).Board, nil
}

func (at AfterTurn) find(h *board.History) (board.Board, error) {
	if err := h.Recall(); err != nil {
		return board.Board{}, err
	}
	for t := range state.Turns(h) {
		endsRound := t.After.Outcome != nil || t.After.Awaiting != "" || t.After.Turn.Round != t.Round
		if t.Ended && t.Round == at.Round && (t.Turn == at.Turn || at.Turn == 0 && endsRound) {
			return t.After, nil
		}
	}
	refusal := fault.New(fault.UnknownName, "the game has no such moment")
	switch now := h.Board.Turn; {
	case h.Board.StartedAt == 0:
		return board.Board{}, refusal.Try("It has not started.")
	case h.Board.Outcome != nil:
		return board.Board{}, refusal.Try("It ended in %d.%d.", now.Round, now.Turn)
	default:
		return board.Board{}, refusal.Try("Turn %d.%d is being played.", now.Round, now.Turn)
	}
}

// Show returns a game at a moment, with its map and reminders.
func Show(l *state.Loaded, id events.GameID, at Moment) (Game, error) {
	g, err := l.Game(id)
	if err != nil {
		return Game{}, err
	}
	b, err := at.find(&g.History)
	if err != nil {
		return Game{}, err
	}
	shown := newPresenter(l, g).show(&b)
	if at == (Now{}) {
		shown.Terrain, err = terrainNow(l, g)
	}
	return shown, err
}

// presenter adds to a game's view what its rules have to say.
type presenter struct {
	state.Campaign
	loaded *state.Loaded
	game   *state.Game
	book   *scenario.Book
}

// newPresenter does without rules that it cannot read: the board and the score
// are on record, and must stay readable whatever becomes of the engine.
func newPresenter(l *state.Loaded, g *state.Game) *presenter {
	p := &presenter{Campaign: l.Campaign, loaded: l, game: g}
	if book, err := season.BookOf(l, g); err == nil {
		p.book = book
	}
	return p
}

func (p *presenter) show(b *board.Board) Game {
	v := viewAt(p.loaded, p.game, b)
	if p.book == nil || b.StartedAt == 0 {
		return v
	}
	brief, err := game.Brief(p.book, *b)
	if err != nil {
		v.Reminders = []string{err.Error()}
		return v
	}
	v.LastRound, v.Map = brief.LastRound, viewMap(&p.Campaign, brief.Rules, b)
	for _, reminder := range brief.Reminders {
		v.Reminders = append(v.Reminders, reminder.Spell(p.PlayerName))
	}
	return v
}

// ScenarioMap lays out a scenario's map for two players called First and Second.
func ScenarioMap(pinned events.RulesPinned, options map[string]string) (*Map, error) {
	book, err := season.OpenBook(pinned)
	if err != nil {
		return nil, err
	}
	rules, err := book.Rules(options)
	if err != nil {
		return nil, err
	}
	state := state.Campaign{Players: []state.Player{{ID: "p1", Name: "First"}, {ID: "p2", Name: "Second"}}}
	var b board.Board
	for _, player := range state.Players {
		b.Fold(events.Seated{Player: player.ID})
	}
	return viewMap(&state, rules, &b), nil
}

// Games lists a campaign's games, oldest first.
func Games(l *state.Loaded) ([]Game, error) { return TheseGames(l, l.GameIDs()) }

// TheseGames lists some of them.
func TheseGames(l *state.Loaded, ids []events.GameID) ([]Game, error) {
	games, err := l.EachGame(ids)
	if err != nil {
		return nil, err
	}
	views := make([]Game, len(games))
	for i, g := range games {
		views[i] = GameOf(l, g)
	}
	return views, nil
}
