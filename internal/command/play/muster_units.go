package play

import (
	"cmp"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/board"
	"skald/internal/rules/scenario"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

// unitsBefore describes a player's units as they come to the command's game. Nothing holds them back from a friendly one.
func unitsBefore(d *campaign.Draft, s *season.Season, scenario string, b *board.Board, player events.PlayerID) settle.Units {
	if casual(d) {
		return nil
	}
	f, _ := fixtureOf(d, s, scenario, b.Players(), false) // checkMuster says why a game has none
	return settle.UnitsBefore(s.Season, player, asPlaced(d, f))
}

// wordsForUnit warns of the conditions that a unit is in, and gives those that the scenario has a flag for.
func wordsForUnit(d *campaign.Draft, s *season.Season, rules *scenario.Rules, b *board.Board, player events.PlayerID, id string) []string {
	unit, known := s.Roster(player).Origin(id)
	if !known {
		return nil
	}
	var flags []string
	for _, name := range unitsBefore(d, s, rules.ID, b, player).Of(unit.ID).Conditions {
		says := cmp.Or(s.Plan.Units.Conditions.Get(name), &plan.Condition{}).Says // an amendment may have taken it out since
		d.Warn("%s", strings.TrimSpace(d.Name(player)+"'s "+id+" is "+name+". "+says))
		if rules.Flags.Get(name) != nil {
			flags = append(flags, name)
		}
	}
	return flags
}

// checkReady refuses a unit of a roster that is dead or resting, and warns of one that may turn out to be.
func checkReady(d *campaign.Draft, s *season.Season, f fixture, piece *board.Piece) error {
	unit, known := s.Roster(piece.Owner).Origin(string(piece.ID))
	if !known {
		return nil
	}
	o := s.Owner(piece.Owner)
	if slices.ContainsFunc(o.Owed(), func(roll settle.Roll) bool { return roll.Game != "" && state.SameUnit(roll.Holder.Unit, unit.ID) }) {
		d.Warn("%s's %s still owes a roll from an earlier game.", d.Name(piece.Owner), unit.ID)
	}
	return o.CheckReady(unit.ID, settle.UnitsBefore(s.Season, piece.Owner, asPlaced(d, f)))
}
