package season

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/rules/scoreboard"
	"skald/internal/settle"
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
			i = len(items)
			items = append(items, Item{Name: name})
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

// FindEver finds a unit that is on the roster, or once was.
func (o Owner) FindEver(id string) (events.RosterUnit, error) {
	return (&state.Roster{Units: slices.Concat(o.Roster.Units, o.Roster.Former)}).Find(id)
}

// ServedIn returns the units, past and present, that can have had a part in a game.
func (o Owner) ServedIn(result *state.Result) *state.Roster {
	elsewhere := func(unit events.RosterUnit) bool { return !settle.Served(o.Season.Season, result, o.PlayerID, unit.ID) }
	return &state.Roster{Units: slices.DeleteFunc(slices.Concat(o.Roster.Units, o.Roster.Former), elsewhere)}
}

// Living leaves out of some units those that are dead.
func (o Owner) Living(units []events.RosterUnit) []events.RosterUnit {
	return slices.DeleteFunc(slices.Clone(units), func(unit events.RosterUnit) bool {
		return o.BalanceOf(scoreboard.UnitID(o.PlayerID, unit.ID), scoreboard.Dead) > 0
	})
}

// CheckReady refuses a unit that was dead or resting when a game began.
func (o Owner) CheckReady(id string, then settle.Units) error {
	if status := then.Of(id).Status; status != scoreboard.Ready {
		return fault.New(fault.Impossible, "%s's %s is %s, and cannot be in an army", o.PlayerName(o.PlayerID), id, status).
			Try("Leave it out.")
	}
	return nil
}

// RosterIsFixed reports whether the player can change their units only by offers.
func (o Owner) RosterIsFixed() bool {
	return o.Plan.Units.Fixed && slices.ContainsFunc(o.ResultsOf(o.PlayerID), func(result *state.Result) bool { return !result.Void })
}
