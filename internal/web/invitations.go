package web

import "skald/internal/app"

type invitationsPage struct {
	frame
	Players  []string
	Issued   []app.Invitation
	Requests []app.JoinRequest
	Public   bool
	Network  *app.Network // for whoever keeps the server
}

func showInvitations(v *visit) error {
	p := invitationsPage{
		frame: v.frame("Invitations", organiseTab), Players: active(ask(v, app.ShowCampaign, app.None{})),
		Issued: ask(v, app.ListInvitations, app.None{}), Public: ask(v, app.ShowVisibility, app.None{}).Public,
	}
	p.Requests, p.Changes = ask(v, app.ListJoinRequests, app.None{}), v.path("requests", "changes")
	if app.ShowNetwork.Allows(v.caller) {
		p.Network = new(ask(v, app.ShowNetwork, app.None{}))
	}
	return v.show("invitations", p)
}

// passes is some invitations that have just been made.
type passes struct {
	Campaign string
	Made     []app.Invitation
}

// poster is the link for joining, to be printed.
type poster struct {
	Campaign string
	app.Invitation
}

func makeInvitations(v *visit) error {
	sheet := passes{Campaign: v.me.CampaignName}
	switch v.field("whom") {
	case "newcomers":
		link := ask(v, app.Invite, app.Guest{Role: app.Newcomer})
		return v.within("poster", poster{v.me.CampaignName, link}, "The link is shown only this once: print it, or copy it to the club’s chat.")
	case "everyone":
		sheet.Made = ask(v, app.InviteAll, app.None{})
	case "spectators":
		sheet.Made = append(sheet.Made, ask(v, app.Invite, app.Guest{Role: app.Spectator}))
	default:
		sheet.Made = append(sheet.Made, ask(v, app.Invite, app.Guest{Player: v.player()}))
	}
	return v.within("passes", sheet, "The codes are shown only this once.")
}

func revoke(v *visit) error {
	ask(v, app.Revoke, app.OneInvitation{ID: v.field("id")})
	return v.done("That link no longer works.")
}

func setVisibility(v *visit) error {
	ask(v, app.SetVisibility, app.Visibility{Public: v.ticked("public")})
	return v.done()
}

func setNetwork(v *visit) error {
	ask(v, app.SetNetwork, app.Switch{LAN: v.ticked("lan")})
	return v.done()
}
