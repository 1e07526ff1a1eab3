package app

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/rounds"
	"skald/internal/command/setup"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

// casual is the campaign that the first game starts where there is none.
const casual = "casual"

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

func infoOf(state state.Campaign) CampaignInfo {
	info := CampaignInfo{ID: state.ID, Name: state.Name, Finished: state.Finished, Players: []string{}, Games: state.Games}
	info.PutAway, info.Begun = state.PutAway, state.Origin.At
	for _, player := range state.Players {
		info.Players = append(info.Players, player.Name)
	}
	return info
}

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

// read asks something of the caller's campaign.
func read[T any](ctx context.Context, a *App, caller Caller, ask func(*projections.Campaign) (T, error)) (answer T, err error) {
	id, err := a.chooseCampaign(caller.Campaign)
	if err != nil {
		return answer, err
	}
	c, err := a.engine.Campaign(ctx, id)
	if err != nil {
		return answer, err
	}
	err = c.Run(func() (err error) {
		answer, err = ask(c)
		return err
	})
	return answer, err
}
