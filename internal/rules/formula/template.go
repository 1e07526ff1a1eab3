package formula

import (
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/scoreboard"
)

// longestWording is the length, in bytes, beyond which no more of a template's formulas are filled in.
const longestWording = 10_000

// Template is wording with formulas in braces: "Held {it} after round {round}".
type Template struct {
	Source string

	literals []events.Text // one more than the holes
	holes    []*Expr
}

// UnmarshalText keeps the source for binding.
func (t *Template) UnmarshalText(text []byte) error {
	t.Source = strings.TrimSpace(string(text))
	return nil
}

// BindTemplate checks a template's formulas, and makes it ready.
func (l *Language) BindTemplate(t *Template, scope Scope) error {
	for rest := t.Source; ; {
		literal, after, opened := strings.Cut(rest, "{")
		t.literals = append(t.literals, events.Literal(literal))
		if !opened {
			return nil
		}
		source, after, closed := strings.Cut(after, "}")
		if !closed || strings.TrimSpace(source) == "" {
			return mistake("%s has a brace that holds no formula", fault.Quote(t.Source)).Try("Write {round} or {it}.")
		}
		hole := &Expr{Source: source}
		if err := l.Bind(hole, scope, Number, Word, Side, Unit, Marker, Place, Card, Player, Team, Land, RosterUnit, List); err != nil {
			return err
		}
		t.holes = append(t.holes, hole)
		rest = after
	}
}

// Say fills a template in.
func (e *Env) Say(t *Template) events.Text { return e.fill(t, label) }

// Line fills in a template for a line of the battle log, where things go by their ids.
func (e *Env) Line(t *Template) events.Text { return e.fill(t, logWord) }

func (e *Env) fill(t *Template, spell func(Value) events.Text) events.Text {
	if len(t.literals) == 1 {
		return t.literals[0]
	}
	var text strings.Builder
	for i, literal := range t.literals {
		text.WriteString(string(literal))
		if i < len(t.holes) && text.Len() < longestWording {
			text.WriteString(string(spell(e.ask(t.holes[i]))))
		}
	}
	e.step(text.Len() / scanned)
	return events.Text(text.String())
}

func logWord(v Value) events.Text {
	switch item := v.ref.(type) {
	case events.Side:
		return item.Players[0].Text()
	case *board.Piece:
		return battlelog.Piece(item.ID, item.Marker)
	case *board.Place:
		return battlelog.Ref(item.ID)
	case board.Card:
		return battlelog.Word(item.Card)
	}
	return label(v)
}

func label(v Value) (text events.Text) {
	switch item := v.ref.(type) {
	case string:
		return events.Literal(item)
	case events.Side:
		return board.SideLabel(item)
	case *board.Piece:
		return item.Label()
	case *board.Place:
		return board.Label(item.ID)
	case *scoreboard.Holder:
		return item.Label()
	case *scoreboard.Land:
		return events.Literal(item.Name)
	case *scoreboard.Part:
		return events.Literal(string(item.ID))
	case board.Card:
		return events.Literal(item.Card)
	case []Value:
		for i, each := range item {
			if len(text) > longestWording {
				return text + "…"
			}
			if i > 0 {
				text += ", "
			}
			text += label(each)
		}
		return text
	}
	return events.Text(battlelog.FormatCost(v.n))
}
