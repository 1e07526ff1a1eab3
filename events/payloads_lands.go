package events

var landPayloads = []Payload{LandGiven{}}

// LandGiven is an organiser handing a land to a player or a team, or with neither to nobody.
type LandGiven struct {
	Land   string   `json:"land"` // its id in the campaign's file
	Player PlayerID `json:"player,omitempty"`
	Team   string   `json:"team,omitempty"`
}

func (LandGiven) payloadType() string { return "land-given" }
