package web

import (
	"cmp"
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/state"
	"skald/internal/view"
	"skald/internal/view/offer"
	"skald/internal/web/table"
)

// disputePage is a game's disputes, and the forms that move one on.
type disputePage struct {
	tablePage
	Open   *view.Dispute
	Closed []view.Dispute // the latest first
	// Foreseen is what the standing proposal would lead to.
	Foreseen *preview
	About    *view.Step
	Missing  []lineGroup
	Log      string
	Stake    stakeForm
}

func showDispute(v *visit) error {
	p := disputePage{tablePage: v.tablePage()}
	p.Title = "Dispute"
	about := v.number("action")
	for _, d := range slices.Backward(ask(v, app.ShowDisputes, app.OneGame{Game: v.game()})) {
		if !d.Open() {
			p.Closed = append(p.Closed, d)
		} else {
			p.Open, about = &d, cmp.Or(about, deref(d.Action).Number)
		}
	}
	if v.err != nil || !p.Plays() {
		return v.show("dispute", p)
	}
	p.Stake = v.stakeForm(nil)
	p.Stake.Chosen = p.Game.Stake
	if p.Proposal() != nil {
		rehearsal := ask(v, app.PreviewProposal, dispute.Propose{Game: v.game(), By: p.Proposal().Speaker})
		if v.err == nil {
			p.Foreseen = &preview{Rehearsal: rehearsal}
		}
		if fault.CodeOf(v.err) != fault.Internal {
			v.err = nil // whoever accepts it or adopts it is told what is wrong with it
		}
	}
	if p.Game.Paper {
		about = cmp.Or(about, p.Timeline.Result().Number)
		p.Menu = ask(v, app.ShowMenu, app.GameAt{Game: v.game()})
	}
	i := p.Timeline.Position(about)
	if i >= 0 {
		p.About = &p.Timeline[i]
	}
	if i > 0 && p.About.Round > 0 {
		p.Missing = linesOffered(p.Game, ask(v, app.ShowMenu, app.GameAt{Game: v.game(), Action: p.Timeline[i-1].Number}).Offers)
	}
	// The drawing outlives a correction, and so is no part of one.
	p.Log, _, _ = strings.Cut(ask(v, app.ExportGame, app.OneRevision{Game: v.game()}).Log, state.DrawnNote)
	return v.show("dispute", p)
}

// Proposal is the one that stands, if any.
func (p disputePage) Proposal() *view.Proposal {
	if p.Open == nil {
		return nil
	}
	return p.Open.Standing()
}

// Judged reports whether an organiser has ruled on the game, so that its players cannot change it alone.
func (p disputePage) Judged() bool {
	return slices.ContainsFunc(p.Closed, func(d view.Dispute) bool { return d.After != nil && !d.Agreed })
}

// Void reports whether the game is void, whether or not that is disputed.
func (p disputePage) Void() bool {
	return p.Game.Status == view.Void || p.Open != nil && p.Open.Before.Void
}

// Totals is the fields in which a paper result is corrected.
func (p disputePage) Totals() totalsPage { return totalsPage{p.tablePage} }

// Steps lists the actions that a dispute can be about.
func (p disputePage) Steps() table.Timeline {
	return slices.DeleteFunc(slices.Clone(p.Timeline), func(s view.Step) bool { return !s.InForce })
}

// lineGroup is whole lines that could have been recorded for a piece.
type lineGroup struct {
	Name  string
	Lines []offer.Choice
}

// linesOffered spells out the offers that one choice completes, so that a correction can be picked from a list.
func linesOffered(g table.Game, offers []offer.Offer) (groups []lineGroup) {
	rows := g.MarkerRows()
	for _, s := range g.Sides() {
		rows = append(s.Units, rows...)
	}
	for _, row := range append(rows, table.PieceRow{Name: "The game"}) {
		group := lineGroup{Name: row.Name}
		for _, o := range offers {
			if form := table.LayOut(o, ""); o.Piece == row.ID && form.Before == nil {
				group.Lines = append(group.Lines, form.Lines(wording.When(row.ID != "", row.Name+": ")+o.Label)...)
			}
		}
		if group.Lines != nil {
			groups = append(groups, group)
		}
	}
	return groups
}

func (v *visit) disputePath() string { return v.gamePath(v.game(), "dispute") }

func openDispute(v *visit) error {
	ask(v, app.OpenDispute, dispute.Open{
		Game: v.game(), By: v.field("by"), Reason: v.text("reason"), Action: v.number("action"), WithPhoto: v.uploadedPhoto(),
	})
	return v.goTo(v.disputePath(), "The dispute is open.")
}

func makeStatement(v *visit) error {
	ask(v, app.MakeStatement, dispute.Say{Game: v.game(), By: v.field("by"), Text: v.text("text"), WithPhoto: v.uploadedPhoto()})
	return v.done()
}

func withdraw(v *visit) error {
	ask(v, app.WithdrawDispute, dispute.Withdraw{Game: v.game()})
	return v.goTo(v.gamePath(v.game()), "The dispute is withdrawn.")
}

// abandon voids a game or, for a player, asks the organiser to.
func abandon(v *visit) error {
	const reason = "The game was begun by mistake."
	if v.me.Role != app.Organiser {
		ask(v, app.OpenDispute, dispute.Open{Game: v.game(), Reason: reason})
		return v.done("It waits for the organiser.")
	}
	ask(v, app.AbandonGame, dispute.Abandon{Game: v.game(), Reason: reason})
	return v.goTo(v.path("games"), "The game is void.")
}
