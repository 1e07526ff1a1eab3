package app

import (
	"cmp"
	"context"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/invite"
	"skald/internal/state"
	"skald/projections"
)

// Role is how much a caller may do. Each may do all that those before it may.
type Role string

// The roles. What a player may do to which game is for the campaign to decide.
const (
	Anyone    Role = ""
	Spectator Role = "spectator"
	Player    Role = "player"
	Organiser Role = "organiser"
	// Newcomer is the role of the link by which anyone may ask to join. No caller has it.
	Newcomer Role = invite.Newcomer
)

var ranks = map[Role]int{Spectator: 1, Player: 2, Organiser: 3}

// Covers reports whether the role may do all that another may.
func (r Role) Covers(other Role) bool { return ranks[r] >= ranks[other] }

// Caller is who asks, and about which campaign. The zero Caller is a stranger.
type Caller struct {
	Campaign string // may be empty while there is only one
	As       string // a player's name; empty for the organiser
	// CommandID makes a retry harmless: a command whose id is stored is not decided again.
	CommandID string
	// Page, if it is set, asks for part of a list.
	Page *Page
	// Origin, if set, is that of the game which a command is meant for.
	Origin events.Hash

	Role Role
	// Home is the one campaign in which the role holds. It is empty for whoever
	// keeps the data directory, who organises them all.
	Home events.CampaignID

	code   string          // that they showed, if any
	pass   string          // its key
	player events.PlayerID // whose pass it is, whatever they are called by the time it is used
}

func (c Caller) keeper() bool { return c.Role == Organiser && c.Home == "" }

// Allows reports whether the caller's role is enough, for a page that offers only what will work.
func (op *Operation) Allows(caller Caller) bool {
	if !op.InCampaign() {
		caller = caller.beyondCampaigns()
	}
	return caller.Role.Covers(op.Role)
}

// admit is the one place where rights are checked. It returns the caller with
// the role that they have for this operation.
func (a *App) admit(ctx context.Context, op *Operation, caller Caller) (_ Caller, err error) {
	if !op.InCampaign() {
		return caller, caller.beyondCampaigns().check(op.Role, op.Summary)
	}
	keeper, invited := caller.keeper(), caller.Role != Anyone
	if caller, err = a.inCampaign(ctx, caller); err != nil {
		return caller, err
	}
	if at := events.CampaignID(caller.Campaign); !keeper && at != caller.Home && !caller.Role.Covers(op.Role) {
		if invited {
			return caller, fault.New(fault.Forbidden, "your invitation is to another campaign").
				Try("Ask this one's organiser for a link.")
		}
		caller.Role = Anyone
	}
	return caller, caller.check(op.Role, op.Summary)
}

// beyondCampaigns is the caller in matters of the whole data directory.
func (c Caller) beyondCampaigns() Caller {
	if c.Role == Organiser && (c.Home != "" || c.As != "") {
		c.Role = Player
	}
	return c
}

// inCampaign is the caller in the campaign that they name. To a stranger, a
// private campaign looks the same as one that does not exist.
func (a *App) inCampaign(ctx context.Context, caller Caller) (Caller, error) {
	if !caller.keeper() {
		caller.Campaign = cmp.Or(strings.ToLower(caller.Campaign), string(caller.Home))
		if caller.Home == "" || caller.Campaign != string(caller.Home) {
			caller.Role, caller.As = Anyone, ""
			public, err := invite.Public(ctx, a.engine, events.CampaignID(caller.Campaign))
			if public {
				caller.Role = Spectator
			}
			return caller, err
		}
	}
	if caller.As == "" || !caller.Role.Covers(Player) {
		return caller, nil
	}
	caller.Role = Player
	if id, err := a.chooseCampaign(caller.Campaign); err == nil {
		c, err := a.engine.Views().Campaign(ctx, id)
		if err != nil {
			return caller, err
		}
		if caller.player != "" {
			caller.As = c.PlayerName(caller.player)
		}
		caller.Role = roleOf(&c.Campaign, caller.As)
	}
	return caller, nil
}

// visibleCampaigns returns those that the caller may look at, by id.
func (a *App) visibleCampaigns(ctx context.Context, caller Caller) (visible []*projections.Campaign, err error) {
	all, err := a.engine.Views().Campaigns(ctx)
	for _, c := range all {
		caller.Campaign = string(c.ID)
		there, err := a.inCampaign(ctx, caller)
		if err != nil {
			return nil, err
		}
		if there.Role.Covers(Spectator) {
			visible = append(visible, c)
		}
	}
	return visible, err
}

// roleOf gives the rights that go with a name. One that is unknown may be about to join.
func roleOf(c *state.Campaign, name string) Role {
	if c.Actor(name).Organiser {
		return Organiser
	}
	return Player
}

func (c Caller) check(least Role, summary string) error {
	what := strings.ToLower(summary[:1]) + summary[1:]
	switch {
	case c.Role.Covers(least):
		return nil
	case c.Role == Anyone:
		return fault.New(fault.Stranger, "it takes an invitation to %s", what).Try("Ask the organiser for your link.")
	case least == Player:
		return fault.New(fault.Forbidden, "a spectator cannot %s", what).Try("If you play, ask the organiser for your own link.")
	case c.Home == "" && c.As != "":
		return fault.New(fault.Forbidden, "only an organiser can %s", what).TryCommand("Leave --as out.")
	}
	return fault.New(fault.Forbidden, "only an organiser can %s", what).Try("Ask yours.")
}
