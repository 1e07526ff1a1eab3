package events

var campaignPayloads = []Payload{
	CampaignCreated{}, PlayerJoined{}, RulesPinned{}, ScenarioAdded{}, GameOpened{},
}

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

func (CampaignCreated) payloadType() string { return "campaign-created" }
func (PlayerJoined) payloadType() string    { return "player-joined" }
func (RulesPinned) payloadType() string     { return "rules-pinned" }
func (ScenarioAdded) payloadType() string   { return "scenario-added" }
func (GameOpened) payloadType() string      { return "game-opened" }

func (p GameOpened) game() GameID { return p.Game }
