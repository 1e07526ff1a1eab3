package events

// Chosen names the scenario and the value of each of its options.
type Chosen struct {
	Scenario string            `json:"scenario"`
	Name     string            `json:"name"`
	Options  map[string]string `json:"options,omitempty"`
	Counters []Counter         `json:"counters,omitempty"` // those that the campaign adds
}

// Counter is something that a campaign lets a game's players gain and spend, beside what the scenario counts.
type Counter struct {
	Name string `json:"name"`
	Says string `json:"says,omitempty"`
	// Most is how many are worth gaining, if there is a limit.
	Most int `json:"most,omitempty"`
	// Opening means that a player line gives its value. Otherwise players claim it.
	Opening bool `json:"opening,omitempty"`
}

// Dated gives the day of a game that was recorded later, as 2006-01-02.
type Dated struct {
	Day string `json:"day"`
}

// Staked names the land that a game is played for. The player who is listed first attacks it.
type Staked struct {
	Land string `json:"land"`
}

// Seated brings a player to the table.
type Seated struct {
	Player PlayerID `json:"player"`
	Role   string   `json:"role,omitempty"`
	Team   string   `json:"team,omitempty"`
	// Choices holds the value of each choice that the scenario gives a player.
	Choices map[string]string `json:"choices,omitempty"`
}

// Mustered brings a unit into the game, before the start or after it.
type Mustered struct {
	Unit    Ref               `json:"unit"`
	Owner   PlayerID          `json:"owner"`
	Name    string            `json:"name,omitempty"`
	Type    string            `json:"type,omitempty"`
	Models  int               `json:"models"`
	Profile int               `json:"profile"`        // wounds for each model
	Cost    int               `json:"cost,omitempty"` // of the whole unit, in hundredths
	Flags   []string          `json:"flags,omitempty"`
	Keys    map[string]string `json:"keys,omitempty"` // those that the game system adds
	Place   Ref               `json:"place"`
}

// Started ends the muster and lays out the table.
type Started struct {
	Sides  []Side  `json:"sides"` // in turn order
	Places []Place `json:"places"`
}

// Side is a team, or one player with no team.
type Side struct {
	Team    string     `json:"team,omitempty"`
	Players []PlayerID `json:"players"`
}

// Place is somewhere that a piece can be.
type Place struct {
	ID   Ref    `json:"id"`
	Kind string `json:"kind"`
}
