package season

import "skald/events"

// ScoreOf adds up what a team's players have of the campaign's score.
func (s *Season) ScoreOf(team events.Side) (score int) {
	for _, player := range team.Players {
		score += s.Balance(player, s.Plan.Score)
	}
	return score
}
