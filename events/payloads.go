package events

// Payload is what an event says. The types in this file are all there are.
type Payload interface{ payloadType() string }

var payloadTypes = register[Payload](Payload.payloadType,
	CampaignCreated{}, PlayerJoined{}, RulesPinned{}, ScenarioAdded{},
	GameOpened{}, ActionRecorded{}, ActionMended{}, GameConfirmed{}, LedgerPosted{},
)

// CampaignCreated is the first event of every chain.
type CampaignCreated struct {
	Name string `json:"name"`
}

// PlayerJoined gives a player their id.
type PlayerJoined struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

// RulesPinned stores the text of a scenario and of its game system, once for
// each campaign. Games name it by its hash.
type RulesPinned struct {
	Scenario     string `json:"scenario"`
	ScenarioText string `json:"scenario_text"`
	SystemText   string `json:"system_text,omitempty"`
}

// Hash is the hash of the two texts' hashes, the scenario's first.
func (r RulesPinned) Hash() Hash {
	return hashOf([]byte(hashOf([]byte(r.ScenarioText)) + hashOf([]byte(r.SystemText))))
}

// ScenarioAdded makes pinned rules those of a scenario's new games in this campaign.
type ScenarioAdded struct {
	Scenario string `json:"scenario"`
	Rules    Hash   `json:"rules"`
}

// GameOpened begins a game. Its first action, the scenario line, follows.
type GameOpened struct {
	Game     GameID `json:"game"`
	Rules    Hash   `json:"rules"`
	Round    int    `json:"round,omitempty"` // of the campaign
	Friendly bool   `json:"friendly,omitempty"`
	// Import is a digest of the lines of an imported log, to recognise it if it comes again.
	Import Hash `json:"import,omitempty"`
}

// ActionID names an action for good. A game begins in revision 1; a ruling
// that corrects it begins the next.
type ActionID struct {
	Game     GameID `json:"game"`
	Revision int    `json:"revision"`
	Number   int    `json:"number"`
}

// ActionRecorded is one line of a battle log, and what followed from it.
type ActionRecorded struct {
	ActionID
	// Engine is the version of the rules engine that decided the effects.
	Engine int `json:"engine"`
	// Line is in standard spelling, with any dice that the tracker rolled.
	Line    Text    `json:"line"`
	Effects Effects `json:"effects,omitempty"`
	// Undoes is the number of the action that an undo takes back.
	Undoes int `json:"undoes,omitempty"`
}

// ActionMended replaces an earlier action or, with no line, strikes it.
type ActionMended struct {
	ActionID
	Engine  int     `json:"engine"`
	Line    Text    `json:"line,omitempty"`
	Effects Effects `json:"effects,omitempty"`
	// Later holds each later action that now leads to something else.
	Later []Redecided `json:"later,omitempty"`
}

// Redecided is an action that was decided again, with its stored dice.
type Redecided struct {
	Number  int     `json:"number"`
	Line    Text    `json:"line"`
	Effects Effects `json:"effects,omitempty"`
}

// GameConfirmed makes a finished game count. What it pays is posted in the same command.
type GameConfirmed struct {
	Game     GameID `json:"game"`
	Revision int    `json:"revision"`
}

// LedgerPosted is one entry of a campaign's ledger. An entry is never changed:
// it is reversed by another.
type LedgerPosted struct {
	Player PlayerID `json:"player"`
	Reward
	Game GameID `json:"game,omitempty"`
}

// Reward is an amount of a currency, such as "glory" or "loot", with its cause.
type Reward struct {
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Reason   Text   `json:"reason"`
}

func (CampaignCreated) payloadType() string { return "campaign-created" }
func (PlayerJoined) payloadType() string    { return "player-joined" }
func (RulesPinned) payloadType() string     { return "rules-pinned" }
func (ScenarioAdded) payloadType() string   { return "scenario-added" }
func (GameOpened) payloadType() string      { return "game-opened" }
func (ActionRecorded) payloadType() string  { return "action-recorded" }
func (ActionMended) payloadType() string    { return "action-mended" }
func (GameConfirmed) payloadType() string   { return "game-confirmed" }
func (LedgerPosted) payloadType() string    { return "ledger-posted" }

func (p GameOpened) game() GameID    { return p.Game }
func (p ActionID) game() GameID      { return p.Game }
func (p GameConfirmed) game() GameID { return p.Game }
