package events

// Controlled gives a place to a player's side or, with no player, to nobody.
type Controlled struct {
	Place Ref      `json:"place"`
	By    PlayerID `json:"by,omitempty"`
}

// Razed destroys a place. Pieces can still be there.
type Razed struct {
	Place Ref      `json:"place"`
	By    PlayerID `json:"by,omitempty"`
}

// Counted adds to a player's counter, or takes from it.
type Counted struct {
	Player  PlayerID `json:"player"`
	Counter string   `json:"counter"`
	Change  int      `json:"change"`
}

// Pile is where a card is once it has left the deck.
type Pile string

// The piles of a player's cards.
const (
	HandPile    Pile = "hand"
	ScoredPile  Pile = "scored"
	DiscardPile Pile = "discarded"
)

// CardMoved puts one of a player's cards on a pile.
type CardMoved struct {
	Player  PlayerID `json:"player"`
	Card    string   `json:"card"`
	To      Pile     `json:"to"`
	Points  int      `json:"points,omitempty"`  // for which it was scored
	Tracker bool     `json:"tracker,omitempty"` // Skald drew it; otherwise it was typed
	Phone   bool     `json:"phone,omitempty"`   // as for [Rolled]
}

// Rolled records dice.
type Rolled struct {
	Table   string `json:"table"`
	Faces   []int  `json:"faces"`
	Tracker bool   `json:"tracker,omitempty"` // Skald rolled them; otherwise they were typed
	Phone   bool   `json:"phone,omitempty"`   // it did so on a player's phone, which was out of touch
	For     string `json:"for,omitempty"`     // the id of a player, unit or place
	Result  string `json:"result,omitempty"`
	Says    string `json:"says,omitempty"`
}

// Remembered sets a number that a scenario's mechanism keeps.
type Remembered struct {
	Key   string `json:"key"`
	Value int    `json:"value"`
}

// Owed replaces the list of what the scenario called for and nobody has recorded.
type Owed struct {
	Items []Debt `json:"items,omitempty"`
}

// Debt is something owed, and the line that would settle it.
type Debt struct {
	What Text `json:"what"`
	Line Text `json:"line"`
}

// TurnBegan says who plays now.
type TurnBegan struct {
	Round   int        `json:"round"`
	Turn    int        `json:"turn"`              // within the round, from 1
	Players []PlayerID `json:"players,omitempty"` // none where all act in the same turn
}

// TurnEnded closes the turn that was being played.
type TurnEnded struct {
	Round int `json:"round"`
	Turn  int `json:"turn"`
}

// Awaited holds the game up, after a turn has ended, until a table is rolled.
type Awaited struct {
	Table string `json:"table"`
}

// ScoreLine is some of a player's points, with their cause.
type ScoreLine struct {
	Player  PlayerID `json:"player"`
	Key     string   `json:"key"` // unique among the player's lines
	Rule    Text     `json:"rule,omitempty"`
	Points  int      `json:"points"`
	Control bool     `json:"control,omitempty"` // Control Points, not Victory Points
	Banked  bool     `json:"banked,omitempty"`  // scored at a moment, and not worked out afresh
	Actions []int    `json:"actions,omitempty"` // in rising order
}

// Scored sets a score line or, with no points, removes it. So that a long game
// stays small, Actions holds only the causes that the line gains, and Without
// those that it loses.
type Scored struct {
	ScoreLine
	Without []int `json:"without,omitempty"`
}

// Conceded says that a player has given up.
type Conceded struct {
	Player PlayerID `json:"player"`
}

// Result is how a game came out.
type Result string

// The results of a game.
const (
	Decisive Result = "decisive"
	Victory  Result = "victory"
	Draw     Result = "draw"
)

// Finished ends the game. A player who is neither a winner nor drawn has lost.
type Finished struct {
	Result  Result     `json:"result"`
	Winner  *Side      `json:"winner,omitempty"`
	Drawn   []PlayerID `json:"drawn,omitempty"`
	Paper   bool       `json:"paper,omitempty"` // the totals came from a result line
	Because Text       `json:"because"`
	// Rewards is what the scenario pays each player once the game is confirmed.
	Rewards map[PlayerID][]Reward `json:"rewards,omitempty"`
}
