package mechanism

import (
	"fmt"
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/dice"
	"skald/internal/rules/formula"
)

const upgraded = "upgraded"

// Allowance earns one change for each place of a kind that a player's units
// enter: a marker in their places may be upgraded, or moved to such a place.
// Those markers move in no other way.
type Allowance struct {
	FirstEntry string `yaml:"first-entry" doc:"The kind of place that earns a change."`
	Piece      string `yaml:"piece" doc:"The kind of marker that can be changed."`
	Table      string `yaml:"table" doc:"The table whose results say what an upgrade does."`

	chart dice.Chart
}

func (m *Allowance) check(c Checker) {
	c.Need("first-entry", "piece")
	c.name("first-entry", m.FirstEntry, formula.PlaceKind)
	c.name("piece", m.Piece, formula.MarkerKind)
	c.name("table", m.Table, formula.TableName)
	if table := c.Tables.Get(m.Table); table != nil {
		m.chart = table.Chart
	}
}

func (m *Allowance) verbs() []Verb {
	return []Verb{{
		Name: "upgrade", Usage: "MARKER", Decide: m.upgrade,
		Says: fmt.Sprintf("Upgrades a %s. Each %s that a player enters allows one upgrade or move of a %[1]s set against them.", m.Piece, m.FirstEntry),
	}}
}

func (m *Allowance) upgrade(p *Play, id events.Ref) error {
	marker := p.Board.Piece(id)
	switch {
	case !m.covers(marker):
		return p.Refuse("%s cannot be upgraded", marker).Try("Only a %s can.", m.Piece)
	case marker.In(upgraded):
		return p.Refuse("%s has been upgraded already", marker).Try("Choose another %s.", m.Piece)
	}
	if err := m.available(p, marker); err != nil {
		return err
	}
	m.use(p, marker)
	p.Emit(events.Marked{Piece: id, State: upgraded})
	if result := m.chart.Named(marker.Name); result != nil {
		p.Emit(events.Described{Piece: id, Name: marker.Name, Says: marker.Says + " Upgraded: " + result.Upgrade})
	}
	return nil
}

func (m *Allowance) allow(p *Play, effect events.Effect) error {
	move, ok := effect.(events.Moved)
	if !ok || !m.covers(p.Board.Piece(move.Piece)) {
		return nil
	}
	marker, to := p.Board.Piece(move.Piece), p.Board.Place(move.Place)
	if player := against(marker); !slices.Contains(enteredPlaces(p.Board, player, m.FirstEntry), to) {
		return p.Refuse("%s is set against %s, and %s is no %s that they have entered", marker, player, to, m.FirstEntry).
			Try("It can be moved nowhere else.")
	}
	return m.available(p, marker)
}

func (m *Allowance) after(p *Play, effect events.Effect) {
	if move, ok := effect.(events.Moved); ok && m.covers(p.Board.Piece(move.Piece)) {
		m.use(p, p.Board.Piece(move.Piece))
	}
}

func (m *Allowance) reminders(p *Play) (texts []events.Text) {
	for _, player := range p.Board.Players() {
		if left := m.left(p.Board, player); left > 0 {
			texts = append(texts, events.Literal(fmt.Sprintf("A %s set against ", m.Piece))+player.Text()+events.Literal(fmt.Sprintf(
				" may be upgraded, or moved to a %s that they have entered (changes left: %d).", m.FirstEntry, left)))
		}
	}
	return texts
}

func (m *Allowance) covers(piece *board.Piece) bool { return piece.IsMarker(m.Piece) }

// against returns the player in whose place a marker lies.
func against(marker *board.Piece) events.PlayerID {
	player, _ := marker.Place.Split()
	return player
}

func (m *Allowance) usedKey(player events.PlayerID) string {
	return "allowance/" + m.Piece + "/" + string(player)
}

func (m *Allowance) left(b *board.Board, player events.PlayerID) int {
	return len(enteredPlaces(b, player, m.FirstEntry)) - b.Memory[m.usedKey(player)].Value
}

func (m *Allowance) available(p *Play, marker *board.Piece) error {
	if player := against(marker); m.left(p.Board, player) <= 0 {
		return p.Refuse("no change is left for a %s set against %s", m.Piece, player).
			Try("Each %s that their units enter allows one.", m.FirstEntry)
	}
	return nil
}

func (m *Allowance) use(p *Play, marker *board.Piece) {
	key := m.usedKey(against(marker))
	p.Emit(events.Remembered{Key: key, Value: p.recall(key) + 1})
}
