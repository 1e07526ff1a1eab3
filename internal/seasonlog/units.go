package seasonlog

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/ledger"
	"skald/internal/command/roster"
	"skald/internal/rules/names"
	"skald/internal/view"
)

func setUnit(a arguments) campaign.Command {
	return roster.SetUnit{Player: a.words[0], Line: totals(a.words[1:])}
}

func removeUnit(a arguments) campaign.Command {
	return roster.Remove{Player: a.words[0], Unit: a.words[1]}
}

func fielded(a arguments) campaign.Command {
	army := roster.Army{Player: a.words[1], Units: a.words[2:], Fell: roster.Falls(a.flags["fell"])}
	return roster.Field{Game: events.GameID(a.words[0]), Army: army}
}

func rollOwed(a arguments) campaign.Command { return ledger.RollOfWords(a.words) }

func takeOffer(a arguments) campaign.Command { return ledger.OfferOfWords(a.words) }

// expectUnit checks "unit PLAYER UNIT key=value…".
func (c *Club) expectUnit(player, id string, pairs []string) (unmet []error) {
	page, err := view.ShowUnit(c.Loaded, player, id)
	if err != nil {
		return []error{err}
	}
	facts := map[string]string{
		"status": page.Status, "wounds": strconv.Itoa(page.Wounds), "traits": strings.Join(page.Traits, ","),
		"owed": strings.Join(page.Owed, ","), "conditions": strings.Join(page.Conditions, ","),
	}
	for currency, balance := range page.Balances {
		facts[currency] = strconv.Itoa(balance)
	}
	for _, pair := range pairs {
		key, want, _ := strings.Cut(pair, "=")
		if got, known := facts[key]; known {
			unmet = append(unmet, compare(id+"'s "+key, got, want)...)
		} else {
			unmet = append(unmet, names.Unknown("thing to expect", key, slices.Sorted(maps.Keys(facts))))
		}
	}
	return unmet
}
