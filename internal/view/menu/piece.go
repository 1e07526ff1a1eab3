package menu

import (
	"slices"

	"skald/events"
	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
	"skald/internal/view/offer"
)

// forPieces tries each piece's lines on a board without the units that have no bearing on them, since a trial costs as much as its board.
func (m *builder) forPieces() {
	whole := m.board
	bearing := m.bearing()
	for _, piece := range whole.Select((*board.Piece).Active) {
		if m.trials >= mostTrials {
			break
		}
		thinned := *whole
		thinned.Pieces = bearing
		if !slices.Contains(bearing, piece) {
			thinned.Pieces = append(slices.Clip(bearing), piece)
		}
		m.board = &thinned
		m.forPiece(piece)
	}
	m.board = whole
}

// bearing lists the pieces on which another's line may depend: markers, their holders, and units that take up room.
func (m *builder) bearing() []*board.Piece {
	holders, limited := map[events.Ref]bool{}, m.rules.Machinery.Limited()
	for _, piece := range m.board.Pieces {
		holders[piece.Holder] = true
	}
	return m.board.Select(func(p *board.Piece) bool {
		place := m.board.Place(p.Place)
		return p.Marker || holders[p.ID] || place != nil && slices.Contains(limited, place.Kind)
	})
}

func (m *builder) forPiece(piece *board.Piece) {
	first := len(m.offers)
	m.moves(piece)
	m.harms(piece)
	if !piece.Marker {
		m.states(piece)
		m.takes(piece)
		m.add(offer.Offer{Group: offer.Exit, Label: "Leave the table by", Line: m.line("exit", piece),
			Blanks: []offer.Blank{{Label: "Edge", Key: "edge", Choices: edges()}},
			Scores: m.rules.Heeds("exited", "lost", "active", "recoveredBy")})
	}
	for _, marker := range append(m.board.HeldBy(piece.ID), piece) {
		m.add(offer.Offer{Group: offer.Marker, Label: "Drop " + m.refChoice(marker.ID, piece.Owner).Label, Line: m.line("drop", marker),
			Scores: m.rules.Heeds("held")})
	}
	for _, verb := range m.rules.Machinery.Verbs() {
		m.add(offer.Offer{Group: offer.Marker, Label: title(verb.Name), Line: m.line(verb.Name, piece)})
	}
	for i := first; i < len(m.offers); i++ {
		m.offers[i].Piece = m.id(piece)
	}
}

func edges() (list []offer.Choice) {
	for _, edge := range scenario.Edges {
		list = append(list, offer.Choice{Label: edge + " edge", Word: edge})
	}
	return list
}

func (m *builder) moves(piece *board.Piece) {
	// A move to where it stands can only say how many of its models are there.
	straddles := piece.Models() > 1 && (piece.InZone > 0 || m.countsModelsThere())
	elsewhere := slices.DeleteFunc(slices.Clone(m.board.Places), func(p *board.Place) bool { return p.ID == piece.Place && !straddles })
	blanks := []offer.Blank{{Label: "Place", Choices: m.places(elsewhere, piece.Owner)}}
	if straddles {
		blanks = append(blanks, offer.Blank{Label: "Models there", Key: "models", Min: 1, Max: piece.Models(), Optional: true})
	}
	scores := m.rules.Heeds("at", "controlled", "controls")
	m.add(offer.Offer{Group: offer.Move, Label: "Move to", Line: m.line("move", piece), Blanks: blanks, Scores: scores})
}

// countsModelsThere reports whether it may matter that only part of a unit is in a place.
func (m *builder) countsModelsThere() bool {
	return m.rules.Scores("present") || slices.ContainsFunc(m.board.Places, func(p *board.Place) bool { return m.rules.Machinery.ControlOf(p.Kind) != "" })
}

func (m *builder) harms(piece *board.Piece) {
	details := m.culprit(piece.Owner == "" && piece.Profile > 0)
	counted := func(label string, most int) []offer.Blank { return []offer.Blank{{Label: label, Min: 1, Max: most}} }
	if piece.Models() > 1 {
		m.add(offer.Offer{Group: offer.Harm, Label: "Casualties", Line: m.line("casualties", piece),
			Blanks: append(counted("Models", piece.Models()), details...), Scores: m.rules.Heeds("models", "present", "wounds")})
	}
	if piece.Profile > 1 {
		m.add(offer.Offer{Group: offer.Harm, Label: "Wounds", Line: m.line("wound", piece),
			Blanks: slices.Concat(counted("Wounds", piece.Wounds.Value), details, m.addedKeys("wound", piece, true)),
			Scores: m.rules.Heeds("wounds", "woundsBy", "models", "present")})
	}
	m.add(offer.Offer{Group: offer.Harm, Label: "Destroyed", Line: m.line("destroy", piece),
		Blanks: slices.Concat(details, m.addedKeys("destroy", piece, false)),
		Scores: piece.Profile > 0 && m.rules.Heeds("destroyed", "killedBy", "lost", "active", "models", "present", "wiped", "controlled")})
	m.add(offer.Offer{Group: offer.Mend, Label: "Heal", Line: m.line("heal", piece),
		Blanks: counted("Wounds", piece.Models()*piece.Profile-piece.Wounds.Value)})
	m.add(offer.Offer{Group: offer.Mend, Label: "Bring back", Line: m.line("restore", piece), Blanks: counted("Models", piece.Size-piece.Models())})
}

// culprit asks who did harm, where that is not plain.
func (m *builder) culprit(needed bool) []offer.Blank {
	if !needed && len(m.board.Seats) == 2 {
		return nil
	}
	return []offer.Blank{{Label: "By", Key: "by", Choices: append(m.players(), offer.Choice{Label: "nobody", Word: scenario.Nobody}), Optional: !needed}}
}

// addedKeys asks for what a mechanism adds to the lines about a marker.
func (m *builder) addedKeys(verb string, marker *board.Piece, optional bool) (blanks []offer.Blank) {
	for _, key := range m.rules.Machinery.Keys(verb) {
		if marker.IsMarker(key.Marker) && !slices.ContainsFunc(key.Values, marker.In) {
			blanks = append(blanks, offer.Blank{Label: title(key.Name), Key: key.Name, Choices: choices(key.Values), Optional: optional})
		}
	}
	return blanks
}

func (m *builder) states(unit *board.Piece) {
	for _, state := range m.rules.States.Names() {
		o := offer.Offer{Group: offer.State, Label: title(state), Line: m.line("mark", unit, state), Scores: m.rules.Heeds(state)}
		if unit.In(state) {
			o.Label, o.Line = "No longer "+offer.Prose(state), m.line("unmark", unit, state)
		} else if !m.suits(state, unit) {
			continue
		}
		m.add(o)
	}
}

func (m *builder) suits(state string, unit *board.Piece) bool {
	only := m.rules.Only.Get(state)
	return only == nil || slices.ContainsFunc(*only, func(word string) bool { return word == unit.Kind || slices.Contains(unit.Flags, word) })
}

func (m *builder) takes(unit *board.Piece) {
	for _, marker := range m.board.Select(func(p *board.Piece) bool { return p.Marker && p.Status == events.Active }) {
		choice := m.refChoice(marker.ID, unit.Owner)
		m.add(offer.Offer{Group: offer.Marker, Label: "Take " + choice.Label, Line: m.line("take", unit, choice.Word),
			Blanks: m.addedKeys("take", marker, false), Scores: m.rules.Heeds("held", "recoveredBy")})
	}
}
