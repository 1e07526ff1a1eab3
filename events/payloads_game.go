package events

var gamePayloads = []Payload{
	ActionRecorded{}, ActionMended{}, GameConfirmed{}, LedgerPosted{},
	DisputeOpened{}, StatementMade{}, CorrectionProposed{}, CorrectionAccepted{}, CorrectionDeclined{},
	DisputeWithdrawn{}, RulingMade{},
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
	// Was is the number, in the revision before, of a line that a ruling kept.
	Was int `json:"was,omitempty"`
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
	// Lapsed says that it ends a turn, or the game, after the game is now over. It is not in force while that is so.
	Lapsed bool `json:"lapsed,omitempty"`
}

// GameConfirmed makes a finished game count. What it pays is posted in the same command.
type GameConfirmed struct {
	Game     GameID `json:"game"`
	Revision int    `json:"revision"`
}

// LedgerPosted is one entry of a campaign's ledger. An entry is never changed:
// it is reversed by another.
type LedgerPosted struct {
	// Its holder is a player, a team, or with both Player and Unit a unit of a roster.
	Player PlayerID  `json:"player"`
	Team   string    `json:"team,omitempty"`
	Unit   string    `json:"unit,omitempty"`
	Kind   EntryKind `json:"kind"`
	Reward
	Game GameID `json:"game,omitempty"` // that paid it, or whose ruling posted it
	// Round is the campaign's round that an entry with no game counts for.
	Round int `json:"round,omitempty"`

	// An entry that the rules give is known by its holder, Rule and cause. Early ones have no Rule.
	// The cause is its Cause if it has one, such as "claim-3", or else its Game, or else its Round.
	Rule  string `json:"rule,omitempty"`
	For   string `json:"for,omitempty"` // which of several things the rule pays for
	Cause string `json:"cause,omitempty"`
	// After says what a reversal came after: "an amendment". Without it, that was a ruling.
	After string `json:"after,omitempty"`
}

// EntryKind says why an entry is in the ledger.
type EntryKind string

// The kinds of entry.
const (
	RewardEntry   EntryKind = "reward"   // paid by the rules, as for a game
	ReversalEntry EntryKind = "reversal" // takes back the reward with the same holder, rule and cause, and the opposite amount
	AwardEntry    EntryKind = "award"    // given, or taken away, by an organiser
	SpendEntry    EntryKind = "spend"
	WaiverEntry   EntryKind = "waiver" // forgives the debt that a ruling left or, below zero, takes that back
)

// Reward is an amount of a currency, such as "glory" or "loot", with its cause.
type Reward struct {
	Currency string `json:"currency"`
	Amount   int    `json:"amount"`
	Reason   Text   `json:"reason"`
}

func (ActionRecorded) payloadType() string { return "action-recorded" }
func (ActionMended) payloadType() string   { return "action-mended" }
func (GameConfirmed) payloadType() string  { return "game-confirmed" }
func (LedgerPosted) payloadType() string   { return "ledger-posted" }

func (p ActionID) game() GameID      { return p.Game }
func (p GameConfirmed) game() GameID { return p.Game }
func (p LedgerPosted) game() GameID  { return p.Game }
