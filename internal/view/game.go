// Package view shows a campaign's state as the documented JSON, which the pages are drawn from too.
package view

import "skald/events"

// Status is the stage that a game has reached.
type Status string

// The stages of a game.
const (
	Mustering Status = "mustering"
	Playing   Status = "playing"
	Finished  Status = "finished"
	Disputed  Status = "disputed" // its result, if it has one, stands until there is a ruling
	Void      Status = "void"     // it has no result, and pays nothing
)

// Game is a game at one moment, as --json prints it.
type Game struct {
	ID            events.GameID     `json:"id"`
	Scenario      string            `json:"scenario"`
	ScenarioName  string            `json:"scenario_name"`
	Options       map[string]string `json:"options,omitempty"`
	Played        string            `json:"played,omitempty"`
	Stake         string            `json:"stake,omitempty" doc:"The id of the land that its first player attacks."`
	StakeName     string            `json:"stake_name,omitempty"`
	CampaignRound int               `json:"campaign_round,omitempty"`
	RoundLabel    string            `json:"round_label,omitempty"` // a sheet's word for a round with no number
	Event         string            `json:"event,omitempty"`
	Friendly      bool              `json:"friendly"`
	// Revision is the version of the game that is shown, and Revisions the one in
	// force. Each ruling that corrects a game begins the next.
	Revision  int `json:"revision"`
	Revisions int `json:"revisions"`

	Status       Status        `json:"status"`
	Confirmed    bool          `json:"confirmed"`
	Round        int           `json:"round"`
	At           events.Moment `json:"turn,omitzero"` // the turn that is being played, or the last that was
	TurnsInRound int           `json:"turns_in_round,omitempty"`
	Acting       []string      `json:"acting,omitempty"` // whose turn it is, where turns alternate
	Actions      int           `json:"actions"`

	Winner  *string        `json:"winner"`
	Result  *events.Result `json:"result"`
	Because string         `json:"because,omitempty"` // why it ended
	Paper   bool           `json:"paper,omitempty"`

	Players  []Player `json:"players"`
	Units    []Unit   `json:"units"`
	Markers  []Marker `json:"markers"`
	Places   []Place  `json:"places,omitempty"`   // those that are controlled or destroyed
	Awaiting string   `json:"awaiting,omitempty"` // the dice table without which play cannot go on
	Owed     []string `json:"owed"`
	Settle   []string `json:"settle,omitempty"` // a line for each thing that is owed

	Conflicts  []Conflict `json:"conflicts,omitempty"`
	Superseded *Outcome   `json:"superseded,omitempty"` // how it had ended, before actions came late

	// These come from the scenario's rules, and are left out of lists.
	LastRound int      `json:"last_round,omitempty"`
	Reminders []string `json:"reminders,omitempty"`
	Map       *Map     `json:"map,omitempty"`

	Terrain []Terrain `json:"terrain,omitempty" doc:"What has been drawn on the table. It is given for the present moment."`
}

// Player is a player in a game.
type Player struct {
	Name     string         `json:"name"`
	Team     *string        `json:"team"`
	Role     string         `json:"role,omitempty"`
	Guest    bool           `json:"guest,omitempty"`
	Conceded bool           `json:"conceded,omitempty"`
	VP       int            `json:"vp"`
	CP       int            `json:"cp"`
	Glory    int            `json:"glory"`
	Loot     int            `json:"loot"`
	Prizes   map[string]int `json:"prizes,omitempty"`   // the items and other currencies that it pays, by name
	Lines    []ScoreLine    `json:"lines"`              // they add up to VP
	CPLines  []ScoreLine    `json:"cp_lines,omitempty"` // and these to CP
	Counters map[string]int `json:"counters,omitempty"`
}

// ScoreLine is some points, with the rule and the actions that gave them.
type ScoreLine struct {
	Rule    string `json:"rule"`
	Points  int    `json:"points"`
	Actions []int  `json:"actions"`
}

// Unit is a unit in a game. Models and Wounds are what it has left in all.
type Unit struct {
	ID      string        `json:"id"`
	Name    string        `json:"name,omitempty"`
	Owner   string        `json:"owner"`
	Type    string        `json:"type,omitempty"`
	Status  events.Status `json:"status"`
	Edge    string        `json:"edge,omitempty"`
	Models  int           `json:"models"`
	Wounds  int           `json:"wounds"`
	Size    int           `json:"size"`    // the models that it began with
	Profile int           `json:"profile"` // wounds for each model
	Flags   []string      `json:"flags,omitempty"`
	States  []string      `json:"states,omitempty"`
	Place   *string       `json:"place"`
	InZone  int           `json:"in_zone,omitempty"` // if only so many models are in the place
	At      *events.Point `json:"at,omitempty"`
}

// Marker is a marker in a game.
type Marker struct {
	ID      string        `json:"id"`
	Name    string        `json:"name,omitempty"`
	Says    string        `json:"says,omitempty"`
	Status  events.Status `json:"status"`
	Wounds  int           `json:"wounds,omitempty"`
	Profile int           `json:"profile,omitempty"`
	States  []string      `json:"states,omitempty"`
	Place   *string       `json:"place"`
	Holder  *string       `json:"holder"`
	At      *events.Point `json:"at,omitempty"`
}

// Place is a place to which something has happened.
type Place struct {
	ID         string  `json:"id"`
	Controller *string `json:"controller"`
	Destroyed  bool    `json:"destroyed"`
}

// Map is the table, seen from above.
type Map struct {
	Width float64 `json:"width"`
	Depth float64 `json:"depth"`
	Unit  string  `json:"unit"`
	Zones []Zone  `json:"zones"`
}

// Zone is a place on the map or, with no Place, a feature that is only drawn.
type Zone struct {
	Name   string  `json:"name"`
	Place  string  `json:"place,omitempty"`
	Owner  string  `json:"owner,omitempty"`
	Shapes []Shape `json:"shapes"`
}

// Shape is a box, or the circle or polygon that fits in it.
type Shape struct {
	X       float64        `json:"x"`
	Y       float64        `json:"y"`
	Width   float64        `json:"width"`
	Depth   float64        `json:"depth"`
	Round   bool           `json:"round,omitempty"`
	Corners []events.Point `json:"corners,omitempty"`
}

// Action is a numbered line of a game.
type Action struct {
	Number  int      `json:"number"`
	Line    string   `json:"line"`
	LedTo   []string `json:"led_to,omitempty"`
	Undone  bool     `json:"undone,omitempty"`
	Struck  bool     `json:"struck,omitempty"`
	Late    bool     `json:"late,omitempty"` // it is played before some with lower numbers
	Amended bool     `json:"amended,omitempty"`
}

// Frame is a turn of a replay. Round 0 is the muster.
type Frame struct {
	Round   int      `json:"round"`
	Turn    int      `json:"turn"`
	Acting  []string `json:"acting,omitempty"`
	Actions []Action `json:"actions"`
	Game    Game     `json:"game"` // after those actions
}
