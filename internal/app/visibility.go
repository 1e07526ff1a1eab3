package app

import (
	"context"

	"skald/internal/invite"
	"skald/internal/state"
)

// Visibility says whether a campaign can be watched without an invitation.
type Visibility struct {
	Public bool `json:"public"`
}

// The operations on a campaign's visibility.
var (
	ShowVisibility = define("show-visibility", "See whether the campaign is public", "GET /campaigns/{campaign}/visibility", Spectator, Store,
		func(ctx context.Context, a *App, caller Caller, _ None) (Visibility, error) {
			return readCreated(ctx, a, caller, func(c *state.Campaign) (v Visibility, err error) {
				v.Public, err = invite.Public(ctx, a.engine, c.ID)
				return v, err
			})
		})

	SetVisibility = define("set-visibility", "Make the campaign public or private", "PUT /campaigns/{campaign}/visibility", Organiser, Writing,
		func(ctx context.Context, a *App, caller Caller, in Visibility) (Visibility, error) {
			return readCreated(ctx, a, caller, func(c *state.Campaign) (Visibility, error) {
				defer a.narrowed.Add(1)
				return in, invite.SetPublic(ctx, a.engine, c, in.Public)
			})
		})
)
