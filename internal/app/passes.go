package app

import (
	"context"

	"skald/internal/invite"
)

// Identify returns the holder of a code.
func (a *App) Identify(ctx context.Context, code string) (caller Caller, err error) {
	err = a.engine.Read(ctx, func(ctx context.Context) error {
		caller, err = a.holder(ctx, invite.Key(code))
		return err
	})
	return caller, err
}

func (a *App) holder(ctx context.Context, key string) (Caller, error) {
	p, err := invite.Find(ctx, a.engine, key)
	if err != nil || p.Player == "" {
		return Caller{Role: Role(p.Role), Home: p.Campaign, pass: key}, err
	}
	c, err := a.engine.Views().Campaign(ctx, p.Campaign)
	if err != nil {
		return Caller{}, err
	}
	state := c.Campaign
	name := state.PlayerName(p.Player)
	return Caller{As: name, Role: roleOf(&state, name), Home: p.Campaign, pass: key, player: p.Player}, nil
}
