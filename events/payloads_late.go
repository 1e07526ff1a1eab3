package events

var latePayloads = []Payload{ActionInserted{}, LineHeld{}, LineDropped{}}

// ActionInserted is an action that came late. It takes the next number, and is played before an earlier one.
type ActionInserted struct {
	ActionID
	Engine  int     `json:"engine"`
	Line    Text    `json:"line"`
	Effects Effects `json:"effects,omitempty"`
	// Before is the number of the action that it comes just before, or 0 if it comes after all.
	Before int `json:"before,omitempty"`
	// Later holds each action after it that now leads to something else.
	Later []Redecided `json:"later,omitempty"`
	// Held is the number of the held line that it was, if any.
	Held int `json:"held,omitempty"`
}

// LineHeld keeps a line from a phone that does not fit the game as others have recorded it.
type LineHeld struct {
	Game GameID `json:"game"`
	Held int    `json:"held"` // its number among the game's held lines
	Turn Moment `json:"turn"`
	Line Text   `json:"line"` // as it was sent
	Tap  Tap    `json:"tap"`
}

// Tap is what a phone knew when a line was recorded on it.
type Tap struct {
	Seen    int    `json:"seen" doc:"How many actions the game had when the phone last heard of it."`
	Answers string `json:"answers,omitempty" doc:"The owed roll that the line answers, in the game's words."`
	Rolled  bool   `json:"rolled,omitempty" doc:"The phone rolled the line's faces."`
}

// LineDropped lets go of a held line, which is not recorded.
type LineDropped struct {
	Game GameID `json:"game"`
	Held int    `json:"held"`
}

func (ActionInserted) payloadType() string { return "action-inserted" }
func (LineHeld) payloadType() string       { return "line-held" }
func (LineDropped) payloadType() string    { return "line-dropped" }

func (p LineHeld) game() GameID    { return p.Game }
func (p LineDropped) game() GameID { return p.Game }
