package view

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
	"skald/internal/state"
)

// GameOf shows the game as it stands, without what comes from its scenario's rules.
func GameOf(l *state.Loaded, g *state.Game) Game { return viewAt(l, g, &g.History.Board) }

func viewAt(l *state.Loaded, g *state.Game, b *board.Board) Game {
	s, pay := &l.Campaign, payOf(l, g, b)
	v := Game{
		ID: g.Opened.Game, Scenario: b.Scenario, ScenarioName: b.Name, Options: spellOptions(s, b.Options), Played: b.Played,
		CampaignRound: g.Opened.Round, RoundLabel: g.Opened.RoundLabel, Event: g.Opened.Event, Friendly: g.Opened.Friendly,
		Revision: g.Revision, Revisions: max(g.Revision, g.LatestRevision),
		Status: Mustering, Round: b.Turn.Round, Actions: b.Actions, At: b.Now(), TurnsInRound: b.TurnsInRound(),
		Players: []Player{}, Units: []Unit{}, Markers: []Marker{}, Owed: []string{},
	}
	v.Stake, v.StakeName = b.Stake, stakeName(s, b.Stake)
	if b.Playing() {
		v.Status, v.Acting, v.Awaiting = Playing, state.PlayerNames(s, b.Turn.Players), b.Awaiting
	}
	// An ending that was later undone is not the one that was confirmed, or ruled on.
	current := b.Actions == g.History.Board.Actions || b.Digest == g.History.Board.Digest
	if outcome := b.Outcome; outcome != nil {
		v.Status, v.Result, v.Because, v.Paper = Finished, new(outcome.Result), outcome.Because.Spell(s.PlayerName), outcome.Paper
		v.Confirmed = g.Confirmed && current
		if outcome.Winner != nil {
			v.Winner = new(board.SideLabel(*outcome.Winner).Spell(s.PlayerName))
		}
	}
	for i := range b.Seats {
		v.Players = append(v.Players, viewPlayer(s, b, &b.Seats[i], pay))
	}
	for _, piece := range b.Pieces {
		if piece.Marker {
			v.Markers = append(v.Markers, viewMarker(s, piece))
		} else {
			v.Units = append(v.Units, viewUnit(s, piece))
		}
	}
	for _, place := range b.Places {
		if place.Controller != "" || place.RazedAt != 0 {
			v.Places = append(v.Places, viewPlace(s, b, place))
		}
	}
	for _, debt := range b.Owed {
		v.Owed = append(v.Owed, debt.What.Spell(s.PlayerName))
		v.Settle = append(v.Settle, battlelog.Spell(debt.Line, s.PlayerName))
	}
	if current {
		viewDispute(g, &v)
		viewLate(g, s, &v)
	}
	return v
}

// viewDispute lays what disputes have made of a game over what happened on the table.
func viewDispute(g *state.Game, v *Game) {
	if g.Void {
		v.Status, v.Winner, v.Result, v.Acting = Void, nil, nil, nil
	}
	if g.Dispute != nil && g.LatestRevision == 0 {
		v.Status = Disputed
	}
}

func viewPlayer(s *state.Campaign, b *board.Board, seat *board.Seat, pay []events.LedgerPosted) Player {
	v := Player{
		Guest: seat.Player.IsGuest(),
		Name:  s.PlayerName(seat.Player), Team: orNull(seat.Team), Role: seat.Role, Conceded: seat.ConcededAt != 0,
		Lines: []ScoreLine{}, Counters: map[string]int{},
	}
	v.VP, v.CP = b.Points(seat.Player)
	for _, line := range b.Score {
		if line.Player != seat.Player {
			continue
		}
		shown := ScoreLine{Rule: line.Rule.Spell(s.PlayerName), Points: line.Points, Actions: append([]int{}, line.Actions...)}
		if line.Control {
			v.CPLines = append(v.CPLines, shown)
		} else {
			v.Lines = append(v.Lines, shown)
		}
	}
	for name, counter := range seat.Counters {
		v.Counters[name] = counter.Value
	}
	for _, reward := range pay {
		switch {
		case reward.Player != seat.Player || reward.Unit != "":
		case reward.Currency == game.Glory:
			v.Glory += reward.Amount
		case reward.Currency == game.Loot:
			v.Loot += reward.Amount
		default:
			if v.Prizes == nil {
				v.Prizes = map[string]int{}
			}
			v.Prizes[plan.CurrencyName(reward.Currency)] += reward.Amount
		}
	}
	return v
}

