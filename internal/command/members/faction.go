package members

import (
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/rules/names"
)

// SetFaction says what a player plays from now on. Earlier games keep what they had.
type SetFaction struct {
	Player  string `json:"player"`
	Faction string `json:"faction" doc:"Empty for none."`
}

// Decide implements [campaign.Command].
func (c SetFaction) Decide(d *campaign.Draft) error {
	player, err := d.FindOwnPlayer(c.Player)
	if err != nil {
		return err
	}
	return setFaction(d, player, c.Faction)
}

func setFaction(d *campaign.Draft, player events.PlayerID, typed string) error {
	faction, err := CleanFaction(typed)
	if err != nil || faction == d.Campaign.Player(player).Faction() {
		return err
	}
	return d.Emit(events.FactionSet{Player: player, Faction: faction})
}

// CleanFaction tidies a faction as someone typed it, or refuses it.
func CleanFaction(typed string) (string, error) {
	faction := strings.Join(strings.Fields(typed), " ")
	if faction == "" {
		return "", nil
	}
	return faction, names.Check("a faction", faction, names.Longest)
}
