package events

// Effect is one thing that followed from an action. Folding a game's effects
// gives its board and score without consulting any rule, so no later change to
// the engine alters a stored game.
type Effect interface{ effectType() string }

// Effects is what followed from one action, in order.
type Effects []Effect

var effectTypes = register[Effect](Effect.effectType,
	Chosen{}, Dated{}, Staked{}, Seated{}, Mustered{}, Started{},
	Placed{}, Described{}, Moved{}, Wounded{}, Healed{}, Left{}, Marked{}, Taken{}, Dropped{},
	Controlled{}, Razed{}, Counted{}, CardMoved{}, Rolled{}, Remembered{}, Owed{},
	TurnBegan{}, TurnEnded{}, Awaited{}, Scored{}, Conceded{}, Finished{},
	TerrainLaid{}, FigureAdded{}, Posed{}, Aimed{}, Captioned{}, Erased{},
)

func (Chosen) effectType() string     { return "chosen" }
func (Dated) effectType() string      { return "dated" }
func (Staked) effectType() string     { return "staked" }
func (Seated) effectType() string     { return "seated" }
func (Mustered) effectType() string   { return "mustered" }
func (Started) effectType() string    { return "started" }
func (Placed) effectType() string     { return "placed" }
func (Described) effectType() string  { return "described" }
func (Moved) effectType() string      { return "moved" }
func (Wounded) effectType() string    { return "wounded" }
func (Healed) effectType() string     { return "healed" }
func (Left) effectType() string       { return "left" }
func (Marked) effectType() string     { return "marked" }
func (Taken) effectType() string      { return "taken" }
func (Dropped) effectType() string    { return "dropped" }
func (Controlled) effectType() string { return "controlled" }
func (Razed) effectType() string      { return "razed" }
func (Counted) effectType() string    { return "counted" }
func (CardMoved) effectType() string  { return "card-moved" }
func (Rolled) effectType() string     { return "rolled" }
func (Remembered) effectType() string { return "remembered" }
func (Owed) effectType() string       { return "owed" }
func (TurnBegan) effectType() string  { return "turn-began" }
func (TurnEnded) effectType() string  { return "turn-ended" }
func (Awaited) effectType() string    { return "awaited" }
func (Scored) effectType() string     { return "scored" }
func (Conceded) effectType() string   { return "conceded" }
func (Finished) effectType() string   { return "finished" }
