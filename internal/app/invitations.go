package app

import (
	"cmp"
	"context"
	"maps"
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
	Invite          = define("invite", "Invite a player, spectators or newcomers", "POST /campaigns/{campaign}/invitations", Organiser, Writing, inviteGuest)
	InviteAll       = define("invite-all", "Invite every player", "POST /campaigns/{campaign}/invitation-sheet", Organiser, Writing, inviteAll)
	InviteKeeper    = define("invite-organiser", "Make an organiser's link", "POST /invitations", Organiser, Writing, inviteKeeper)
	ListInvitations = define("list-invitations", "List the invitations", "GET /campaigns/{campaign}/invitations", Organiser, Store, listInvitations)
	Revoke          = define("revoke", "Revoke an invitation", "DELETE /campaigns/{campaign}/invitations/{id}", Organiser, Writing, revoke)
)

// Guest is whom an invitation is for: a player, spectators, or anyone who wants to ask to join.
type Guest struct {
	Player string `json:"player,omitempty"`
	Role   Role   `json:"role,omitempty" enum:"player,spectator,newcomer"`
}

// Invitation lets its holder in. Its code can be shown only when it is made.
type Invitation struct {
	ID     string    `json:"id"`
	Role   Role      `json:"role"`
	Player string    `json:"player,omitempty"`
	Issued time.Time `json:"issued"`
	InUse  bool      `json:"in_use,omitempty" doc:"Whether the caller came by it."`

	Code string `json:"code,omitempty" doc:"The token. It is shown this once."`
	Link string `json:"link,omitempty"`
	QR   []byte `json:"qr,omitempty" doc:"The link as a QR code, in PNG."`
	Note string `json:"note,omitempty" doc:"Why a phone cannot open the link yet."`
}

// Whom says whom it is for.
func (i Invitation) Whom() string {
	return cmp.Or(i.Player, map[Role]string{Spectator: "spectators", Organiser: "the organiser", Newcomer: "newcomers"}[i.Role])
}

// OneInvitation names an invitation, or all of a player's.
type OneInvitation struct {
	ID string `json:"id" doc:"An invitation's id, or a player's name."`
}

func inviteGuest(ctx context.Context, a *App, caller Caller, in Guest) (Invitation, error) {
	return readCreated(ctx, a, caller, func(c *state.Campaign) (Invitation, error) {
		switch role := cmp.Or(in.Role, Player); {
		case role == Player && in.Player != "":
			player, err := c.FindPlayer(in.Player)
			if err != nil {
				return Invitation{}, err
			}
			return a.issue(ctx, c, role, player)
		case (role == Spectator || role == Newcomer) && in.Player == "":
			return a.issue(ctx, c, role, "")
		}
		return Invitation{}, fault.New(fault.Usage, "an invitation is for one player, for spectators or for newcomers").
			Try("Name the player, or give the role spectator or newcomer.")
	})
}

func inviteAll(ctx context.Context, a *App, caller Caller, _ None) ([]Invitation, error) {
	return readCreated(ctx, a, caller, func(c *state.Campaign) ([]Invitation, error) {
		sheet := []Invitation{}
		for _, player := range c.ActivePlayers() {
			made, err := a.issue(ctx, c, Player, player)
			if err != nil {
				return nil, err
			}
			sheet = append(sheet, made)
		}
		return sheet, nil
	})
}

func inviteKeeper(ctx context.Context, a *App, _ Caller, _ None) (Invitation, error) {
	return a.issue(ctx, &state.Campaign{}, Organiser, "")
}

func (a *App) issue(ctx context.Context, c *state.Campaign, role Role, player events.PlayerID) (Invitation, error) {
	code, p := invite.NewCode(), invite.NewPass(string(role), c, player, a.options.Now())
	made, err := a.withLink(invitationOf(p, invite.Key(code), c), code)
	if err != nil {
		return Invitation{}, err
	}
	return made, invite.Issue(ctx, a.engine, invite.Key(code), p)
}

func (a *App) withLink(i Invitation, code string) (_ Invitation, err error) {
	network := a.options.Host.Network()
	i.Code, i.Link, i.Note = code, network.URL+"/join/"+code, network.Note
	i.QR, err = qrPNG(i.Link)
	return i, err
}

func invitationOf(p invite.Pass, key string, c *state.Campaign) Invitation {
	return Invitation{ID: invite.ID(key), Role: Role(p.Role), Player: c.PlayerName(p.Player), Issued: p.Issued}
}

// invitations returns the campaign's by key and, to the keeper, the keeper's own.
func (a *App) invitations(ctx context.Context, caller Caller) (map[string]Invitation, error) {
	return read(ctx, a, caller, func(c *projections.Campaign) (map[string]Invitation, error) {
		all, err := invite.All(ctx, a.engine, &c.Campaign)
		found := map[string]Invitation{}
		for key, p := range all {
			if p.Role != invite.Waiting && (p.Campaign != "" || caller.keeper()) {
				listed := invitationOf(p, key, &c.Campaign)
				listed.InUse = key == caller.pass
				found[key] = listed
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
	word := names.Key(in.ID)
	maps.DeleteFunc(found, func(_ string, i Invitation) bool { return word == "" || word != i.ID && word != names.Key(i.Player) })
	if len(found) == 0 {
		return nil, fault.New(fault.UnknownName, "no invitation has the id or the player %s", fault.Quote(in.ID)).
			TryCommand(`"skald invitation list" has them all.`).
			TryOnPage("It may have been revoked already.")
	}
	if own, inUse := found[caller.pass]; inUse {
		return nil, fault.New(fault.Impossible, "you came in by the invitation %s, and would be locked out", own.ID).
			Try("Come in by a new link first, and then revoke this one.")
	}
	defer a.narrowed.Add(1)
	for key := range found {
		if err := invite.Revoke(ctx, a.engine, key); err != nil {
			return nil, err
		}
	}
	return oldestFirst(found), nil
}

func (a *App) checkInvitations(ctx context.Context) error {
	return a.engine.Read(ctx, func(ctx context.Context) error { return invite.Check(ctx, a.engine) })
}
