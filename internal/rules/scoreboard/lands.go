package scoreboard

import (
	"slices"

	"skald/events"
)

// Map is the lands of one version of a campaign's file. It never changes.
type Map struct {
	Lands   []*Land
	ByTeams bool // teams hold them, and not players
}

// Land is one of them.
type Land struct {
	ID, Name   string
	Bonuses    []string
	Neighbours []*Land
}

// Holding is who has a land.
type Holding struct {
	Owner HolderID // the zero one is nobody
	Home  bool
}

// Holdings are by the lands' ids.
type Holdings map[string]Holding

// Bonus is the currency of a land's bonus, with its name after it.
const Bonus = "bonus:"

// Site is one kind of bonus on one land.
type Site struct{ Land, Bonus string }

// Built is how many of each the rules have added to the map, less those that they have taken away.
type Built map[Site]int

// Count returns how often a land has a bonus.
func (b Built) Count(land *Land, bonus string) int {
	count := b[Site{land.ID, bonus}]
	if slices.Contains(land.Bonuses, bonus) {
		count++
	}
	return max(0, count)
}

// Way is how a land changed hands.
type Way string

// The ways.
const (
	Given     Way = "given"
	Bought    Way = "bought"
	Won       Way = "won"
	Held      Way = "held" // it was at stake, and stayed as it was
	Abandoned Way = "abandoned"
	Altered   Way = "altered" // it gained or lost a bonus
)

// Transfer is one thing that happened to a land.
type Transfer struct {
	Time
	Land     string
	From, To Holding
	Way      Way
	Game     events.GameID
	Seq      uint64 // of the event that recorded its cause

	Bonus  string // that was altered, by Amount
	Amount int
}

// Site returns what a transfer alters, if it is [Altered].
func (t Transfer) Site() Site { return Site{t.Land, t.Bonus} }

// Transfer gives a land its new holding.
func (s *Season) Transfer(t Transfer) {
	t.Time, t.From = s.Now, s.Holdings[t.Land]
	Put(&s.Journal, s.Holdings, t.Land, t.To)
	if t.Way == Altered {
		Put(&s.Journal, s.Built, t.Site(), s.Built[t.Site()]+t.Amount)
	}
	Append(&s.Journal, &s.Transfers, t)
}

// Landlord returns who holds land for a player or a team: where teams do, a player's team. It may be nil.
func (s *Season) Landlord(h *Holder) *Holder {
	if s.Map.ByTeams && h.Team == "" {
		return h.MemberOf
	}
	return h
}

// Holds reports whether a land is a holder's, or their team's, or of a team one of its players'.
func (s *Season) Holds(h *Holder, land *Land) bool {
	owner := s.Find(s.Holdings[land.ID].Owner)
	return owner != nil && (owner == s.Landlord(h) || owner.MemberOf == h)
}

// HasHome reports whether any land of a map is an owner's home.
func (h Holdings) HasHome(m *Map, owner HolderID) bool {
	return slices.ContainsFunc(m.Lands, func(land *Land) bool { return h[land.ID] == Holding{owner, true} })
}

// Realm lists a land and all of its owner's that join it, and reports whether their home is among them.
func (h Holdings) Realm(from *Land) (realm []*Land, supplied bool) {
	owner := h[from.ID].Owner
	if owner == (HolderID{}) {
		return nil, false
	}
	realm = []*Land{from}
	seen := map[*Land]bool{from: true}
	for i := 0; i < len(realm); i++ {
		supplied = supplied || h[realm[i].ID].Home
		for _, next := range realm[i].Neighbours {
			if !seen[next] && h[next.ID].Owner == owner {
				seen[next] = true
				realm = append(realm, next)
			}
		}
	}
	return realm, supplied
}
