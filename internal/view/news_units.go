package view

import (
	"fmt"
	"strings"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/settle"
)

// tellOfUnits is about who fought, what was rolled and what was bought.
func tellOfUnits(s *season.Season, payload events.Payload) string {
	switch e := payload.(type) {
	case events.OfferTaken:
		target := targetName(s.Owner(e.Player), e.Unit, e.For)
		switch {
		case e.Recruits:
			return fmt.Sprintf("%s recruited %s.", s.PlayerName(e.Player), target)
		case target != "":
			return fmt.Sprintf("%s took %s for %s.", s.PlayerName(e.Player), e.Name, target)
		}
	case events.TableRolled:
		who := strings.TrimSuffix(s.PlayerName(e.Player)+"'s "+targetName(s.Owner(e.Player), e.Unit, e.For), "'s ")
		return fmt.Sprintf("%s rolled %s on the %s table: %s.", who, plan.SpellFaces(e.Faces), e.Table, e.Result)
	case events.UnitsFielded:
		var fallen []string
		for _, each := range e.Fallen {
			fallen = append(fallen, each.Unit)
		}
		says := fmt.Sprintf("%s fielded %s in game %s.", s.PlayerName(e.Player), names.And(e.Units), e.Game)
		if fallen != nil {
			says += " " + plan.Capital(names.And(fallen)) + " fell."
		}
		return says
	}
	return ""
}

// tellOfUnitEntry leaves out what the news of a game, a roll or a purchase has told.
func tellOfUnitEntry(s *season.Season, e events.LedgerPosted) string {
	unit := targetName(s.Owner(e.Player), e.Unit, "")
	switch {
	case e.Currency == scoreboard.Dismissed:
		return fmt.Sprintf("%s dismissed %s.", s.PlayerName(e.Player), unit)
	case e.Game != "" || e.Currency == scoreboard.Recruited || e.Kind == events.RewardEntry && settle.IsOfferCause(e.Cause):
		return ""
	}
	reason := strings.TrimSuffix(EntryOf(s.Campaign, e).Reason, ".")
	return fmt.Sprintf("%s's %s: %+d %s. %s.", s.PlayerName(e.Player), unit, e.Amount, plan.CurrencyName(e.Currency), reason)
}
