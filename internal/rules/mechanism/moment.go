package mechanism

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/rules/datafile"
)

// Moment is a time at which a rule applies.
type Moment string

// The moments of a game.
const (
	EveryLine      Moment = ""
	Start          Moment = "start"
	RoundStart     Moment = "round-start"
	OwnTurnStart   Moment = "own-turn-start"
	OwnTurnEnd     Moment = "own-turn-end"
	EnemyTurnStart Moment = "enemy-turn-start"
	EnemyTurnEnd   Moment = "enemy-turn-end"
	RoundEnd       Moment = "round-end"
)

var moments = []string{
	string(Start), string(RoundStart), string(OwnTurnStart), string(EnemyTurnStart),
	string(OwnTurnEnd), string(EnemyTurnEnd), string(RoundEnd),
}

// Schema lists the moments that a file may name.
func (Moment) Schema() *datafile.Schema { return &datafile.Schema{Enum: moments} }

// ReadFrom reads a moment's name.
func (m *Moment) ReadFrom(site datafile.Site) {
	site.Decode((*string)(m))
	*m = Moment(strings.ToLower(string(*m)))
	site.OneOf("moment", string(*m), moments)
}

// Reach runs the mechanisms of a moment.
func (p *Play) Reach(moment Moment) {
	for m := range having[timer](p.set) {
		m.reach(p, moment)
	}
}

// Concerns reports whether a moment is a player's. A turn that all share is everyone's own, and their enemy's too.
func (p *Play) Concerns(moment Moment, player events.PlayerID) bool {
	acting := p.Board.Turn.Players
	switch moment {
	case OwnTurnStart, OwnTurnEnd:
		return acting == nil || slices.Contains(acting, player)
	case EnemyTurnStart, EnemyTurnEnd:
		return !slices.Contains(acting, player)
	default:
		return true
	}
}
