package app

import (
	"context"
	"maps"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/projections"
)

// casual is the campaign that the first game starts where there is none.
const casual = "casual"

// CampaignInfo is a campaign in a list.
type CampaignInfo struct {
	ID      events.CampaignID `json:"id"`
	Name    string            `json:"name"`
	Players []string          `json:"players"`
	Games   int               `json:"games"`
}

// Campaigns lists the campaigns, by id.
func (a *App) Campaigns(ctx context.Context) ([]CampaignInfo, error) {
	all, err := a.views.Campaigns(ctx)
	list := make([]CampaignInfo, len(all))
	for i, c := range all {
		list[i] = infoOf(c.State())
	}
	return list, err
}

// Campaign describes the caller's campaign.
func (a *App) Campaign(ctx context.Context, caller Caller) (CampaignInfo, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (CampaignInfo, error) { return infoOf(c.State()), nil })
}

func infoOf(state campaign.State) CampaignInfo {
	info := CampaignInfo{ID: state.ID, Name: state.Name, Players: []string{}, Games: state.Games}
	for _, player := range state.Players {
		info.Players = append(info.Players, player.Name)
	}
	return info
}

func (a *App) campaignFor(caller Caller, command campaign.Command) (events.CampaignID, error) {
	if _, creates := command.(campaign.Create); creates {
		return campaign.ParseID(caller.Campaign)
	}
	return a.chooseCampaign(caller.Campaign)
}

// chooseCampaign finds the campaign that a caller means. A damaged one counts,
// so that its games never go to another by default.
func (a *App) chooseCampaign(word string) (events.CampaignID, error) {
	var ids []string
	for _, id := range slices.AppendSeq(slices.Collect(maps.Keys(a.heads)), maps.Keys(a.damage)) {
		ids = append(ids, string(id))
	}
	slices.Sort(ids)
	if ids = slices.Compact(ids); len(ids) == 0 {
		if word != "" && names.Key(word) != casual {
			return "", names.Unknown("campaign", word, nil).Try(`Begin it with "skald campaign create".`)
		}
		return casual, nil
	}
	switch {
	case word != "":
		id, err := names.Find("campaign", word, ids)
		return events.CampaignID(id), err
	case len(ids) > 1:
		return "", fault.New(fault.Ambiguous, "there are several campaigns: %s", strings.Join(ids, ", ")).
			Try("Say which with --campaign, or set SKALD_CAMPAIGN.")
	}
	return events.CampaignID(ids[0]), nil
}

// read asks something of the caller's campaign.
func read[T any](ctx context.Context, a *App, caller Caller, ask func(*projections.Campaign) (T, error)) (answer T, err error) {
	id, err := a.chooseCampaign(caller.Campaign)
	if err != nil {
		return answer, err
	}
	if err := a.damage[id]; err != nil {
		return answer, err
	}
	c, err := a.views.Campaign(ctx, id)
	if err != nil {
		return answer, err
	}
	return ask(c)
}
