package app

import (
	"context"

	"skald/internal/command/challenges"
	"skald/internal/state"
	"skald/internal/view"
	"skald/projections"
)

const challengePath = campaignPath + "/challenges/{id}"

// The operations on challenges.
var (
	IssueChallenge    = seasonCommand[challenges.Issue]("issue-challenge", "Issue a challenge", "POST "+campaignPath+"/challenges", Player)
	AcceptChallenge   = seasonCommand[challenges.Accept]("accept-challenge", "Accept a challenge", "POST "+challengePath+"/acceptance", Player)
	DeclineChallenge  = seasonCommand[challenges.Decline]("decline-challenge", "Decline a challenge", "POST "+challengePath+"/refusal", Player)
	WithdrawChallenge = seasonCommand[challenges.Withdraw]("withdraw-challenge", "Withdraw a challenge", "POST "+challengePath+"/withdrawal", Player)
	LapseChallenge    = seasonCommand[challenges.Lapse]("lapse-challenge", "Call a challenge lapsed", "POST "+challengePath+"/lapse", Player)

	ListChallenges = query("list-challenges", "List the challenges", "GET "+campaignPath+"/challenges", Spectator,
		func(c *projections.Campaign, _ None) ([]view.Challenge, error) { return view.Challenges(c.Loaded) })

	ListOpponents = define("list-opponents", "List whom a player can challenge", "GET "+campaignPath+"/players/{player}/opponents", Spectator, Views,
		func(ctx context.Context, a *App, caller Caller, in OnePlayer) ([]string, error) {
			today := a.Today()
			return readPure(ctx, a, caller, func(c *projections.Campaign) ([]string, error) { return view.Opponents(c.Loaded, in.Player, today) })
		})
)

// Today returns the day, in the zone of the club.
func (a *App) Today() string { return state.DayOf(a.engine.Now()) }
