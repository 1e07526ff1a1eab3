package web

import (
	"slices"
	"strconv"

	"skald/internal/app"
	"skald/internal/command/members"
	"skald/internal/command/roster"
	"skald/internal/command/rounds"
	"skald/internal/render/wording"
	"skald/internal/season"
	"skald/internal/view"
)

// organisePage is where an organiser runs the season.
type organisePage struct {
	frame
	Campaign  view.Overview
	Active    []string
	Systems   []system // from which the next round's scenario may be chosen
	Chat      []string
	Invited   bool
	Requests  []app.JoinRequest
	Claims    []view.Claim // that wait
	Forfeited []view.Table // of every round
}

func showOrganise(v *visit) error {
	p := organisePage{frame: v.liveFrame("Organise", organiseTab), Campaign: ask(v, app.ShowCampaign, app.None{})}
	p.Active = active(p.Campaign)
	p.Invited = slices.ContainsFunc(ask(v, app.ListInvitations, app.None{}), func(i app.Invitation) bool { return i.Player != "" || i.Role == app.Newcomer })
	p.Requests = ask(v, app.ListJoinRequests, app.None{})
	p.Claims = v.claimsWhere(func(claim view.Claim) bool { return claim.Status == season.Waiting })
	p.Forfeited = ask(v, app.ListForfeits, app.None{})
	if p.Campaign.Current != nil {
		p.Chat = ask(v, app.ChatPairings, app.RoundOrLatest{}).Messages
	} else if stage := p.NextStage(); len(stage.Scenarios) != 1 && !stage.Drawn {
		p.Systems = v.systems(stage.Scenarios)
	}
	return v.show("organise", p)
}

// NextRound is the number of the round that would be paired now.
func (p organisePage) NextRound() int { return p.Campaign.Round + 1 }

// NextStage is that round's, or the zero stage.
func (p organisePage) NextStage() view.Stage {
	for _, stage := range p.Campaign.Stages {
		if stage.First > 0 && p.NextRound() < stage.First+stage.Rounds {
			return stage
		}
	}
	return view.Stage{}
}

// Has reports whether the campaign waits for a task of some kind.
func (p organisePage) Has(kind view.TaskKind) bool {
	return slices.ContainsFunc(p.Campaign.Tasks, func(t view.Task) bool { return t.Kind == kind })
}

// TaskPath leads to where a task is done, if the organiser can do it.
func (p organisePage) TaskPath(t view.Task) string {
	if t.Game != "" {
		return p.Base + "/games/" + string(t.Game) + wording.When(t.Kind == view.RuleTask, "/dispute")
	}
	return map[view.TaskKind]string{
		view.AddPlayersTask: "#players", view.SetTeamsTask: "#teams", view.PairTask: "#round", view.CloseTask: "#round",
		view.AmendTask: p.Base + "/rules#amend", view.EndTask: "#finish", view.HomeTask: p.Base + "/map",
		view.ChallengeTask: p.Base + "/challenges",
		view.PlayTask:      p.reportPath(view.Table{Round: t.Round, Players: t.Players}, byTotals),
	}[t.Kind]
}

// mostChosen is how many tables the form lets an organiser set. Seats can be swapped afterwards too.
const mostChosen = 12

// Pairs is how many tables of two can be set by hand.
func (p organisePage) Pairs() int { return min(len(p.Active)/2, mostChosen) }

func addPlayers(v *visit) error {
	return v.did(ask(v, app.AddPlayers, members.AddPlayers{Names: v.lines("names")}))
}

func renamePlayer(v *visit) error {
	ask(v, app.RenamePlayer, members.RenamePlayer{Player: v.player(), Name: v.field("name")})
	return v.goTo(v.frame("", "").PlayerPath(v.field("name")), "Renamed.")
}

func dropPlayer(v *visit) error {
	return v.did(ask(v, app.DropPlayer, members.DropPlayer{Player: v.player()}))
}

func setRights(v *visit) error {
	if v.ticked("organiser") {
		return v.did(ask(v, app.AddOrganiser, members.AddOrganiser{Name: v.player()}))
	}
	return v.did(ask(v, app.RemoveOrganiser, members.RemoveOrganiser{Name: v.player()}))
}

func allowPoints(v *visit) error {
	return v.did(ask(v, app.AllowPoints, roster.AllowPoints{Player: v.player(), Points: v.number("points")}).Done)
}

func setTeam(v *visit) error {
	return v.did(ask(v, app.SetTeam, members.SetTeam{Team: v.field("team"), Players: v.fields("player")}))
}

func pairRound(v *visit) error {
	pairing := rounds.Pair{Without: v.fields("without"), By: v.field("by"), Scenario: v.field("scenario")}
	for i := 0; v.r.Form.Has("table" + strconv.Itoa(i)); i++ {
		if players := v.fields("table" + strconv.Itoa(i)); players != nil {
			pairing.Tables = append(pairing.Tables, players)
		}
	}
	return v.did(ask(v, app.PairRound, pairing).Done)
}

func changeSeats(v *visit) error {
	if v.ticked("table") {
		return v.did(ask(v, app.AddTable, rounds.AddTable{Players: []string{v.player(), v.field("with")}}).Done)
	}
	return v.did(ask(v, app.SwapSeats, rounds.SwapSeats{Player: v.player(), With: v.field("with")}).Done)
}

func forfeit(v *visit) error {
	return v.did(ask(v, app.Forfeit, rounds.Forfeit{Players: []string{v.player()}}))
}

func undoForfeit(v *visit) error {
	undo := rounds.Forfeit{Players: []string{v.player()}, Round: v.number("round"), Undo: true, Expecting: v.expecting()}
	return v.previewFirst("Undo the forfeit",
		func() view.Rehearsal { return ask(v, app.PreviewForfeit, undo) },
		func() error { return v.did(ask(v, app.Forfeit, undo)) })
}

func closeRound(v *visit) error {
	return v.did(ask(v, app.CloseRound, rounds.Close{Round: v.number("round"), Carry: v.ticked("carry")}).Done)
}

func cancelRound(v *visit) error {
	return v.did(ask(v, app.CancelRound, rounds.Cancel{Round: v.number("round")}))
}

func finish(v *visit) error {
	ask(v, app.FinishCampaign, rounds.Finish{})
	return v.goTo(v.path("standings"), "The campaign is over.")
}
