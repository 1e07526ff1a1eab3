package season

import (
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/state"
)

// CheckHasRoster refuses a player who has stored no roster.
func CheckHasRoster(s *state.Campaign, r *state.Roster, player events.PlayerID) error {
	if r.Units == nil {
		return fault.New(fault.Impossible, "%s has no roster", s.PlayerName(player)).
			TryCommand(`Store one with "skald roster import PLAYER FILE".`).
			TryOnPage("Add units to the roster on the player's page.")
	}
	return nil
}

// CheckPoints refuses a roster or an army that costs more than its limit, if it has one.
func CheckPoints(s *state.Campaign, r *state.Roster, player events.PlayerID, noun string, units []events.RosterUnit, limit *int) error {
	cost := plan.Cost(units)
	if limit == nil || cost <= (*limit+r.Allowed)*plan.Hundredths {
		return nil
	}
	over := (cost+plan.Hundredths-1)/plan.Hundredths - *limit
	return fault.New(fault.Impossible, "%s's %s comes to %s points, and its limit is %d",
		s.PlayerName(player), noun, battlelog.FormatCost(cost), *limit+r.Allowed).
		TryCommand(`Leave something out, or have an organiser allow %d more with "skald roster allow".`, over).
		TryOnPage("Leave something out, or ask the organiser to allow %d more.", over)
}
