package app

import (
	"context"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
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
		return readCreated(ctx, a, caller, func(state *state.Campaign) (Visitor, error) {
			v := Visitor{Campaign: state.ID, CampaignName: state.Name, Role: caller.Role, PutAway: state.PutAway}
			if player, err := state.FindPlayer(caller.As); err == nil {
				v.Name = state.PlayerName(player)
			}
			if p, err := plan.Pinned(state.File); err == nil { // the pages that need the file say what is wrong with it
				v.HasMap = p.Map.Given()
			}
			return v, nil
		})
	})

// ShowTimeline is what a replay steps through.
var ShowTimeline = query("show-timeline", "See a game's score action by action", "GET /campaigns/{campaign}/games/{game}/timeline", Spectator,
	func(c *projections.Campaign, in OneRevision) ([]view.Step, error) {
		return view.Timeline(c.AtRevision(in.Revision), in.Game)
	})

// GameOrigin tells a game from any that gets its id after a restore.
type GameOrigin struct {
	Origin events.Hash `json:"origin" doc:"Sent as Skald-Origin, it keeps a command from landing in another game."`
}

// ShowOrigin is for whoever holds commands back until the server can be reached.
var ShowOrigin = query("show-origin", "See a game's origin", "GET /campaigns/{campaign}/games/{game}/origin", Spectator,
	func(c *projections.Campaign, in OneGame) (GameOrigin, error) {
		g, err := c.Game(in.Game)
		if err != nil {
			return GameOrigin{}, err
		}
		return GameOrigin{g.Origin}, nil
	})
