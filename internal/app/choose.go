package app

import (
	"context"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/setup"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/state"
)

// casual is the campaign that the first game starts where there is none.
const casual = "casual"

func (a *App) campaignFor(caller Caller, command campaign.Command) (events.CampaignID, error) {
	if _, creates := command.(setup.Create); creates {
		return state.ParseID(caller.Campaign)
	}
	return a.chooseCampaign(caller.Campaign)
}

// chooseCampaign finds the campaign that a caller means. A damaged one counts,
// so that its games never go to another by default.
func (a *App) chooseCampaign(word string) (events.CampaignID, error) {
	var ids []string
	for _, id := range a.engine.Campaigns() {
		ids = append(ids, string(id))
	}
	if len(ids) == 0 {
		if word != "" && names.Key(word) != casual {
			return "", names.Unknown("campaign", word, nil).
				TryCommand(`Begin it with "skald campaign create".`).
				TryOnPage("Check the link.")
		}
		return casual, nil
	}
	switch {
	case word != "":
		id, err := names.Find("campaign", word, ids)
		return events.CampaignID(id), err
	case len(ids) == 1:
		return events.CampaignID(ids[0]), nil
	}
	ids = a.preferring(ids, func(c *state.Campaign) bool { return !c.PutAway })
	if running := a.preferring(ids, func(c *state.Campaign) bool { return !c.Finished }); len(running) == 1 {
		return events.CampaignID(running[0]), nil
	}
	return "", fault.New(fault.Ambiguous, "there are several campaigns: %s", strings.Join(ids, ", ")).
		TryCommand("Say which with --campaign, or set SKALD_CAMPAIGN.")
}

// preferring keeps the campaigns that pass a test or cannot be read, unless that would leave none.
func (a *App) preferring(ids []string, test func(*state.Campaign) bool) []string {
	kept := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
		c, err := a.engine.Views().Campaign(context.Background(), events.CampaignID(id))
		return err == nil && !test(&c.Campaign)
	})
	if len(kept) == 0 {
		return ids
	}
	return kept
}
