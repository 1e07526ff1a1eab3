package season

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/state"
)

// Item is something that a player has. A ruling that takes back one that is gone leaves a count below zero.
type Item struct {
	Name  string `json:"name"`
	Count int    `json:"count"`
}

// Items lists what a player has, in the order in which they first had it.
func (s *Season) Items(player events.PlayerID) []Item {
	items := []Item{}
	for _, entry := range s.Ledger {
		name, isItem := strings.CutPrefix(entry.Currency, game.Item)
		if !isItem || entry.Player != player || entry.Unit != "" {
			continue
		}
		i := slices.IndexFunc(items, func(item Item) bool { return item.Name == name })
		if i < 0 {
			i, items = len(items), append(items, Item{Name: name})
		}
		items[i].Count += entry.Amount
	}
	return slices.DeleteFunc(items, func(item Item) bool { return item.Count == 0 })
}

// Owner is a player whose roster a command may change.
type Owner struct {
	*Season
	PlayerID events.PlayerID
	Roster   *state.Roster
}

// Owner returns a player with their roster.
func (s *Season) Owner(player events.PlayerID) Owner { return Owner{s, player, s.Roster(player)} }

// Fought lists the rounds of the games in which a unit has fought, in order.
func (s *Season) Fought(r *state.Roster, player events.PlayerID, unit events.RosterUnit) (rounds []int) {
	for _, result := range s.ResultsOf(player) {
		if !result.Void && r.Among(unit, result.Seat(player).Units) {
			rounds = append(rounds, result.Round)
		}
	}
	slices.Sort(rounds)
	return rounds
}

// Fatigued reports whether a unit would be tired in a round.
func (s *Season) Fatigued(r *state.Roster, player events.PlayerID, unit events.RosterUnit, round int) bool {
	rule, fought := s.Plan.Fatigue, s.Fought(r, player, unit)
	for before := round - rule.After; before < round; before++ {
		if before < 1 || !slices.Contains(fought, before) {
			return false
		}
	}
	return rule.After > 0 && rule.Of.Has(unit)
}

// CheckUpgrade refuses an upgrade that a unit cannot have.
func (o Owner) CheckUpgrade(unit events.RosterUnit, offer plan.Offer, choice plan.Upgrade) error {
	const cure = `"skald roster show" lists what is on offer.`
	for _, gained := range o.Roster.Upgrades {
		if gained.Offer == offer.Name {
			return fault.New(fault.Duplicate, "%s has had their %s upgrade: %s for %s", o.PlayerName(o.PlayerID), offer.Name, gained.Upgrade, gained.Unit).
				TryCommand(cure).
				TryOnPage("The player's page lists what is on offer.")
		}
	}
	if !offer.Of.Has(unit) || !choice.Of.Has(unit) {
		return fault.New(fault.Impossible, "%s is not for a unit like %s", choice.Name, unit.ID).
			TryCommand(cure).
			TryOnPage("The player's page lists what is on offer.")
	}
	if games := len(o.Fought(o.Roster, o.PlayerID, unit)); games < offer.Fought {
		return fault.New(fault.Impossible, "%s has fought in %s, and %s takes %d", unit.ID, names.Counted(games, "game"), choice.Name, offer.Fought).
			Try("A game counts if its log lists the unit.")
	}
	return nil
}
