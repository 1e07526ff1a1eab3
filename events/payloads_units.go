package events

var unitPayloads = []Payload{OfferTaken{}, TableRolled{}, UnitsFielded{}}

// OfferTaken is a purchase. Its price is posted in the same command, and what it gives follows from the campaign's file.
type OfferTaken struct {
	Player PlayerID `json:"player"`
	Offer  string   `json:"offer"` // its id in the file
	Name   string   `json:"name"`  // what the file called it then
	Unit   string   `json:"unit,omitempty"`
	For    string   `json:"for,omitempty"`  // the land
	Item   string   `json:"item,omitempty"` // what the player calls any item that it gives
	// Recruits means that the unit is new, and has no part in earlier games.
	Recruits bool `json:"recruits,omitempty"`
}

// TableRolled settles a roll that was owed. The faces apply whenever the rules call for that roll.
// Its holder and cause are named as in [DiceRolled].
type TableRolled struct {
	Player  PlayerID `json:"player"`
	Unit    string   `json:"unit,omitempty"`
	For     string   `json:"for,omitempty"`
	Table   string   `json:"table"`
	Cause   string   `json:"cause"`
	Number  int      `json:"number"` // among the rolls that are alike in all the above, from 1
	Faces   []int    `json:"faces"`
	Tracker bool     `json:"tracker,omitempty"` // Skald rolled them
	Result  string   `json:"result"`            // as the table had it then
}

// UnitsFielded says who fought for a player in a game whose log does not. It replaces any earlier word.
type UnitsFielded struct {
	Game   GameID   `json:"game"`
	Player PlayerID `json:"player"`
	Units  []string `json:"units"`
	Fallen []Fallen `json:"fallen,omitempty"`
}

// Fallen is a unit that was destroyed, with the enemy unit that took its last wound, if that is known.
type Fallen struct {
	Unit  string   `json:"unit"`
	Enemy PlayerID `json:"enemy,omitempty"`
	By    string   `json:"by,omitempty"`
}

func (OfferTaken) payloadType() string   { return "offer-taken" }
func (TableRolled) payloadType() string  { return "table-rolled" }
func (UnitsFielded) payloadType() string { return "units-fielded" }
