package board

import (
	"fmt"
	"slices"
	"strings"

	"skald/events"
)

// Narrate tells what an action led to, beyond what its line says: dice,
// deaths, points and the end of the game. The board is the one before it.
func Narrate(b Board, action Action) (told []events.Text) {
	b.Actions = action.Number
	for _, effect := range action.Effects {
		if text := b.narrate(effect, action.Line); text != "" {
			told = append(told, text)
		}
		b.Fold(effect)
	}
	return told
}

func (b *Board) narrate(effect events.Effect, line events.Text) events.Text {
	switch e := effect.(type) {
	case events.Rolled:
		return narrateRoll(e)
	case events.CardMoved:
		if e.Phone {
			return "A phone drew " + events.Literal(e.Card)
		} else if e.Tracker {
			return "Skald drew " + events.Literal(e.Card)
		}
	case events.Placed:
		if b.StartedAt != b.Actions {
			return Label(e.Marker) + " is set in " + Label(e.Place)
		}
	case events.Left:
		if e.As == events.Destroyed && !strings.HasPrefix(string(line), "destroy ") {
			return b.Piece(e.Piece).Label() + " is destroyed"
		}
	case events.Dropped:
		marker := b.Piece(e.Marker)
		return marker.Label() + " lies in " + Label(marker.Place)
	case events.Marked:
		return b.narrateMark(e, line)
	case events.Described:
		if b.Piece(e.Piece).MovedAt == b.Actions && e.Name != "" {
			return Label(e.Piece) + ": " + events.Literal(strings.TrimSpace(e.Name+". "+e.Says))
		}
	case events.Taken:
		if !strings.HasPrefix(string(line), "take ") {
			return b.Piece(e.Unit).Label() + " holds " + Label(e.Marker)
		}
	case events.Controlled:
		if e.By == "" {
			return "nobody controls " + Label(e.Place)
		}
		return SideLabel(b.SideOf(e.By)) + " controls " + Label(e.Place)
	case events.Razed:
		return Label(e.Place) + " is destroyed"
	case events.Scored:
		return b.narrateScore(e.ScoreLine)
	case events.Finished:
		return e.Because
	}
	return ""
}

// narrateMark tells of a state that a rule has set or lifted.
func (b *Board) narrateMark(e events.Marked, line events.Text) events.Text {
	switch verb, _, _ := strings.Cut(string(line), " "); {
	case verb == "roll":
		return b.Piece(e.Piece).Label() + " is " + events.Literal(e.State)
	case e.Off && verb != "unmark":
		return b.Piece(e.Piece).Label() + " is no longer " + events.Literal(e.State)
	}
	return ""
}

func narrateRoll(e events.Rolled) events.Text {
	var parts []string
	if faces := strings.Trim(fmt.Sprint(e.Faces), "[]"); e.Phone {
		parts = append(parts, "A phone rolled "+faces)
	} else if e.Tracker {
		parts = append(parts, "Skald rolled "+faces)
	}
	if e.Result != "" {
		parts = append(parts, strings.TrimSpace(e.Result+". "+e.Says))
	}
	return events.Literal(strings.Join(parts, ": "))
}

func (b *Board) narrateScore(line events.ScoreLine) events.Text {
	var old events.ScoreLine
	if i := slices.IndexFunc(b.Score, func(l *events.ScoreLine) bool { return l.Key == line.Key && l.Player == line.Player }); i >= 0 {
		old = *b.Score[i]
	}
	change := line.Points - old.Points
	if change == 0 {
		return ""
	}
	if line.Points == 0 {
		line = old
		line.Rule = "no longer: " + line.Rule
	}
	unit := "VP"
	if line.Control {
		unit = "CP"
	}
	return line.Player.Text() + events.Text(fmt.Sprintf(" %+d %s, ", change, unit)) + line.Rule
}
