package events

var seasonPayloads = []Payload{
	RoundPaired{}, TableSet{}, Forfeited{}, RoundClosed{}, RoundCancelled{}, GamePlaced{}, TeamSet{},
	RosterStored{}, PointsAllowed{}, UnitUpgraded{}, EnemySworn{}, LootRolled{},
	ByeGiven{}, Walkover{},
}

// RoundPaired opens a round, and stores its draw.
type RoundPaired struct {
	Round int `json:"round"`
	Stage int `json:"stage,omitempty"` // of the campaign's file, from 1
	// Method is how the tables were formed, in the words of a campaign file.
	Method string `json:"method"`
	// Scenarios are those that its tables may play. None means any.
	Scenarios []string   `json:"scenarios,omitempty"`
	Tables    []Table    `json:"tables,omitempty"`
	Byes      []PlayerID `json:"byes,omitempty"`
	Away      []PlayerID `json:"away,omitempty"`
	// Teams are the two sides of a round that is played team against team, the leading one first.
	Teams []Team `json:"teams,omitempty"`
	// Seeds are those who began a knockout, the best first. Bracket has its places in this round, two to a match, and "" for an empty one.
	Seeds   []PlayerID `json:"seeds,omitempty"`
	Bracket []PlayerID `json:"bracket,omitempty"`
}

// Table is the seats of one game in a round.
type Table []Seated

// Team is a side of a round, as it stood when the round was paired.
type Team struct {
	Side
	Role  string `json:"role,omitempty"`
	Glory int    `json:"glory"`
	Rolls []int  `json:"rolls,omitempty"` // its dice, if equal Glory had to be rolled for
}

// TableSet changes or adds a table of a round. Those who sit down lose any bye.
type TableSet struct {
	Round int   `json:"round"`
	Table int   `json:"table"` // from 1
	Seats Table `json:"seats"`
	// Byes and Away are players who gave up a seat here, and what they are now.
	Byes []PlayerID `json:"byes,omitempty"`
	Away []PlayerID `json:"away,omitempty"`
}

// Forfeited says who has given up their game at a table. It replaces any
// earlier list, so an empty one takes a forfeit back.
type Forfeited struct {
	Round   int        `json:"round"`
	Table   int        `json:"table"`
	Players []PlayerID `json:"players,omitempty"`
}

// RoundClosed ends a round.
type RoundClosed struct {
	Round   int        `json:"round"`
	Carried bool       `json:"carried,omitempty"` // games may still be played for it
	Byes    []PlayerID `json:"byes,omitempty"`    // as they were paid
	// EndsStage is given in a round robin and a knockout, whose length follows from who plays.
	EndsStage *bool `json:"ends_stage,omitempty"`
}

// RoundCancelled takes back a round in which nothing was played. Its number is used again.
type RoundCancelled struct {
	Round int `json:"round"`
}

// GamePlaced says what a game counts for, once its players are known.
type GamePlaced struct {
	Game  GameID `json:"game"`
	Round int    `json:"round,omitempty"`
	Table int    `json:"table,omitempty"` // none for a challenge
	// Pays replaces what the scenario pays for a result: "decisive", "victory", "draw" or "defeat".
	Pays map[string][]Reward `json:"pays,omitempty"`
}

// TeamSet names all the players of a team. They leave any other.
type TeamSet struct {
	Side
}

// RosterStored replaces a player's roster. Upgrades and sworn enemies stay with a unit's id.
type RosterStored struct {
	Player PlayerID     `json:"player"`
	Units  []RosterUnit `json:"units"`
	// Listed is set where the roster came from an army list.
	Listed []ListedUnit `json:"listed,omitempty"`
}

// RosterUnit is a unit that a player can field.
type RosterUnit struct {
	ID      string            `json:"id"`
	Name    string            `json:"name,omitempty"`
	Type    string            `json:"type,omitempty"`
	Models  int               `json:"models"`
	Profile int               `json:"profile"`        // wounds for each model
	Cost    int               `json:"cost,omitempty"` // of the whole unit, in hundredths
	Flags   []string          `json:"flags,omitempty"`
	Keys    map[string]string `json:"keys,omitempty"`
}

// PointsAllowed says by how much a player's roster and armies may pass their limits.
type PointsAllowed struct {
	Player PlayerID `json:"player"`
	Points int      `json:"points"`
}

// UnitUpgraded gives a roster's unit one of the upgrades in the campaign's file.
type UnitUpgraded struct {
	Player  PlayerID `json:"player"`
	Unit    string   `json:"unit"`
	Offer   string   `json:"offer"` // the kind of upgrade that this uses up
	Upgrade string   `json:"upgrade"`
}

// EnemySworn gives a roster's character a sworn enemy.
type EnemySworn struct {
	Player PlayerID `json:"player"`
	Unit   string   `json:"unit"`
	Enemy  Text     `json:"enemy"`
}

// LootRolled records the dice for an item. Its price and the item are posted in the same command.
type LootRolled struct {
	Player   PlayerID `json:"player"`
	Faces    []int    `json:"faces"`
	Tracker  bool     `json:"tracker,omitempty"` // Skald rolled them
	Category string   `json:"category"`
	Item     string   `json:"item"`
}

func (RoundPaired) payloadType() string    { return "round-paired" }
func (TableSet) payloadType() string       { return "table-set" }
func (Forfeited) payloadType() string      { return "forfeited" }
func (RoundClosed) payloadType() string    { return "round-closed" }
func (RoundCancelled) payloadType() string { return "round-cancelled" }
func (GamePlaced) payloadType() string     { return "game-placed" }
func (TeamSet) payloadType() string        { return "team-set" }
func (RosterStored) payloadType() string   { return "roster-stored" }
func (PointsAllowed) payloadType() string  { return "points-allowed" }
func (UnitUpgraded) payloadType() string   { return "unit-upgraded" }
func (EnemySworn) payloadType() string     { return "enemy-sworn" }
func (LootRolled) payloadType() string     { return "loot-rolled" }

func (p GamePlaced) game() GameID { return p.Game }
