package events

var settlePayloads = []Payload{
	CampaignAmended{}, CampaignReopened{}, CampaignRenamed{}, ClaimMade{}, ClaimJudged{}, DiceRolled{},
	CampaignPutAway{}, CampaignBroughtBack{},
}

// CampaignAmended gives a campaign's file a new text, for whatever is confirmed or closed from now on.
type CampaignAmended struct {
	Plan   string `json:"plan"`
	Reason string `json:"reason"`
	// FromRound, if given, applies it to that round and the later ones as well. 0 is everything.
	FromRound *int `json:"from_round,omitempty"`
}

// CampaignReopened takes back the finish.
type CampaignReopened struct{}

// CampaignPutAway takes a campaign out of use. Nothing of it is erased.
type CampaignPutAway struct{}

// CampaignBroughtBack takes that back.
type CampaignBroughtBack struct{}

// CampaignRenamed gives a campaign a new name. Its id stays.
type CampaignRenamed struct {
	Name string `json:"name"`
	Was  string `json:"was"`
}

// ClaimMade is something that a player says they did between games. It pays once it is approved.
type ClaimMade struct {
	Claim  int      `json:"claim"` // from 1, within the campaign
	Player PlayerID `json:"player"`
	Name   string   `json:"name"` // in the campaign's file
	Amount int      `json:"amount"`
	Round  int      `json:"round,omitempty"` // that it counts for
	Note   string   `json:"note,omitempty"`
	Photo  PhotoID  `json:"photo,omitempty"`
}

// ClaimJudged approves a claim or rejects it. It replaces any earlier judgement.
type ClaimJudged struct {
	Claim    int    `json:"claim"`
	Approved bool   `json:"approved,omitempty"`
	Reason   string `json:"reason,omitempty"`
}

// DiceRolled stores the dice that a campaign's rule called for, so that settling again uses the same faces.
// Its holder, rule and cause are named as in [LedgerPosted], and a game's cause is its id.
type DiceRolled struct {
	Player PlayerID `json:"player,omitempty"`
	Team   string   `json:"team,omitempty"`
	Unit   string   `json:"unit,omitempty"`
	Rule   string   `json:"rule"`
	For    string   `json:"for,omitempty"`
	Cause  string   `json:"cause"`
	Sides  int      `json:"sides"`
	Faces  []int    `json:"faces"`
}

func (CampaignAmended) payloadType() string     { return "campaign-amended" }
func (CampaignReopened) payloadType() string    { return "campaign-reopened" }
func (CampaignPutAway) payloadType() string     { return "campaign-put-away" }
func (CampaignBroughtBack) payloadType() string { return "campaign-brought-back" }
func (CampaignRenamed) payloadType() string     { return "campaign-renamed" }
func (ClaimMade) payloadType() string           { return "claim-made" }
func (ClaimJudged) payloadType() string         { return "claim-judged" }
func (DiceRolled) payloadType() string          { return "dice-rolled" }
