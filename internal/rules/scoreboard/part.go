package scoreboard

import "skald/events"

// Kind says how a result came about.
type Kind int

// The kinds of result.
const (
	Played Kind = iota
	Forfeit
	Bye
)

// Game is what the parts of one result share.
type Game struct {
	Time
	Kind       Kind
	ID         events.GameID // if it was played
	Scenario   string
	Decisive   bool
	Stake      *Land   // if it has one
	Parts      []*Part // the players'
	Challenger int     // the side that asked for it: the first, unless a challenge says otherwise
	Attacker   *Part   // of the stake: the first, unless a challenge was for it
}

// Part is one holder's share in a result.
type Part struct {
	*Game
	Holder  *Holder
	Team    *Holder // that the player had then
	Side    int
	Role    string
	Faction string

	Won, Drew, Conceded bool
	Place               int // among the sides, from 1
	VP, CP              int
	SideVP              int
	Points              int // the army's cost, in hundredths
	Counters            map[string]int
	Rank                int // before the game, where the rules ask

	Units   []*Holder // those of the roster that fought
	Battles map[*Holder]Battle

	Against []*Part         // the other sides' parts, the best placed first
	Paid    []events.Reward // by the rules, for this result
}

// Defeat is the one outcome that is no [events.Result].
const Defeat = "defeat"

// Outcomes lists what [Part.Outcome] can be.
var Outcomes = []string{string(events.Decisive), string(events.Victory), string(events.Draw), Defeat}

// Outcome says how the game went for its holder.
func (p *Part) Outcome() string {
	switch {
	case p.Won && p.Decisive:
		return string(events.Decisive)
	case p.Won:
		return string(events.Victory)
	case p.Drew:
		return string(events.Draw)
	}
	return Defeat
}

// Lost reports whether the result is a loss.
func (p *Part) Lost() bool { return !p.Won && !p.Drew && p.Kind != Bye }
