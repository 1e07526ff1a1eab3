package app

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/members"
	"skald/internal/fault"
	"skald/internal/invite"
	"skald/internal/rules/names"
	"skald/internal/state"
	"skald/projections"
)

// What an organiser does with requests to join.
var (
	ListJoinRequests = define("list-join-requests", "List those who wait to join", "GET "+joinRequests, Organiser, Store, listJoinRequests)
	LetIn            = define("let-in", "Let someone in", "POST "+joinRequests+"/{id}/admission", Organiser, Writing, letIn)
	TurnAway         = define("turn-away", "Turn someone away", "DELETE "+joinRequests+"/{id}", Organiser, Writing, turnAway)
)

const joinRequests = "/campaigns/{campaign}/join-requests"

// JoinRequest is someone who waits to be let in.
type JoinRequest struct {
	ID      string    `json:"id"`
	Name    string    `json:"name"`
	Faction string    `json:"faction,omitempty"`
	Asked   time.Time `json:"asked"`
	Known   string    `json:"known,omitempty" doc:"The member who has that name already, or one that looks like it."`
}

// OneRequest names a request to join.
type OneRequest struct {
	ID string `json:"id" doc:"Its id, or the name that it gives."`
}

// Admission lets a request in.
type Admission struct {
	ID    string `json:"id" doc:"A request's id, or the name that it gives."`
	Name  string `json:"name,omitempty" doc:"To call them something else."`
	Known bool   `json:"known,omitempty" doc:"They are the member of that name, and get that member's rights."`
}

func requestOf(key string, p invite.Pass, c *state.Campaign) JoinRequest {
	r := p.Request
	return JoinRequest{ID: invite.ID(key), Name: r.Name, Faction: r.Faction, Asked: p.Issued, Known: c.MemberLike(r.Name)}
}

func listJoinRequests(ctx context.Context, a *App, caller Caller, _ None) ([]JoinRequest, error) {
	return readCreated(ctx, a, caller, func(c *state.Campaign) ([]JoinRequest, error) {
		waiting, err := invite.Requests(ctx, a.engine, c)
		list := []JoinRequest{}
		for key, p := range waiting {
			list = append(list, requestOf(key, p, c))
		}
		slices.SortFunc(list, func(a, b JoinRequest) int { return cmp.Or(a.Asked.Compare(b.Asked), cmp.Compare(a.ID, b.ID)) })
		return list, err
	})
}

// shelvedRequest is a request, and where it is kept.
type shelvedRequest struct {
	JoinRequest
	key string
}

func (a *App) findRequest(ctx context.Context, caller Caller, word string) (shelvedRequest, error) {
	return readCreated(ctx, a, caller, func(c *state.Campaign) (found shelvedRequest, err error) {
		waiting, err := invite.Requests(ctx, a.engine, c)
		for key, p := range waiting {
			// An id wins, since a newcomer can give any name.
			if invite.ID(key) == strings.ToLower(word) || found.key == "" && names.Key(p.Request.Name) == names.Key(word) {
				found = shelvedRequest{requestOf(key, p, c), key}
			}
		}
		if err == nil && found.key == "" {
			err = fault.New(fault.UnknownName, "no request to join has the id or the name %s", fault.Quote(word)).
				TryCommand(`"skald invitation waiting" lists them.`).
				TryOnPage("It may have been answered already.")
		}
		return found, err
	})
}

func letIn(ctx context.Context, a *App, caller Caller, in Admission) (Invitation, error) {
	request, err := a.findRequest(ctx, caller, in.ID)
	if err != nil {
		return Invitation{}, err
	}
	admit := members.Admit{Name: cmp.Or(strings.TrimSpace(in.Name), request.Name), Faction: request.Faction, Known: in.Known}
	if in.Known && in.Name == "" {
		admit.Name = cmp.Or(request.Known, request.Name)
	}
	// A key that was used for something else must not pass for this command, which alone checks the name.
	caller.CommandID = ""
	player, err := do(ctx, a, caller, admit, func(c *projections.Campaign, _ campaign.Decision) (events.PlayerID, error) {
		return c.FindPlayer(admit.Name)
	})
	if err != nil {
		return Invitation{}, err
	}
	return readCreated(ctx, a, caller, func(c *state.Campaign) (Invitation, error) {
		p := invite.NewPass(string(Player), c, player, a.options.Now())
		return invitationOf(p, request.key, c), invite.Issue(ctx, a.engine, request.key, p)
	})
}

func turnAway(ctx context.Context, a *App, caller Caller, in OneRequest) (JoinRequest, error) {
	request, err := a.findRequest(ctx, caller, in.ID)
	if err != nil {
		return JoinRequest{}, err
	}
	return request.JoinRequest, invite.Withdraw(ctx, a.engine, request.key)
}
