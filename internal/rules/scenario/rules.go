// Package scenario turns a scenario's file, and its game system's, into
// checked rules. The doc tags describe each setting to editors.
package scenario

import (
	"skald/internal/rules/datafile"
	"skald/internal/rules/dice"
	"skald/internal/rules/formula"
	"skald/internal/rules/mechanism"
)

// Rules is a scenario with its options chosen. It is safe for concurrent use.
type Rules struct {
	Format  int      `yaml:"format" doc:"The version of the file format: 1."`
	ID      string   `yaml:"id" doc:"What a battle log calls it, such as club/king-of-the-hill."`
	Name    string   `yaml:"name" doc:"What people call it."`
	System  string   `yaml:"system" case:"any" doc:"The game system whose settings it builds on."`
	Summary string   `yaml:"summary" doc:"What the game is about, in a sentence or two."`
	Setup   []string `yaml:"setup" doc:"What to do before the first turn."`

	Options  datafile.Map[Option] `yaml:"options" doc:"What the scenario line may choose."`
	Variants datafile.Map[Rules]  `yaml:"variants" doc:"Settings that are added when an option has a value; keyed option=value."`

	Seats Seats  `yaml:"seats" doc:"Who plays."`
	Turns string `yaml:"turns" case:"any" doc:"alternating (the default): each side has its own turn. shared: end-turn ends the round."`

	Types    []string               `yaml:"types" doc:"The unit types, one of which every unit needs. Without them, any type or none."`
	Flags    datafile.Map[string]   `yaml:"flags" doc:"The flags of a unit line, and their meanings."`
	States   datafile.Map[string]   `yaml:"states" doc:"The states that mark can set, and their meanings."`
	Only     datafile.Map[[]string] `yaml:"only" doc:"For a state, the flags or types of the units that it is offered for."`
	Keys     datafile.Map[Key]      `yaml:"keys" doc:"Further keys of a unit line."`
	Counters datafile.Map[Counter]  `yaml:"counters" doc:"What players gain and spend."`
	Choices  datafile.Map[Key]      `yaml:"choices" doc:"What each player chooses at the muster: keys of a player line, each with its values."`
	Units    Units                  `yaml:"units" doc:"Limits on unit lines."`
	Army     []ArmyCheck            `yaml:"army" doc:"What start requires of each army."`

	Map     Map                      `yaml:"map" doc:"The table."`
	Places  datafile.Map[Place]      `yaml:"places" doc:"Where pieces can be, beside table and deployment."`
	Markers datafile.Map[Marker]     `yaml:"markers" doc:"The pieces that are no units, by kind."`
	Tables  datafile.Map[dice.Table] `yaml:"tables" doc:"What is rolled."`
	Deck    Deck                     `yaml:"deck" doc:"The cards that each player draws, and scores or discards."`

	Terms      Terms             `yaml:"terms" doc:"Formulas with names."`
	Mechanisms []mechanism.Entry `yaml:"mechanisms" doc:"The rules that need memory, or change the board."`
	Score      []ScoreRule       `yaml:"score" doc:"What scores."`
	Caps       datafile.Map[Cap] `yaml:"caps" doc:"Limits that several scoring lines share."`
	Goals      []Goal            `yaml:"goals" doc:"What wins the game at once."`
	Ending     Ending            `yaml:"ending" doc:"When the game is over."`
	Outcome    Outcome           `yaml:"outcome" doc:"Who wins, and how well."`
	Pays       *Pays             `yaml:"pays" doc:"What each result pays, if not the usual."`
	Rewards    []Reward          `yaml:"rewards" doc:"What is paid on top, whatever the result."`

	Owed      []Debt     `yaml:"owed" doc:"The dice that the players should have rolled."`
	Reminders []Reminder `yaml:"reminders" doc:"What to tell the players, and when."`
	Readings  []string   `yaml:"readings" doc:"How this file reads what the published text leaves unclear."`

	// Machinery is Mechanisms, ready to run.
	Machinery mechanism.Set
}

// The values of Rules.Turns.
const (
	Alternating = "alternating"
	Shared      = "shared"
)

// MostPlayers is the most that any scenario can seat.
const MostPlayers = 8

// Seats says who plays.
type Seats struct {
	Most  int      `yaml:"most" doc:"The most players, from 2 (the default) to 8."`
	Roles []string `yaml:"roles" doc:"The roles, in turn order. Every player needs one, and every role a player."`
	Teams bool     `yaml:"teams" doc:"The players of one role are a team or, with no roles, those whose lines give the same team=."`
}

// Terms are named formulas, by what they are asked of.
type Terms struct {
	Side   datafile.Map[Term] `yaml:"side" doc:"About me; used as me.NAME."`
	Unit   datafile.Map[Term] `yaml:"unit" doc:"About it, a unit."`
	Marker datafile.Map[Term] `yaml:"marker" doc:"About it, a marker."`
	Place  datafile.Map[Term] `yaml:"place" doc:"About it, a place."`
}

// Term is a formula, or "by: type" with a formula for each type.
type Term formula.Term

// Schema describes both forms.
func (Term) Schema() *datafile.Schema {
	return &datafile.Schema{Type: []string{"string", "number", "object"}}
}

// ReadFrom reads either form.
func (t *Term) ReadFrom(site datafile.Site) {
	if !site.IsMapping() {
		site.Decode(&t.Source)
		return
	}
	var cases datafile.Map[string]
	site.Decode(&cases)
	site.Need("by")
	t.ByType = map[string]string{}
	for name, source := range cases.All() {
		if name == "by" {
			site.Key(name).OneOf("way to choose", *source, []string{"type"})
		} else {
			t.ByType[name] = *source
		}
	}
}
