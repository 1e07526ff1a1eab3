package app

import (
	"context"
	"errors"
	"path/filepath"

	"skald/campaign"
	"skald/internal/command/claims"
	"skald/internal/command/setup"
	"skald/internal/plan"
	"skald/internal/rules/datafile"
	"skald/internal/seasonlog"
	"skald/internal/view"
	"skald/projections"
)

const campaignPath = "/campaigns/{campaign}"

// The operations on a campaign's rules.
var (
	AmendCampaign = define("amend-campaign", "Amend the rules", "POST "+campaignPath+"/versions", Organiser, Writing, amendCampaign)

	PreviewAmendment = define("preview-amendment", "Preview an amendment", "POST "+campaignPath+"/versions/preview", Organiser, Views,
		func(ctx context.Context, a *App, caller Caller, in setup.Amend) (Amended, error) {
			return preview(ctx, a, caller, in, amended)
		})

	ListVersions = query("list-versions", "List the versions of the rules", "GET "+campaignPath+"/versions", Spectator,
		func(c *projections.Campaign, _ None) ([]view.Version, error) { return view.Versions(c.Loaded) })

	ShowVersion = query("show-version", "See a version of the rules", "GET "+campaignPath+"/versions/{version}", Spectator,
		func(c *projections.Campaign, in OneVersion) (view.Version, error) {
			return view.ShowVersion(c.Loaded, in.Version)
		})

	ReopenCampaign = seasonCommand[setup.Reopen]("reopen-campaign", "Reopen a campaign", "DELETE "+campaignPath+"/finish", Organiser)
	RenameCampaign = seasonCommand[setup.Rename]("rename-campaign", "Rename a campaign", "PUT "+campaignPath+"/name", Organiser)
)

// The operations on claims between games.
var (
	MakeClaim    = seasonCommand[claims.Make]("make-claim", "Make a claim", "POST "+campaignPath+"/claims", Player)
	ApproveClaim = seasonCommand[claims.Approve]("approve-claim", "Approve a claim", "POST "+campaignPath+"/claims/{id}/approval", Organiser)
	RejectClaim  = seasonCommand[claims.Reject]("reject-claim", "Reject a claim", "POST "+campaignPath+"/claims/{id}/rejection", Player)

	ListClaims = query("list-claims", "List the claims", "GET "+campaignPath+"/claims", Spectator,
		func(c *projections.Campaign, _ None) ([]view.Claim, error) { return view.Claims(c.Loaded) })
)

// The operations on what the rules have decided.
var (
	TitleStandings = query("title-standings", "See a title's ranking", "GET "+campaignPath+"/titles/{title}", Spectator,
		func(c *projections.Campaign, in OneTitle) ([]view.Standing, error) {
			return view.TitleStandings(c.Loaded, in.Title, in.Round)
		})

	TeamStandings = query("team-standings", "See the teams' standings", "GET "+campaignPath+"/teams", Spectator,
		func(c *projections.Campaign, in AfterRound) ([]view.TeamStanding, error) {
			return view.TeamStandings(c.Loaded, in.Round)
		})

	ShowEntry = query("show-entry", "See how a ledger entry came about", "GET "+campaignPath+"/ledger/{entry}", Spectator,
		showEntry)
)

// showEntry works out an entry that has been reversed by the season as it stood when that was posted.
func showEntry(c *projections.Campaign, in OneEntry) (view.Working, error) {
	id := uint64(max(in.Entry, 0))
	now, err := view.WorkingOf(c.Loaded, id)
	if err != nil || now.ReversedBy == 0 {
		return now, err
	}
	happened, err := c.SeasonEvents()
	if err != nil {
		return now, err
	}
	past, err := c.Until(happened, id)
	if err != nil {
		return now, err
	}
	then, err := view.WorkingOf(past, id)
	now.Rule, now.Numbers, now.Games, now.Uncapped = then.Rule, then.Numbers, then.Games, then.Uncapped
	return now, err
}

// allWorkings explains the whole ledger, and each entry that has been reversed by the season as it stood before that.
func allWorkings(c *projections.Campaign) (map[uint64]*view.Working, error) {
	all, err := view.Workings(c.Loaded)
	if err != nil {
		return nil, err
	}
	eves, err := view.BeforeReversals(c.Loaded)
	if err != nil || eves == nil {
		return all, err
	}
	happened, err := c.SeasonEvents()
	if err != nil {
		return nil, err
	}
	for seq, reversed := range eves {
		past, err := c.Until(happened, seq)
		if err != nil {
			return nil, err
		}
		then, err := view.Workings(past)
		if err != nil {
			return nil, err
		}
		for _, id := range reversed {
			all[id] = then[id]
		}
	}
	return all, nil
}

// OneVersion names a version of the rules, or with 0 the one in force.
type OneVersion struct {
	Version int `json:"version"`
}

// OneTitle names a title.
type OneTitle struct {
	Title string `json:"title"`
	AfterRound
}

// AfterRound may leave the later rounds out.
type AfterRound struct {
	Round int `json:"round,omitempty" doc:"Count only the rounds up to this one."`
}

// OneEntry names an entry of the ledger by its id.
type OneEntry struct {
	Entry int `json:"entry"`
}

// Amended is what an amendment changes. A retry has only a warning.
type Amended struct {
	Amendment *view.Amendment `json:"amendment,omitempty"`
	Expect    string          `json:"expect,omitempty" doc:"Of a preview."`
	Warnings  []string        `json:"warnings,omitempty"`
}

// Warned returns the warnings.
func (a Amended) Warned() []string { return a.Warnings }

func amended(d campaign.Decision) (Amended, error) {
	amendment, err := view.AmendmentOf(changeOf(d))
	return Amended{&amendment, d.Expect, d.Warnings}, err
}

func amendCampaign(ctx context.Context, a *App, caller Caller, in setup.Amend) (Amended, error) {
	var out Amended
	review := func(d campaign.Decision) (err error) {
		out, err = amended(d)
		return err
	}
	return doReviewed(ctx, a, caller, in, review, func(_ *projections.Campaign, d campaign.Decision) (Amended, error) {
		out.Warnings = d.Warnings
		return out, nil
	})
}

// PlanDraft is a campaign file, with any seasons to play by it.
type PlanDraft struct {
	campaign.Log
	Examples []campaign.Log `json:"examples,omitempty" maxItems:"20"`
}

// PlanSchema describes campaign files, for editors.
func PlanSchema() *datafile.Schema { return plan.Schema() }

func checkPlan(_ context.Context, _ *App, _ Caller, in PlanDraft) (view.PlanInfo, error) {
	info, err := view.CheckPlan(in.File, in.Text)
	if err != nil {
		return info, err
	}
	var faults []error
	for _, example := range in.Examples {
		_, err := seasonlog.Play(in.Log, example)
		info.Examples = append(info.Examples, filepath.Base(example.File))
		faults = append(faults, err)
	}
	return info, errors.Join(faults...)
}
