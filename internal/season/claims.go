package season

import "skald/events"

// The states of a claim.
const (
	Waiting  = "waiting"
	Approved = "approved"
	Rejected = "rejected"
)

// Claim is a claim between games, as it stands.
type Claim struct {
	events.ClaimMade
	Made    *events.Event
	Status  string
	Because string // the reason for the latest judgement, if it gave one
}

// Claims lists them all, oldest first. A claim's number is its place in the list.
func (s *Season) Claims() (claims []Claim) {
	for _, event := range s.Events {
		switch e := event.Payload.(type) {
		case events.ClaimMade:
			claims = append(claims, Claim{ClaimMade: e, Made: event, Status: Waiting})
		case events.ClaimJudged:
			claim := &claims[e.Claim-1]
			claim.Status, claim.Because = Rejected, e.Reason
			if e.Approved {
				claim.Status = Approved
			}
		}
	}
	return claims
}
