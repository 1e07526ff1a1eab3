package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view"
	"skald/internal/view/offer"
)

// mostAlike is how many units of one name a game may be given through the form.
const mostAlike = 60

// musterPage is a game before its start.
type musterPage struct {
	tablePage
	Absent  []string // who could still be seated
	rosters map[string]*view.Roster
}

func showMuster(v *visit, table tablePage) error {
	p := musterPage{tablePage: table, rosters: map[string]*view.Roster{}}
	if p.TakesPart() {
		p.Menu = ask(v, app.ShowMenu, app.GameAt{Game: p.Game.ID})
		for _, player := range p.Game.Players {
			if !player.Guest {
				p.rosters[player.Name] = ask(v, app.ShowPlayer, app.OnePlayer{Player: player.Name}).Roster
			}
		}
	}
	if len(p.Game.Players) < p.Menu.Muster.MaxPlayers {
		p.Absent = slices.DeleteFunc(active(ask(v, app.ShowCampaign, app.None{})), func(name string) bool {
			return seated(p.Game.Game, name) || !p.Plays() && name != p.Me.Name
		})
	}
	return v.show("muster", p)
}

// Roster returns a player's, or nil.
func (p musterPage) Roster(player string) *view.Roster { return p.rosters[player] }

// Unlisted names the players who have no unit yet.
func (p musterPage) Unlisted() (names []string) {
	for _, s := range p.Armies() {
		if s.Units == nil {
			names = append(names, s.Name)
		}
	}
	return names
}

// ActionOf is the number of the line that mustered a unit.
func (p musterPage) ActionOf(unit string) int {
	i := slices.IndexFunc(p.steps, func(s view.Step) bool {
		return s.InForce && strings.HasPrefix(s.Line+" ", "unit "+battlelog.Quote(unit)+" ")
	})
	return i + 1
}

// unitForm is the short form for one unit.
type unitForm struct {
	Action, Player string
	Muster         offer.Muster
	Game           gameView
	Arrives        bool // after the start
}

// UnitForm is the form for a player's next unit.
func (p musterPage) UnitForm(player string) unitForm {
	return unitForm{Action: p.Game.Path + "/units", Player: player, Muster: p.Menu.Muster}
}

// Keys lists what the game system asks about a unit.
func (f unitForm) Keys() []blank { return keyed(f.Muster.Keys) }

// unitWords is what the short form says of a unit, but for its id and its owner.
func (v *visit) unitWords() []string {
	words := v.pairs()
	for _, key := range []string{"name", "type", "models", "wounds", "cost"} {
		words = append(words, pair(key, v.field(key)))
	}
	for _, flag := range v.fields("flag") {
		words = append(words, battlelog.Quote(flag))
	}
	return wording.Some(words...)
}

func (v *visit) unitID() string { return cmp.Or(slug(v.field("name")), slug(v.field("type")), "unit") }

func addUnit(v *visit) error {
	owner := cmp.Or(wording.When(v.ticked("arrives"), "owner"), "for")
	words := strings.Join(append(v.unitWords(), pair(owner, v.field("player")), pair("replaces", v.field("replaces"))), " ")
	for n := 1; ; n++ {
		answer := v.act("unit " + v.unitID() + wording.When(n > 1, "-"+strconv.Itoa(n)) + " " + words)
		if n == mostAlike || fault.CodeOf(v.err) != fault.Duplicate {
			return v.done(answer.Warnings...)
		}
		v.err = nil
	}
}

func pickArmy(v *visit) error {
	words := []string{"army", pair("for", v.field("player"))}
	for _, unit := range v.fields("unit") {
		words = append(words, battlelog.Quote(unit)+wording.When(v.ticked("models."+unit), "="+v.field("models."+unit)))
	}
	if !v.ticked("unit") {
		return fault.New(fault.Usage, "no unit is ticked").Try("Tick those that take the field.")
	}
	return v.done(v.act(strings.Join(words, " ")).Warnings...)
}

func seatPlayer(v *visit) error {
	return v.done(v.act("player " + battlelog.Quote(v.field("player")) + " " + pair("role", v.field("role"))).Warnings...)
}

func start(v *visit) error {
	return v.done(v.act("start " + pair("first", v.field("first"))).Warnings...)
}
