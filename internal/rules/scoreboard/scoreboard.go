// Package scoreboard is to a season what a board is to a game: the facts that a
// campaign's formulas ask about, at one point in its order of play. It consults no rule.
package scoreboard

import "skald/events"

// Season is a season at one point. Change it, and what it holds, only through its journal.
type Season struct {
	Journal
	Now     Time
	Players []*Holder // in order of joining, drop-outs too
	Teams   []*Holder // in order of naming, empty ones too
	Ladder  []*Holder // from the top
	Taker   *Holder   // the team that took the latest stage to end, if any did

	Map       *Map // of the file that governs this point
	Holdings  Holdings
	Built     Built
	Transfers []Transfer

	holders map[HolderID]*Holder
	units   map[events.PlayerID][]*Holder
}

// New returns a season in which nothing has happened.
func New() *Season {
	return &Season{
		Map: &Map{}, Holdings: Holdings{}, Built: Built{},
		holders: map[HolderID]*Holder{}, units: map[events.PlayerID][]*Holder{},
	}
}

// Find returns a holder, or nil if the season has not met them yet.
func (s *Season) Find(id HolderID) *Holder { return s.holders[id] }

// Holder returns a holder, who is new if the season has not met them yet.
func (s *Season) Holder(id HolderID) *Holder {
	if known := s.holders[id]; known != nil {
		return known
	}
	h := &Holder{HolderID: id, Joined: s.Now.Round}
	h.Accounts, h.Beaten, h.Claimed = map[string]Account{}, map[*Holder]int{}, map[string]int{}
	Put(&s.Journal, s.holders, id, h)
	switch {
	case id.Team != "":
		Append(&s.Journal, &s.Teams, h)
	case id.Unit != "":
		Put(&s.Journal, s.units, id.Player, append(s.units[id.Player], h))
	case !id.Player.IsGuest():
		Append(&s.Journal, &s.Players, h)
	}
	return h
}

// Player is Holder for a player.
func (s *Season) Player(id events.PlayerID) *Holder { return s.Holder(HolderID{Player: id}) }

// Team is Holder for a team. Without a name it returns nil.
func (s *Season) Team(name string) *Holder {
	if name == "" {
		return nil
	}
	return s.Holder(HolderID{Team: name})
}

// Active lists the players who have not dropped out.
func (s *Season) Active() (players []*Holder) {
	for _, player := range s.Players {
		if !player.Dropped {
			players = append(players, player)
		}
	}
	return players
}

// Members lists the players of a team.
func (s *Season) Members(team *Holder) (players []*Holder) {
	for _, player := range s.Players {
		if player.MemberOf == team {
			players = append(players, player)
		}
	}
	return players
}
