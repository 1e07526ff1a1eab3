package claims_test

import (
	"testing"

	"skald/events"
	"skald/internal/clubtest"
	"skald/internal/command/claims"
	"skald/internal/command/rounds"
	"skald/internal/fault"
)

const file = `
format: 1
name: Paint
claims: {painted: {made: between-games, most: 10}, duel: {}}
rules: [{rule: Painted, claim: painted, pays: {glory: 2 * amount}}]`

func TestAPlayersClaimPaysOnceItIsApprovedAndUntilItIsRejected(t *testing.T) {
	club := clubtest.New(t, file)
	club.As("Jade").When(claims.Make{Player: "jade", Claim: "Painted", Amount: 3}).
		Then(events.ClaimMade{Claim: 1, Player: "p2", Name: "painted", Amount: 3})
	club.As("Jade").When(claims.Approve{ID: 1}).ThenRefused(fault.Forbidden)

	entry := events.LedgerPosted{Player: "p2", Kind: events.RewardEntry, Rule: "painted", Cause: "claim-1"}
	entry.Reward = events.Reward{Currency: "glory", Amount: 6, Reason: "Painted"}
	club.When(claims.Approve{ID: 1}).Then(events.ClaimJudged{Claim: 1, Approved: true}, entry)
	club.When(claims.Approve{ID: 1}).ThenRefused(fault.Duplicate)
	club.As("Jade").When(claims.Reject{ID: 1}).ThenRefused(fault.Forbidden)

	entry.Kind, entry.Amount, entry.After = events.ReversalEntry, -6, "the verdict on a claim"
	club.When(claims.Reject{ID: 1, Reason: "Only primed"}).Then(events.ClaimJudged{Claim: 1, Reason: "Only primed"}, entry)
}

func TestAPlayerWithdrawsOnlyTheirOwnClaim(t *testing.T) {
	club := clubtest.New(t, file).As("Jade").Given(claims.Make{Player: "Jade", Claim: "painted"})
	club.As("Onyx").When(claims.Reject{ID: 1}).ThenRefused(fault.Forbidden)
	club.When(claims.Reject{ID: 1}).Then(events.ClaimJudged{Claim: 1})
}

func TestClaimsThatAreRefused(t *testing.T) {
	club := clubtest.New(t, file)
	club.As("Jade").When(claims.Make{Player: "Onyx", Claim: "painted"}).ThenRefused(fault.Forbidden)
	club.When(claims.Make{Player: "Jade", Claim: "paint"}).ThenRefused(fault.UnknownName, "painted")
	club.When(claims.Make{Player: "Jade", Claim: "duel"}).ThenRefused(fault.Impossible, "in a game")
	club.When(claims.Make{Player: "Jade", Claim: "painted", Amount: 11}).ThenRefused(fault.Malformed, "from 1 to 10")
	club.When(claims.Make{Player: "Jade", Claim: "painted", Amount: -1}).ThenRefused(fault.Malformed)
	club.When(claims.Approve{ID: 1}).ThenRefused(fault.UnknownName)
	club.Given(rounds.Finish{}).When(claims.Make{Player: "Jade", Claim: "painted"}).ThenRefused(fault.Impossible, "reopen")
}
