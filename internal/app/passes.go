package app

import (
	"context"

	"skald/internal/fault"
	"skald/internal/invite"
)

// Identify returns the holder of a code.
func (a *App) Identify(ctx context.Context, code string) (caller Caller, err error) {
	err = a.engine.Read(ctx, func(ctx context.Context) error {
		caller, err = a.holder(ctx, invite.Key(code))
		return err
	})
	caller.code = invite.CleanCode(code)
	return caller, err
}

func (a *App) holder(ctx context.Context, key string) (Caller, error) {
	p, c, err := invite.Find(ctx, a.engine, key)
	switch {
	case err != nil:
		return Caller{}, err
	case !p.Opens():
		return Caller{}, invite.ErrUnknown
	case p.Player == "":
		return Caller{Role: Role(p.Role), Home: p.Campaign, pass: key}, nil
	}
	name := c.PlayerName(p.Player)
	return Caller{As: name, Role: roleOf(c, name), Home: p.Campaign, pass: key, player: p.Player}, nil
}

// ShowOwnLink gives the caller the link that they came by, for another device or browser. Revoking it ends them all.
var ShowOwnLink = define("show-own-link", "See one's own link", "GET /campaigns/{campaign}/me/link", Spectator, Store, showOwnLink)

func showOwnLink(ctx context.Context, a *App, caller Caller, _ None) (Invitation, error) {
	if caller.pass == "" {
		return Invitation{}, fault.New(fault.Impossible, "you did not come by an invitation").Try("The organiser can make one.")
	}
	p, _, err := invite.Find(ctx, a.engine, caller.pass)
	if err != nil {
		return Invitation{}, err
	}
	return a.withLink(Invitation{ID: invite.ID(caller.pass), Role: Role(p.Role), Player: caller.As, Issued: p.Issued}, invite.Spell(caller.code))
}