func viewUnit(s *state.Campaign, p *board.Piece) Unit {
	v := Unit{
		ID: string(p.ID), Name: p.Name, Owner: s.PlayerName(p.Owner), Type: p.Kind, Status: p.Status, Edge: p.Edge,
		Models: p.Models(), Wounds: p.Wounds.Value, Size: p.Size, Profile: p.Profile,
		Flags: slices.Clone(p.Flags), States: p.StateNames(), Place: orNull(spellRef(s, p.Place)), At: p.At,
	}
	if p.ModelsThere() < p.Models() {
		v.InZone = p.ModelsThere()
	}
	return v
}

func viewMarker(s *state.Campaign, p *board.Piece) Marker {
	return Marker{
		ID: spellRef(s, p.ID), Name: p.Name, Says: p.Says, Status: p.Status, Wounds: p.Wounds.Value, Profile: p.Profile,
		States: p.StateNames(), Place: orNull(spellRef(s, p.Place)), Holder: orNull(string(p.Holder)), At: p.At,
	}
}

func viewPlace(s *state.Campaign, b *board.Board, p *board.Place) Place {
	v := Place{ID: spellRef(s, p.ID), Destroyed: p.RazedAt != 0}
	if p.Controller != "" {
		v.Controller = new(board.SideLabel(b.SideOf(p.Controller)).Spell(s.PlayerName))
	}
	return v
}

func viewMap(s *state.Campaign, rules *scenario.Rules, b *board.Board) *Map {
	m := &Map{Width: rules.Map.Size[0], Depth: rules.Map.Size[1], Unit: rules.Map.Unit, Zones: []Zone{}}
	for _, zone := range rules.Zones(b) {
		shown := Zone{Name: zone.Name, Place: spellRef(s, zone.Place)}
		if owner, _ := zone.Place.Split(); owner != "" {
			shown.Owner = s.PlayerName(owner)
		}
		for _, shape := range zone.Shapes {
			shown.Shapes = append(shown.Shapes, Shape(shape))
		}
		m.Zones = append(m.Zones, shown)
	}
	return m
}

// viewAction tells of an action. The history must be whole if it is an undo.
func viewAction(s *state.Campaign, history *board.History, before board.Board, action board.Action) Action {
	v := Action{
		Number: action.Number, Line: battlelog.Spell(action.Line, s.PlayerName),
		Undone: action.Undone, Struck: action.Struck || action.Lapsed, Amended: action.Amended, Late: action.Late,
	}
	for _, told := range board.Narrate(before, action) {
		v.LedTo = append(v.LedTo, told.Spell(s.PlayerName))
	}
	if action.Undoes != 0 {
		undone := battlelog.Spell(history.Action(action.Undoes).Line, s.PlayerName)
		v.LedTo = append(v.LedTo, fmt.Sprintf("takes back action %d: %s", action.Undoes, undone))
	}
	return v
}

// spellOptions writes out an option that names a player.
func spellOptions(s *state.Campaign, options map[string]string) map[string]string {
	spelled := make(map[string]string, len(options))
	for name, value := range options {
		spelled[name] = events.Text(value).Spell(s.PlayerName)
	}
	return spelled
}

func spellRef(s *state.Campaign, ref events.Ref) string {
	owner, name := ref.Split()
	if owner == "" {
		return name
	}
	return s.PlayerName(owner) + ":" + name
}

func orNull(s string) *string {
	if s == "" {
		return nil
	}
	return &s
}
