package state

import (
	"slices"

	"skald/events"
	"skald/internal/rules/names"
)

// Faction is what a player has played since some point.
type Faction struct {
	Name  string
	After int // how many games the campaign had then
}

// Faction returns what the player plays now.
func (p *Player) Faction() string {
	if len(p.Factions) == 0 {
		return ""
	}
	return p.Factions[len(p.Factions)-1].Name
}

// FactionIn returns what the player played when a game was opened.
func (p *Player) FactionIn(game events.GameID) string {
	for _, faction := range slices.Backward(p.Factions) {
		if faction.After < GameNumber(game) {
			return faction.Name
		}
	}
	return ""
}

// GuestCalled finds a guest by name, in any letter case, or returns nil.
func (s *Campaign) GuestCalled(name string) *Player {
	key := names.Key(name)
	if i := slices.IndexFunc(s.Guests, func(p Player) bool { return names.Key(p.Name) == key }); i >= 0 {
		return &s.Guests[i]
	}
	return nil
}

// CheckNewName refuses a name that would pass for that of an organiser, of a team, or of any player but one.
func (s *Campaign) CheckNewName(name string, own events.PlayerID) error {
	if err := s.checkIsNoTeam(name); err != nil {
		return err
	}
	taken := []string{"Organiser", "the organiser"}
	for _, organiser := range s.Organisers {
		if names.Key(organiser) != names.Key(name) { // one who begins to play keeps their name
			taken = append(taken, organiser)
		}
	}
	for _, player := range s.Players {
		if player.ID != own {
			taken = append(taken, player.Name)
		}
		if player.Team != "" {
			taken = append(taken, player.Team)
		}
	}
	return names.CheckNew(name, taken)
}

// MemberLike returns the name of a player or an organiser that a name is, or would be taken for.
func (s *Campaign) MemberLike(name string) string {
	if player := s.PlayerCalled(name); player != nil {
		return player.Name
	}
	members := slices.Clone(s.Organisers)
	for _, player := range s.Players {
		members = append(members, player.Name)
	}
	return names.Like(name, members)
}
