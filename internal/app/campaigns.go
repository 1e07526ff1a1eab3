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

// The operations on campaigns.
var (
	CreateCampaign = commandThen("create-campaign", "Create a campaign", "POST /campaigns/{campaign}", Organiser,
		func(c *projections.Campaign, _ campaign.Create, _ campaign.Decision) (CampaignInfo, error) {
			return infoOf(c.State()), nil
		})

	ShowCampaign = query("show-campaign", "See a campaign", "GET /campaigns/{campaign}", Spectator,
		func(c *projections.Campaign, _ None) (CampaignInfo, error) { return infoOf(c.State()), nil })

	ListCampaigns = define("list-campaigns", "List the campaigns that you may see", "GET /campaigns", Anyone, Views, listCampaigns)
)

func listCampaigns(ctx context.Context, a *App, caller Caller, _ None) ([]CampaignInfo, error) {
	all, err := a.visibleCampaigns(ctx, caller)
	list := make([]CampaignInfo, len(all))
	for i, c := range all {
		list[i] = infoOf(c.State())
	}
	return list, err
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
