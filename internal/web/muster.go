package web

import (
	"slices"
	"strings"

	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view"
	"skald/internal/web/table"
)

// mostAlike is how many units of one name a game may be given through the form.
const mostAlike = 60

// musterPage is a game before its start.
type musterPage struct {
	tablePage
	Absent  []string // who could still be seated
	Stake   stakeForm
	rosters map[string]*view.Roster
}

func (v *visit) musterPage(game tablePage) musterPage {
	p := musterPage{tablePage: game, rosters: map[string]*view.Roster{}}
	if p.TakesPart() && !p.Records() {
		p.Menu = ask(v, app.ShowMenu, app.GameAt{Game: p.Game.ID})
	}
	if p.TakesPart() {
		for _, player := range p.Game.Players {
			if !player.Guest {
				p.rosters[player.Name] = ask(v, app.ShowPlayer, app.OnePlayer{Player: player.Name}).Roster
			}
		}
	}
	if !p.Game.Friendly {
		p.Stake = v.stakeForm(nil)
	}
	if p.Game.Round == 0 && len(p.Game.Players) < p.Menu.Muster.MaxPlayers {
		p.Absent = slices.DeleteFunc(active(ask(v, app.ShowCampaign, app.None{})), func(name string) bool {
			return table.Seated(p.Game.Game, name) || !p.Plays() && name != p.Me.Name
		})
	}
	return p
}

// armyForms is the ways to add to one player's army.
type armyForms struct {
	table.Side
	Path     string // the game's
	Roster   *view.Roster
	Opens    bool // it is the visitor's, and still empty
	UnitForm table.UnitForm
	Friendly bool // so that a dead or resting unit can be in it
}

// Army returns the forms for a side.
func (p musterPage) Army(s table.Side) armyForms {
	return armyForms{
		Side: s, Path: p.Game.Path, Roster: p.rosters[s.Name], Opens: s.Units == nil && s.Name == p.Me.Name,
		UnitForm: table.UnitForm{Action: p.Game.Path + "/units", Player: s.Name, Muster: p.Menu.Muster}, Friendly: p.Game.Friendly,
	}
}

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
	i := slices.IndexFunc(p.Timeline, func(s view.Step) bool {
		return s.InForce && strings.HasPrefix(s.Line+" ", "unit "+battlelog.Quote(unit)+" ")
	})
	if i < 0 {
		return 0
	}
	return p.Timeline[i].Number
}

// muster records a line before the start, even if the other phone has started the game meanwhile.
func (v *visit) muster(line string) error {
	act := v.actOf([]string{line})
	act.Turn = "0"
	return v.done(ask(v, app.Act, act).Warnings...)
}

func addUnit(v *visit) error {
	for taken := []string(nil); ; v.err = nil {
		err := v.muster(v.form().UnitLine("for", taken))
		taken = append(taken, v.form().UnitID(taken))
		if len(taken) == mostAlike || fault.CodeOf(err) != fault.Duplicate {
			return err
		}
	}
}

func pickArmy(v *visit) error {
	words := []string{"army", table.Pair("for", v.field("player"))}
	for _, unit := range v.fields("unit") {
		words = append(words, battlelog.Quote(unit)+wording.When(v.ticked("models."+unit), "="+v.field("models."+unit)))
	}
	if !v.ticked("unit") {
		return fault.New(fault.Usage, "no unit is ticked").Try("Tick those that take the field.")
	}
	return v.muster(strings.Join(words, " "))
}

func seatPlayer(v *visit) error {
	return v.done(v.act("player " + battlelog.Quote(v.field("player")) + " " + table.Pair("role", v.field("role"))).Warnings...)
}

func start(v *visit) error {
	return v.muster("start " + table.Pair("first", v.field("first")))
}
