package events

var campaignPayloads = []Payload{
	CampaignCreated{}, CampaignFinished{}, PlayerJoined{}, PlayerRenamed{}, PlayerDropped{}, PlayerReturned{},
	OrganiserAdded{}, OrganiserRemoved{}, RulesPinned{}, ScenarioAdded{}, GameOpened{},
}

// CampaignCreated is the first event of every chain.
type CampaignCreated struct {
	Name string `json:"name"`
	// Plan is the text of the campaign's file, if it was made from one.
	Plan string `json:"plan,omitempty"`
}

// CampaignFinished ends the season. Its winners follow from the results, so a ruling can still change them.
type CampaignFinished struct {
	Early bool `json:"early,omitempty"` // before its last round was closed
}

// PlayerJoined gives a player their id.
type PlayerJoined struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
}

// PlayerRenamed gives a player a new name, in the past as well.
type PlayerRenamed struct {
	Player PlayerID `json:"player"`
	Name   string   `json:"name"`
	Was    string   `json:"was"`
}

// PlayerDropped takes a player out of their team and of later rounds. Their results stand.
type PlayerDropped struct {
	Player PlayerID `json:"player"`
}

// PlayerReturned brings back a player who dropped out.
type PlayerReturned struct {
	Player PlayerID `json:"player"`
}

// OrganiserAdded gives an organiser's rights to a player, or to a name that does not play.
type OrganiserAdded struct {
	Player PlayerID `json:"player,omitempty"`
	Name   string   `json:"name,omitempty"`
}

// OrganiserRemoved takes those rights away.
type OrganiserRemoved OrganiserAdded

// RulesPinned stores the text of a scenario and of its game system, once for
// each campaign. Games name it by its hash.
type RulesPinned struct {
	Scenario     string `json:"scenario"`
	ScenarioText string `json:"scenario_text"`
	SystemText   string `json:"system_text,omitempty"`
}

// Hash is the hash of the two texts' hashes, the scenario's first.
func (r RulesPinned) Hash() Hash {
	return HashOf([]byte(HashOf([]byte(r.ScenarioText)) + HashOf([]byte(r.SystemText))))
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
	// Import is a digest of an imported log or row, to recognise it if it comes again.
	Import Hash `json:"import,omitempty"`
	// Event and RoundLabel are a results sheet's words for where the game was played: "Winter Open", "Final".
	Event      string `json:"event,omitempty"`
	RoundLabel string `json:"round_label,omitempty"`
}

func (CampaignCreated) payloadType() string  { return "campaign-created" }
func (CampaignFinished) payloadType() string { return "campaign-finished" }
func (PlayerRenamed) payloadType() string    { return "player-renamed" }
func (PlayerDropped) payloadType() string    { return "player-dropped" }
func (PlayerReturned) payloadType() string   { return "player-returned" }
func (OrganiserAdded) payloadType() string   { return "organiser-added" }
func (OrganiserRemoved) payloadType() string { return "organiser-removed" }
func (PlayerJoined) payloadType() string     { return "player-joined" }
func (RulesPinned) payloadType() string      { return "rules-pinned" }
func (ScenarioAdded) payloadType() string    { return "scenario-added" }
func (GameOpened) payloadType() string       { return "game-opened" }

func (p GameOpened) game() GameID { return p.Game }
