// Package menu works out the offers for a game, by trying each on the referee.
package menu

import (
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/scenario"
	"skald/internal/view/offer"
)

// builder proposes whatever the notation can say, and keeps what the referee would accept.
type builder struct {
	referee game.Referee
	rules   *scenario.Rules
	board   *board.Board
	offers  []offer.Offer
	trials  int
}

// mostTrials is how many lines are tried for the pieces. Those of a game far beyond real use that come later get no offers.
const mostTrials = 50_000

// Of lists what can be recorded on a board. It leaves out unit, note and result lines, which are forms.
func Of(referee game.Referee, b board.Board) (offer.Menu, error) {
	rules, err := referee.Book.Rules(b.Options)
	if err != nil {
		return offer.Menu{}, err
	}
	// A trial needs faces, but none that anyone will see.
	referee.Dice, referee.Warn = func(int) int { return 1 }, nil
	m := &builder{referee: referee, rules: rules, board: &b, offers: []offer.Offer{}}
	if b.Playing() {
		m.forPieces()
		m.forGame()
	}
	return offer.Menu{Offers: m.offers, Muster: Muster(rules, b.Counters)}, nil
}

// add keeps an offer, with only those choices of its first blank that can be recorded.
func (m *builder) add(o offer.Offer) {
	var possible bool
	if len(o.Blanks) > 0 && o.Blanks[0].Choices != nil && !o.Blanks[0].Optional {
		o.Blanks = slices.Clone(o.Blanks)
		first := &o.Blanks[0]
		first.Choices = slices.DeleteFunc(slices.Clone(first.Choices), func(c offer.Choice) bool { return !m.completes(o, []string{c.Word}) })
		possible = len(first.Choices) > 0
	} else {
		possible = m.completes(o, nil)
	}
	if possible {
		m.offers = append(m.offers, o)
	}
}

// completes reports whether an offer can be recorded with some words, and any choice for the blanks that it still needs.
func (m *builder) completes(o offer.Offer, words []string) bool {
	if len(words) == len(o.Blanks) {
		m.trials++
		line, err := battlelog.Parse(o.Fill(words...))
		return err == nil && m.referee.Allows(*m.board, line)
	}
	switch blank := o.Blanks[len(words)]; {
	case blank.Optional:
		return m.completes(o, append(words, ""))
	case blank.Choices == nil:
		return blank.Min <= blank.Max && m.completes(o, append(words, strconv.Itoa(blank.Min)))
	default:
		return slices.ContainsFunc(blank.Choices, func(c offer.Choice) bool { return m.completes(o, append(words, c.Word)) })
	}
}

func (m *builder) spell(word events.Text) string {
	return battlelog.Spell(word, m.referee.Players.Name)
}

func (m *builder) players() (list []offer.Choice) {
	for _, player := range m.board.Players() {
		list = append(list, offer.Choice{Label: m.referee.Players.Name(player), Word: m.spell(player.Text())})
	}
	return list
}

// refChoice names a place or marker as its viewer would: their own without their name.
func (m *builder) refChoice(ref events.Ref, viewer events.PlayerID) offer.Choice {
	owner, name := ref.Split()
	label := offer.Prose(name)
	if owner != "" && owner != viewer {
		label = m.referee.Players.Name(owner) + "'s " + label
	}
	return offer.Choice{Label: label, Word: m.spell(battlelog.Ref(ref))}
}

func (m *builder) places(places []*board.Place, viewer events.PlayerID) (list []offer.Choice) {
	for _, place := range places {
		list = append(list, m.refChoice(place.ID, viewer))
	}
	return list
}

// id names a piece as the game's JSON does.
func (m *builder) id(piece *board.Piece) string {
	if owner, name := piece.ID.Split(); piece.Marker && owner != "" {
		return m.referee.Players.Name(owner) + ":" + name
	}
	return string(piece.ID)
}

func (m *builder) line(verb string, piece *board.Piece, more ...string) string {
	return strings.Join(append([]string{verb, m.spell(battlelog.Piece(piece.ID, piece.Marker))}, more...), " ")
}
