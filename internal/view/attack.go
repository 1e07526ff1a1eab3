package view

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// Attack says whom a player could play for a land now.
type Attack struct {
	Defenders []string `json:"defenders"`
	Refusal   string   `json:"refusal,omitempty" doc:"Why there is nobody."`
}

// AttackOn asks the rules about a game for a land, against each of the other players.
func AttackOn(l *state.Loaded, land, attacker string) (Attack, error) {
	attack := Attack{Defenders: []string{}}
	s, err := season.Of(l)
	if err != nil {
		return attack, err
	}
	stake, err := season.FindLand(s.Plan, land)
	if err != nil {
		return attack, err
	}
	player, err := s.FindPlayer(attacker)
	if err != nil {
		return attack, err
	}
	owner := s.Holdings()[stake.ID].Owner
	for _, other := range slices.DeleteFunc(s.ActivePlayers(), func(id events.PlayerID) bool { return id == player }) {
		game := s.NextGame(player, other, "")
		game.Stake = stake.ID
		terms := settle.TermsOf(s.Season, game)
		switch because := cmp.Or(terms.StakeRefusal, terms.Refusal); {
		case because == "":
			attack.Defenders = append(attack.Defenders, s.PlayerName(other))
		case attack.Refusal == "" || other == owner.Player:
			attack.Refusal = because.Spell(s.PlayerName)
		}
	}
	if len(attack.Defenders) > 0 {
		attack.Refusal = ""
	}
	return attack, nil
}
