package app

import (
	"cmp"
	"context"
	"strings"

	"skald/events"
	"skald/internal/command/members"
	"skald/internal/fault"
	"skald/internal/invite"
	"skald/internal/state"
)

// What a newcomer can do. Their code is no token, so it travels in the body.
var (
	ShowJoining = define("show-joining", "See where joining stands", "POST /joining", Anyone, Store, showJoining)
	AskToJoin   = define("ask-to-join", "Ask to join a campaign", "POST /join-requests", Anyone, Writing, askToJoin)
)

// OneCode is the code of a link for joining, or of a request.
type OneCode struct {
	Code string `json:"code"`
}

// Asking is a request to join.
type Asking struct {
	Link    string `json:"link" doc:"The link for joining, or its code."`
	Name    string `json:"name"`
	Faction string `json:"faction,omitempty"`
	Code    string `json:"code,omitempty" doc:"20 random letters to be the request's code, which makes a retry harmless."`
}

// Joining is all that a newcomer is shown.
type Joining struct {
	Campaign     events.CampaignID `json:"campaign"`
	CampaignName string            `json:"campaign_name"`
	Waiting      bool              `json:"waiting" doc:"Whether the code is that of a request."`
	Name         string            `json:"name,omitempty"`
	Faction      string            `json:"faction,omitempty"`
	Code         string            `json:"code,omitempty" doc:"The request's. Once it is let in, this is the player's token."`
}

func joiningOf(p invite.Pass, c *state.Campaign) Joining {
	return Joining{Campaign: c.ID, CampaignName: c.Name, Waiting: p.Role == invite.Waiting, Name: p.Request.Name, Faction: p.Request.Faction}
}

var errNoJoining = fault.New(fault.UnknownName, "that link for joining is unknown, or has been revoked").
	Try("Ask the organiser for a new one.")

func (a *App) findJoining(ctx context.Context, code string) (invite.Pass, *state.Campaign, error) {
	p, c, err := invite.Find(ctx, a.engine, invite.Key(code))
	if fault.CodeOf(err) == fault.Stranger || err == nil && p.Opens() {
		err = errNoJoining
	}
	return p, c, err
}

func showJoining(ctx context.Context, a *App, _ Caller, in OneCode) (Joining, error) {
	p, c, err := a.findJoining(ctx, in.Code)
	if err != nil {
		return Joining{}, err
	}
	return joiningOf(p, c), nil
}

func askToJoin(ctx context.Context, a *App, _ Caller, in Asking) (Joining, error) {
	link, c, err := a.findJoining(ctx, in.Link)
	if err != nil {
		return Joining{}, err
	}
	if link.Role != invite.Newcomer {
		return Joining{}, errNoJoining
	}
	if err := c.CheckRunning(); err != nil {
		return Joining{}, err
	}
	p := invite.NewPass(invite.Waiting, c, "", a.options.Now())
	p.Request = invite.Request{Name: strings.Join(strings.Fields(in.Name), " "), Link: invite.ID(invite.Key(in.Link))}
	if p.Request.Faction, err = members.CleanFaction(in.Faction); err != nil {
		return Joining{}, err
	}
	asked := joiningOf(p, c)
	asked.Code = invite.CleanCode(cmp.Or(in.Code, invite.NewCode()))
	return asked, invite.Ask(ctx, a.engine, c, asked.Code, p)
}
