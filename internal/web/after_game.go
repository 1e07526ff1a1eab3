package web

import (
	"slices"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/roster"
	"skald/internal/view"
)

// What a form says of a unit.
const (
	stayedOut = "out"
	fought    = "fought"
	fell      = "fell"
)

// armyFields asks who fought for one player, who fell, and who felled them.
type armyFields struct {
	view.Army
	AsksWhoFell bool
	Editable    bool // by the visitor
}

func fieldsFor(armies view.Armies) (sides []armyFields) {
	for _, army := range armies.Sides {
		sides = append(sides, armyFields{Army: army, AsksWhoFell: armies.AsksWhoFell})
	}
	return sides
}

// Fate is the answer that a unit's buttons begin with. Where no limit holds an army down, most often everyone fights.
func (f armyFields) Fate(unit view.ArmyUnit) string {
	switch {
	case unit.Fell:
		return fell
	case unit.Fought || !f.Said && !f.Limited:
		return fought
	}
	return stayedOut
}

func (v *visit) readyUnits(players []string) []armyFields {
	return fieldsFor(ask(v, app.ListReadyUnits, app.SomePlayers{Players: players}))
}

// showReadyUnits gives the part of the report form that depends on which players are chosen in it.
func showReadyUnits(v *visit) error { return v.part("army-fields", v.readyUnits(v.fields("player"))) }

// army reads what a form says of one player's units.
func (v *visit) army(player string) roster.Army {
	army := roster.Army{Player: player}
	for _, unit := range v.fields("units." + player) {
		switch key := player + "." + unit; v.field("fate." + key) {
		case fell:
			army.Units = append(army.Units, unit)
			army.Fell = append(army.Fell, roster.Fall{Unit: unit, By: v.field("by." + key)})
		case fought:
			army.Units = append(army.Units, unit)
		}
	}
	return army
}

// reportWithArmies stores a game of totals, with those of its armies that the form names.
func (v *visit) reportWithArmies(log campaign.Log, players []string) app.Answer {
	var armies []roster.Army
	for _, player := range players {
		if army := v.army(player); army.Units != nil {
			armies = append(armies, army)
		}
	}
	if armies == nil {
		return v.importGame(log, v.ticked("again"))
	}
	return ask(v, app.ReportAfterGame, roster.AfterGame{Import: v.importOf(log, v.ticked("again")), Armies: armies})
}

func fieldUnits(v *visit) error {
	return v.did(ask(v, app.FieldUnits, roster.Field{Game: v.game(), Army: v.army(v.player())}).Done)
}

// afterGame is what follows a result, in its order: who fought, the dice that are owed, and what can be bought.
type afterGame struct {
	Armies []armyFields
	Chores []shop
}

func (v *visit) afterGame(p tablePage) (after afterGame) {
	armies := ask(v, app.ShowArmies, app.OneGame{Game: p.Game.ID})
	after.Armies = fieldsFor(armies)
	for i, army := range after.Armies {
		after.Armies[i].Editable = p.Organises() || army.Player == p.Me.Name
	}
	for _, player := range p.Game.Players {
		if !p.Game.Confirmed || player.Guest || !p.Organises() && player.Name != p.Me.Name {
			continue
		}
		chores := v.shop(ask(v, app.ShowPlayer, app.OnePlayer{Player: player.Name}))
		if !slices.Contains(armies.Latest, player.Name) {
			chores.Owed = slices.DeleteFunc(chores.Owed, func(roll view.OwedRoll) bool { return roll.Game != p.Game.ID })
			chores.Wares = nil
		}
		unsaid := func(army armyFields) bool { return army.Player == player.Name && !army.Said && army.AsksWhoFell }
		if len(chores.Owed) > 0 || slices.ContainsFunc(after.Armies, unsaid) {
			chores.Wares = nil
		}
		chores.Named = player.Name != p.Me.Name
		after.Chores = append(after.Chores, chores)
	}
	return after
}
