package season

import (
	"skald/events"
	"skald/internal/rules/game"
)

// GloryOf adds up a team's Glory.
func (s *Season) GloryOf(team events.Side) (glory int) {
	for _, player := range team.Players {
		glory += s.Balance(player, game.Glory)
	}
	return glory
}
