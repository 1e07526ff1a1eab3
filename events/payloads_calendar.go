package events

var calendarPayloads = []Payload{Scheduled{}, RoundDated{}, ChallengeIssued{}, ChallengeAnswered{}}

// Scheduled gives every round its days, in the place of any that it had.
type Scheduled struct {
	Begins string `json:"begins"` // the first round's first day, as 2026-03-01
	// Each round lasts so many days, or so many months.
	Days   int  `json:"days,omitempty"`
	Months int  `json:"months,omitempty"`
	Auto   bool `json:"auto,omitempty"` // rounds are closed and paired when their days say so
}

// RoundDated gives one round days of its own.
type RoundDated struct {
	Round int    `json:"round"`
	From  string `json:"from"`
	To    string `json:"to"` // its last day
}

// ChallengeIssued asks a player for a game. The next game of those two takes it.
type ChallengeIssued struct {
	Challenge int      `json:"challenge"` // from 1, within the campaign
	From      PlayerID `json:"from"`
	To        PlayerID `json:"to"`
	Stake     string   `json:"stake,omitempty"` // a land
}

// ChallengeAnswered replaces any earlier answer to a challenge.
type ChallengeAnswered struct {
	Challenge int    `json:"challenge"`
	Answer    Answer `json:"answer"`
}

// Answer is what becomes of a challenge, short of a game.
type Answer string

// The answers.
const (
	ChallengeAccepted  Answer = "accepted"
	ChallengeDeclined  Answer = "declined"
	ChallengeWithdrawn Answer = "withdrawn"
	ChallengeLapsed    Answer = "lapsed"
)

func (Scheduled) payloadType() string         { return "scheduled" }
func (RoundDated) payloadType() string        { return "round-dated" }
func (ChallengeIssued) payloadType() string   { return "challenge-issued" }
func (ChallengeAnswered) payloadType() string { return "challenge-answered" }
