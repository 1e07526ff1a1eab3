package web

import (
	"strings"

	"skald/internal/app"
	"skald/internal/command/ledger"
	"skald/internal/render/wording"
	"skald/internal/season"
	"skald/internal/view"
	"skald/internal/web/table"
)

// shop is the dice that a player owes, and what they can buy.
type shop struct {
	Base, Player string
	Named        bool // its headings say whose it is
	Owed         []view.OwedRoll
	Wares        []view.Ware
	Items        []season.Item
	Balances     map[string]int
	Recruit      table.UnitForm
}

func (v *visit) shop(p view.Profile) shop {
	s := shop{Base: v.path(), Player: p.Player, Owed: p.Owed, Wares: p.Wares, Items: p.Items, Balances: p.Balances}
	for _, ware := range p.Wares {
		if ware.Recruits {
			s.Recruit = v.rosterForm(p.Player)
		}
	}
	return s
}

func (v *visit) faces() (faces []int) {
	for _, face := range v.fields("face") {
		faces = append(faces, v.whole("face", face))
	}
	return faces
}

func rollOwed(v *visit) error {
	roll := ledger.RollOwed{Player: v.player(), For: v.field("for"), Table: v.field("table"), Roll: v.field("roll"), Faces: v.faces()}
	return v.did(ask(v, app.RollOwed, roll).Done)
}

func takeOffer(v *visit) error {
	take := ledger.TakeOffer{
		Player: v.player(), Offer: v.field("offer"), For: v.field("for"), Faces: v.faces(),
		Item: v.field("item"), Items: v.fields("give"), Points: v.number("points"),
	}
	if v.ticked("recruit") {
		roster := deref(ask(v, app.ShowPlayer, app.OnePlayer{Player: v.player()}).Roster)
		take.For = v.form().UnitID(roster.IDs) + " " + strings.Join(v.form().UnitWords(), " ")
	}
	return v.did(ask(v, app.TakeOffer, take).Done)
}

// kit is the items that a player carries in a game.
type kit struct {
	view.Kit
	Action string // where to use one, if the visitor may
}

func (v *visit) kits(g *view.Game, open bool) (kits []kit) {
	for _, carried := range ask(v, app.ShowKits, app.OneGame{Game: g.ID}) {
		mayUse := open && !g.Confirmed && (v.me.Role == app.Organiser || carried.Player == v.me.Name)
		kits = append(kits, kit{carried, wording.When(mayUse, v.gamePath(g.ID, "item-uses"))})
	}
	return kits
}

func useItemInGame(v *visit) error {
	ask(v, app.UseItem, ledger.UseItem{Player: v.player(), Item: v.field("item"), Game: v.game()})
	return v.done(wording.Capital(v.field("item")) + " is used up.")
}
