package app

import (
	"context"

	"skald/campaign"
	"skald/events"
)

// Visibility says whether a campaign can be watched without an invitation.
type Visibility struct {
	Public bool `json:"public"`
}

// The operations on a campaign's visibility.
var (
	ShowVisibility = define("show-visibility", "See whether the campaign is public", "GET /campaigns/{campaign}/visibility", Spectator, Store,
		func(ctx context.Context, a *App, caller Caller, _ None) (Visibility, error) {
			return readCreated(ctx, a, caller, func(state *campaign.State) (v Visibility, err error) {
				v.Public, err = a.public(ctx, state.ID)
				return v, err
			})
		})

	SetVisibility = define("set-visibility", "Make the campaign public or private", "PUT /campaigns/{campaign}/visibility", Organiser, Writing,
		func(ctx context.Context, a *App, caller Caller, in Visibility) (Visibility, error) {
			return readCreated(ctx, a, caller, func(state *campaign.State) (Visibility, error) {
				if in.Public {
					return in, a.grant(ctx, publicKey(state.ID), []byte("true"))
				}
				defer a.narrowed.Add(1)
				return in, a.withdraw(ctx, publicKey(state.ID))
			})
		})
)

func publicKey(id events.CampaignID) string { return "public." + string(id) }

func (a *App) public(ctx context.Context, id events.CampaignID) (bool, error) {
	// Only the id of a real campaign is sure to make a key.
	if _, exists := a.heads[id]; !exists {
		return false, nil
	}
	value, err := a.store.Shelf().Get(ctx, publicKey(id))
	return value != nil, err
}
