// Package offer describes what can be recorded in a game now, so that a page or
// a bot can put it on buttons without knowing any scenario's rules.
package offer

import "strings"

// Menu is all that can be recorded now.
type Menu struct {
	Offers []Offer `json:"offers"`
	Muster Muster  `json:"muster"`
}

// Group is the sort of thing that an offer does.
type Group string

// The groups, in the order in which a piece's offers come.
const (
	Move      Group = "move"
	Harm      Group = "harm"
	Mend      Group = "mend"
	State     Group = "state"
	Marker    Group = "marker"
	Exit      Group = "exit"
	Owed      Group = "owed"
	Dice      Group = "dice"
	Counter   Group = "counter"
	Objective Group = "objective"
	Card      Group = "card"
	Bank      Group = "bank"
	Turn      Group = "turn"
)

// Offer is the beginning of a line, and the blanks that complete it.
type Offer struct {
	Piece  string  `json:"piece,omitempty"` // the id of a unit or marker; none for the game as a whole
	Group  Group   `json:"group"`
	Label  string  `json:"label"`
	Line   string  `json:"line"`
	Blanks []Blank `json:"blanks,omitempty"`
	// Scores says that it can change the score or the rewards, and so belongs on an end-of-game sheet.
	Scores bool `json:"scores,omitempty"`
	// Row says where it belongs on a turn-by-turn sheet, if it does.
	Row *Row `json:"row,omitempty"`
}

// Row is something that a turn-by-turn sheet keeps track of: an objective, or a player's card, deck or counter.
type Row struct {
	Player string `json:"player,omitempty"`
	Name   string `json:"name"`
	Says   string `json:"says,omitempty"`
	// Now is who holds the objective, or what the counter stands at.
	Now string `json:"now,omitempty"`
	// Aside means that it is seldom wanted, as a card that is still in the deck.
	Aside bool `json:"aside,omitempty"`
}

// Blank is one of some choices or, if there are none, a whole number.
type Blank struct {
	Label    string   `json:"label"`
	Key      string   `json:"key,omitempty"`  // it is written key=word; without one, as the bare word
	Says     string   `json:"says,omitempty"` // the scenario's help
	Choices  []Choice `json:"choices,omitempty"`
	Min      int      `json:"min,omitempty"`
	Max      int      `json:"max,omitempty"`
	Default  string   `json:"default,omitempty"` // what it is when left out
	Player   bool     `json:"player,omitempty"`  // it is a player's name, before there are any to choose from
	Open     bool     `json:"open,omitempty"`    // any other name will do too
	Optional bool     `json:"optional,omitempty"`
}

// Choice is a word for a blank, with any quotes that a line needs.
type Choice struct {
	Label string `json:"label"`
	Word  string `json:"word"`
}

// Muster is what the player and unit lines of a scenario may say.
type Muster struct {
	MinPlayers int               `json:"min_players"`
	MaxPlayers int               `json:"max_players"`
	Options    []Blank           `json:"options,omitempty"` // of the scenario line
	Roles      []string          `json:"roles,omitempty"`
	Teams      bool              `json:"teams,omitempty"`
	Types      []string          `json:"types,omitempty"` // one is needed, if there are any
	Flags      []string          `json:"flags,omitempty"`
	FlagsSay   map[string]string `json:"flags_say,omitempty"`  // what each means
	Keys       []Blank           `json:"keys,omitempty"`       // beside models, wounds and cost
	MaxModels  int               `json:"max_models,omitempty"` // in a unit, if there is a limit
	Army       []string          `json:"army,omitempty"`       // what start requires, in words
	Choices    []Blank           `json:"choices,omitempty"`    // of a player line
	Totals     Totals            `json:"totals"`
}

// Totals is what a result from paper may say.
type Totals struct {
	Counts  string `json:"counts"`            // what a VP stands for
	Most    int    `json:"most,omitempty"`    // of all players together, if there is a limit
	Control bool   `json:"control,omitempty"` // each player has Control Points too
	// Counters are those that bear on the rewards or the campaign, and so are asked beside the totals.
	Counters []Blank `json:"counters,omitempty"`
	// Kills ask who slew each marker for which the rewards pay. A choice's word is a line that lacks only its by=.
	Kills         []Blank  `json:"kills,omitempty"`
	Ways          []Choice `json:"ways,omitempty"` // to win, that the totals do not show
	NeverDecisive bool     `json:"never_decisive,omitempty"`
}

// Prose labels a name that a scenario has coined, such as a type or a flag of a [Muster], in ordinary words.
func Prose(name string) string { return strings.ReplaceAll(name, "-", " ") }

// Fill completes the line with a word for each blank. An empty word leaves its blank out.
func (o Offer) Fill(words ...string) string {
	line := o.Line
	for i, word := range words[:min(len(words), len(o.Blanks))] {
		switch key := o.Blanks[i].Key; {
		case word == "":
		case key == "":
			line += " " + word
		default:
			line += " " + key + "=" + word
		}
	}
	return line
}
