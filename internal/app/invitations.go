package app

import (
	"cmp"
	"context"
	"slices"
	"time"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/invite"
	"skald/internal/rules/names"
	"skald/internal/state"
	"skald/projections"
)

// The operations on invitations.
var (
	Invite          = define("invite", "Invite a player or spectators", "POST /campaigns/{campaign}/invitations", Organiser, Writing, inviteGuest)
	InviteAll       = define("invite-all", "Invite every player", "POST /campaigns/{campaign}/invitation-sheet", Organiser, Writing, inviteAll)
	InviteKeeper    = define("invite-organiser", "Make an organiser's link", "POST /invitations", Organiser, Writing, inviteKeeper)
	ListInvitations = define("list-invitations", "List the invitations", "GET /campaigns/{campaign}/invitations", Organiser, Store, listInvitations)
	Revoke          = define("revoke", "Revoke an invitation", "DELETE /campaigns/{campaign}/invitations/{id}", Organiser, Writing, revoke)
)

// Guest is whom an invitation is for: a player, or else spectators.
type Guest struct {
	Player string `json:"player,omitempty"`
	Role   Role   `json:"role,omitempty" enum:"player,spectator"`
}

// Invitation lets its holder in. Its code can be shown only when it is made.
type Invitation struct {
	ID     string    `json:"id"`
	Role   Role      `json:"role"`
	Player string    `json:"player,omitempty"`
	Issued time.Time `json:"issued"`

	Code string `json:"code,omitempty" doc:"The token. It is shown this once."`
	Link string `json:"link,omitempty"`
	QR   []byte `json:"qr,omitempty" doc:"The link as a QR code, in PNG."`
	Note string `json:"note,omitempty" doc:"Why a phone cannot open the link yet."`
}

// OneInvitation names an invitation, or all of a player's.
type OneInvitation struct {
	ID string `json:"id" doc:"An invitation's id, or a player's name."`
}

func inviteGuest(ctx context.Context, a *App, caller Caller, in Guest) (Invitation, error) {
	return readCreated(ctx, a, caller, func(state *state.Campaign) (_ Invitation, err error) {
		p := invite.Pass{Role: string(cmp.Or(in.Role, Player)), Campaign: state.ID}
		switch {
		case Role(p.Role) == Player && in.Player != "":
			if p.Player, err = state.FindPlayer(in.Player); err != nil {
				return Invitation{}, err
			}
		case Role(p.Role) != Spectator || in.Player != "":
			return Invitation{}, fault.New(fault.Usage, "an invitation is for one player, or for spectators").Try("Name the player, or give the role spectator.")
		}
		return a.issue(ctx, state, p)
	})
}

func inviteAll(ctx context.Context, a *App, caller Caller, _ None) ([]Invitation, error) {
	return readCreated(ctx, a, caller, func(state *state.Campaign) (sheet []Invitation, err error) {
		sheet = make([]Invitation, len(state.Players))
		for i, player := range state.Players {
			if sheet[i], err = a.issue(ctx, state, invite.Pass{Role: string(Player), Campaign: state.ID, Player: player.ID}); err != nil {
				return nil, err
			}
		}
		return sheet, nil
	})
}

func inviteKeeper(ctx context.Context, a *App, _ Caller, _ None) (Invitation, error) {
	return a.issue(ctx, &state.Campaign{}, invite.Pass{Role: string(Organiser)})
}

// readCreated is read, for what makes sense only once the campaign has begun.
func readCreated[T any](ctx context.Context, a *App, caller Caller, ask func(*state.Campaign) (T, error)) (T, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (none T, err error) {
		if c.Head() == (events.Head{}) {
			return none, fault.New(fault.UnknownName, "there is no campaign yet").TryCommand(`Begin one with "skald campaign create".`)
		}
		return ask(&c.Campaign)
	})
}

func (a *App) issue(ctx context.Context, state *state.Campaign, p invite.Pass) (_ Invitation, err error) {
	p.Issued = a.options.Now().UTC().Truncate(time.Millisecond)
	code, network := invite.NewCode(), a.options.Host.Network()
	made := invitationOf(p, invite.Key(code), state)
	made.Code, made.Link, made.Note = code, network.URL+"/join/"+code, network.Note
	if made.QR, err = qrPNG(made.Link); err != nil {
		return Invitation{}, err
	}
	return made, invite.Issue(ctx, a.engine, invite.Key(code), p)
}

func invitationOf(p invite.Pass, key string, state *state.Campaign) Invitation {
	return Invitation{ID: invite.ID(key), Role: Role(p.Role), Player: state.PlayerName(p.Player), Issued: p.Issued}
}

// invitations returns the campaign's by key and, to the keeper, the keeper's own.
func (a *App) invitations(ctx context.Context, caller Caller) (map[string]Invitation, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (map[string]Invitation, error) {
		all, err := invite.All(ctx, a.engine)
		found, state := map[string]Invitation{}, c.Campaign
		for key, p := range all {
			if p.Campaign == state.ID || p.Campaign == "" && caller.keeper() {
				found[key] = invitationOf(p, key, &state)
			}
		}
		return found, err
	})
}

func listInvitations(ctx context.Context, a *App, caller Caller, _ None) ([]Invitation, error) {
	found, err := a.invitations(ctx, caller)
	return oldestFirst(found), err
}

func oldestFirst(found map[string]Invitation) []Invitation {
	list := make([]Invitation, 0, len(found))
	for _, invitation := range found {
		list = append(list, invitation)
	}
	slices.SortFunc(list, func(a, b Invitation) int {
		return cmp.Or(a.Issued.Compare(b.Issued), cmp.Compare(a.Player, b.Player), cmp.Compare(a.ID, b.ID))
	})
	return list
}

func revoke(ctx context.Context, a *App, caller Caller, in OneInvitation) ([]Invitation, error) {
	found, err := a.invitations(ctx, caller)
	if err != nil {
		return nil, err
	}
	defer a.narrowed.Add(1)
	word := names.Key(in.ID)
	for key, invitation := range found {
		if word == "" || word != invitation.ID && word != names.Key(invitation.Player) {
			delete(found, key)
		} else if err := invite.Withdraw(ctx, a.engine, key); err != nil {
			return nil, err
		}
	}
	if len(found) == 0 {
		return nil, fault.New(fault.UnknownName, "no invitation has the id or the player %s", fault.Quote(in.ID)).TryCommand(`"skald invitation list" has them all.`).TryOnPage("It may have been revoked already.")
	}
	return oldestFirst(found), nil
}

var _ = routinely("check the invitations", 15*time.Minute, func(ctx context.Context, a *App) error {
	return a.engine.Read(ctx, func(ctx context.Context) error { return invite.Check(ctx, a.engine) })
})
