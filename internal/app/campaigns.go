package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/rounds"
	"skald/internal/command/setup"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// CampaignInfo is a campaign in a list.
type CampaignInfo struct {
	ID       events.CampaignID `json:"id"`
	Name     string            `json:"name"`
	Finished bool              `json:"finished"`
	PutAway  bool              `json:"put_away,omitempty"`
	Begun    time.Time         `json:"begun,omitzero"`
	Players  []string          `json:"players"`
	Games    int               `json:"games"`
}

// NewCampaign is what a campaign begins with.
type NewCampaign struct {
	setup.Create
	PlayersFrom string `json:"players_from,omitempty" doc:"A campaign whose players and organisers join, but for those who dropped out."`
}

// Surveyed is a campaign as a command has left it.
type Surveyed struct {
	view.Overview
	Warnings []string `json:"warnings,omitempty"`
}

// FeedPage chooses a stretch of the feed.
type FeedPage struct {
	Before int `json:"before,omitempty" doc:"Only what happened before the event with this seq."`
	Most   int `json:"most,omitempty" doc:"How many; 30 unless given."`
}

// The operations on campaigns.
var (
	CreateCampaign = define("create-campaign", "Create a campaign", "POST /campaigns/{campaign}", Organiser, Writing, createCampaign)

	FinishCampaign = commandThen("finish-campaign", "Finish a campaign", "POST /campaigns/{campaign}/finish", Organiser,
		func(c *projections.Campaign, _ rounds.Finish, d campaign.Decision) (Surveyed, error) {
			return survey(c, d)
		})

	ShowCampaign = query("show-campaign", "See a campaign", "GET /campaigns/{campaign}", Spectator,
		func(c *projections.Campaign, _ None) (view.Overview, error) { return view.ShowCampaign(c.Loaded) })

	ShowFeed = query("show-feed", "See what has happened, newest first", "GET /campaigns/{campaign}/feed", Spectator,
		func(c *projections.Campaign, in FeedPage) ([]view.News, error) {
			return c.Feed(uint64(max(in.Before, 0)), cmp.Or(in.Most, 30))
		})

	ListPlans = define("list-campaign-files", "List the campaign files that come with Skald", "GET /campaign-files", Anyone, Nothing,
		func(context.Context, *App, Caller, None) ([]view.PlanInfo, error) { return view.Plans() })

	CheckPlan = define("check-campaign-file", "Check a campaign file", "POST /campaign-files/checks", Player, Nothing, checkPlan)

	ListCampaigns = define("list-campaigns", "List the campaigns that you may see", "GET /campaigns", Anyone, Views, listCampaigns)
)

func createCampaign(ctx context.Context, a *App, caller Caller, in NewCampaign) (Surveyed, error) {
	if in.PlayersFrom != "" {
		reader := caller
		reader.Campaign = in.PlayersFrom
		reader, err := a.admit(ctx, ShowCampaign.Operation, reader)
		if err != nil {
			return Surveyed{}, err
		}
		last, err := read(ctx, a, reader, func(c *projections.Campaign) (view.Overview, error) { return view.ShowCampaign(c.Loaded) })
		if err != nil {
			return Surveyed{}, err
		}
		dropped := func(name string) bool { return slices.Contains(last.Dropped, name) }
		in.Players = append(slices.DeleteFunc(last.Players, dropped), in.Players...)
		in.Organisers = append(slices.DeleteFunc(last.Organisers, dropped), in.Organisers...)
	}
	return do(ctx, a, caller, in.Create, survey)
}

func survey(c *projections.Campaign, d campaign.Decision) (Surveyed, error) {
	overview, err := view.ShowCampaign(c.Loaded)
	return Surveyed{overview, d.Warnings}, err
}

func listCampaigns(ctx context.Context, a *App, caller Caller, _ None) ([]CampaignInfo, error) {
	all, err := a.visibleCampaigns(ctx, caller)
	list := make([]CampaignInfo, len(all))
	for i, c := range all {
		list[i] = infoOf(c.Campaign)
	}
	return list, err
}

func infoOf(c state.Campaign) CampaignInfo {
	info := CampaignInfo{ID: c.ID, Name: c.Name, Finished: c.Finished, PutAway: c.PutAway, Begun: c.Origin.At, Players: []string{}, Games: c.Games}
	for _, player := range c.Players {
		info.Players = append(info.Players, player.Name)
	}
	return info
}

// Warned returns the warnings.
func (s Surveyed) Warned() []string { return s.Warnings }
