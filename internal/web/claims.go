package web

import (
	"slices"

	"skald/internal/app"
	"skald/internal/command/claims"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/view"
)

// claimsWhere lists some of a campaign's claims between games, oldest first.
func (v *visit) claimsWhere(wanted func(view.Claim) bool) []view.Claim {
	return slices.DeleteFunc(ask(v, app.ListClaims, app.None{}), func(claim view.Claim) bool { return !wanted(claim) })
}

// Claimable lists what the visitor can claim for the player now.
func (p playerPage) Claimable() []view.ClaimKind {
	if !p.Acts() || p.Dropped || p.Campaign.Status == "finished" {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(p.Campaign.Claims), func(kind view.ClaimKind) bool { return kind.Made != plan.BetweenGames })
}

func makeClaim(v *visit) error {
	claim := claims.Make{Player: v.player(), Claim: v.field("claim"), Amount: v.number("amount"), Note: v.field("note")}
	claim.WithPhoto = v.uploadedPhoto()
	return v.did(ask(v, app.MakeClaim, claim))
}

func (v *visit) judgement() claims.Judgement {
	return claims.Judgement{ID: v.number("id"), Reason: v.field("because")}
}

func approveClaim(v *visit) error {
	return v.did(ask(v, app.ApproveClaim, claims.Approve(v.judgement())))
}

func rejectClaim(v *visit) error { return v.did(ask(v, app.RejectClaim, claims.Reject(v.judgement()))) }

// latestClaims keeps the first few of a list, and any that wait.
func latestClaims(all []view.Claim) (kept []view.Claim, older int) {
	for i, claim := range all {
		if i < ownClaimsShown || claim.Status == season.Waiting {
			kept = append(kept, claim)
		}
	}
	return kept, len(all) - len(kept)
}
