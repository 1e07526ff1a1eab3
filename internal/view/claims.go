package view

import (
	"time"

	"skald/events"
	"skald/internal/season"
	"skald/internal/state"
)

// Claim is something that a player says they did between games.
type Claim struct {
	ID      int            `json:"id"`
	Player  string         `json:"player"`
	Claim   string         `json:"claim"`
	Amount  int            `json:"amount"`
	Status  string         `json:"status" enum:"waiting,approved,rejected"`
	Round   int            `json:"round,omitempty"`
	At      time.Time      `json:"at"`
	Note    string         `json:"note,omitempty"`
	Because string         `json:"because,omitempty"` // what the organiser said of it
	Photo   events.PhotoID `json:"photo,omitempty"`

	PhotoRemoved bool `json:"photo_removed,omitempty"`
}

// ClaimKind is something that the campaign's file lets a player claim.
type ClaimKind struct {
	ID   string `json:"id"`
	Says string `json:"says,omitempty"`
	Made string `json:"made" enum:"in-game,between-games"`
	Most int    `json:"most,omitempty"`
}

// Claims lists those that were made between games, oldest first.
func Claims(l *state.Loaded) ([]Claim, error) {
	s, err := season.Of(l)
	if err != nil {
		return nil, err
	}
	return state.Remember(s.Season, "claims", "", func() []Claim { return viewClaims(s) }), nil
}

func viewClaims(s *season.Season) []Claim {
	claims := []Claim{}
	for _, c := range s.Claims() {
		claim := Claim{c.Claim, s.PlayerName(c.Player), c.Name, c.Amount, c.Status, c.Round, c.Made.At, c.Note, c.Because, c.Photo, false}
		if c.Photo != "" {
			_, err := s.Photos.Find(c.Photo)
			claim.PhotoRemoved = err != nil
		}
		claims = append(claims, claim)
	}
	return claims
}

func claimKinds(s *season.Season) (kinds []ClaimKind) {
	for id, claim := range s.Plan.Claims.All() {
		kinds = append(kinds, ClaimKind{id, claim.Says, claim.Made, claim.Most})
	}
	return kinds
}
