package events

// DisputeID names a dispute for good. A game has one open at a time.
type DisputeID struct {
	Game    GameID `json:"game"`
	Dispute int    `json:"dispute"` // from 1, within the game
}

// DisputeOpened challenges a game, or the ruling on it. Here and below, Player
// is whose word it is, whoever typed it; none means an organiser's own.
type DisputeOpened struct {
	DisputeID
	Player PlayerID `json:"player,omitempty"`
	Action int      `json:"action,omitempty"` // of the revision in force, if it is about one
	Reason string   `json:"reason"`
	Photo  PhotoID  `json:"photo,omitempty"`
}

// StatementMade is someone's account of what happened.
type StatementMade struct {
	DisputeID
	Player PlayerID `json:"player,omitempty"`
	Text   string   `json:"text"`
	Photo  PhotoID  `json:"photo,omitempty"`
}

// CorrectionProposed offers the other sides a corrected log. It takes the place of any earlier offer.
type CorrectionProposed struct {
	DisputeID
	Proposal int      `json:"proposal"` // from 1, within the dispute
	Player   PlayerID `json:"player"`
	Reason   string   `json:"reason"`
	Lines    []Text   `json:"lines"` // the whole log, in standard spelling
}

// CorrectionAccepted is one side's consent to a proposal.
type CorrectionAccepted struct {
	DisputeID
	Proposal int      `json:"proposal"`
	Player   PlayerID `json:"player"`
}

// CorrectionDeclined turns a proposal down or, from the side that made it, takes it back. The dispute stays open.
type CorrectionDeclined struct {
	DisputeID
	Proposal int      `json:"proposal"`
	Player   PlayerID `json:"player"`
	Reason   string   `json:"reason,omitempty"`
}

// DisputeWithdrawn closes a dispute, and changes nothing else.
type DisputeWithdrawn struct {
	DisputeID
	Player PlayerID `json:"player,omitempty"`
	Reason string   `json:"reason,omitempty"`
}

// Verdict is what a ruling does to a game.
type Verdict string

// The verdicts.
const (
	Upheld    Verdict = "upheld"
	Voided    Verdict = "voided"
	Corrected Verdict = "corrected"
)

// RulingMade closes a dispute. A correction begins the game's next revision with
// an empty board. All of that revision's actions, its confirmation and the
// ledger entries follow in the same command.
type RulingMade struct {
	DisputeID
	Verdict  Verdict `json:"verdict"`
	Revision int     `json:"revision"` // in force from now on
	Reason   string  `json:"reason"`
	// Agreed means that every side accepted a proposal, and no organiser ruled.
	Agreed bool `json:"agreed,omitempty"`
}

func (DisputeOpened) payloadType() string      { return "dispute-opened" }
func (StatementMade) payloadType() string      { return "statement-made" }
func (CorrectionProposed) payloadType() string { return "correction-proposed" }
func (CorrectionAccepted) payloadType() string { return "correction-accepted" }
func (CorrectionDeclined) payloadType() string { return "correction-declined" }
func (DisputeWithdrawn) payloadType() string   { return "dispute-withdrawn" }
func (RulingMade) payloadType() string         { return "ruling-made" }

func (p DisputeID) game() GameID { return p.Game }
