package app

import (
	"context"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/state"
)

// Visitor is who the caller is in a campaign.
type Visitor struct {
	Campaign     events.CampaignID `json:"campaign"`
	CampaignName string            `json:"campaign_name"`
	Name         string            `json:"name,omitempty" doc:"If they are one of its players."`
	Role         Role              `json:"role"`
	HasMap       bool              `json:"has_map,omitempty"`
	PutAway      bool              `json:"put_away,omitempty" doc:"The campaign is."`
}

// ShowVisitor lets a page offer only what its visitor may do.
var ShowVisitor = define("show-visitor", "See this campaign", "GET /campaigns/{campaign}/me", Spectator, Views,
	func(ctx context.Context, a *App, caller Caller, _ None) (Visitor, error) {
		return readCreated(ctx, a, caller, func(c *state.Campaign) (Visitor, error) {
			v := Visitor{Campaign: c.ID, CampaignName: c.Name, Role: caller.Role, PutAway: c.PutAway}
			if player, err := c.FindPlayer(caller.As); err == nil {
				v.Name = c.PlayerName(player)
			}
			if p, err := plan.Pinned(c.File); err == nil { // the pages that need the file say what is wrong with it
				v.HasMap = p.Map.Given()
			}
			return v, nil
		})
	})
