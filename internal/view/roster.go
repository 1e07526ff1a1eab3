package view

import (
	"cmp"
	"slices"

	"skald/events"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
	"skald/internal/unitline"
)

// Roster is a player's roster. A limit of 0 is none.
type Roster struct {
	Points    float64      `json:"points" doc:"Of the living units."`
	Limit     int          `json:"limit,omitempty"`
	ArmyLimit int          `json:"army_limit,omitempty"` // for the player's next game
	Units     []RosterUnit `json:"units"`
	Former    []RosterUnit `json:"former,omitempty" doc:"Those that fought, and are no longer on it."`
	Offers    []Upgrade    `json:"offers,omitempty"`
	Broken    []string     `json:"broken,omitempty"` // rules of composition
	Lines     string       `json:"lines"`            // to change and import again
	IDs       []string     `json:"ids" doc:"Those that a recruit cannot have."`
	Fixed     bool         `json:"fixed,omitempty" doc:"The player can change it only by offers."`
}

// RosterUnit is a unit of a roster, with what it has been through.
type RosterUnit struct {
	ID     string   `json:"id"`
	Name   string   `json:"name,omitempty"`
	Type   string   `json:"type,omitempty"`
	Models int      `json:"models"`
	Wounds int      `json:"wounds"`
	Cost   float64  `json:"cost"`
	Flags  []string `json:"flags,omitempty"`

	Status     string            `json:"status" enum:"ready,resting,dead"`
	Balances   map[string]int    `json:"balances"`
	Traits     []string          `json:"traits"`
	Items      []string          `json:"items,omitempty"`
	Owed       []string          `json:"owed" doc:"The tables that it has yet to roll on."`
	Conditions []string          `json:"conditions,omitempty" doc:"For the player's next game."`
	Meanings   map[string]string `json:"meanings,omitempty" doc:"What its traits and conditions do, where the campaign's file says."`

	Fought   []int    `json:"fought"`             // the round of each game
	Fatigued bool     `json:"fatigued"`           // it is among the conditions
	Upgrades []string `json:"upgrades,omitempty"` // the traits again
	Enemies  []string `json:"enemies,omitempty"`
}

// Title is what to call a unit.
func (u RosterUnit) Title() string { return cmp.Or(u.Name, plan.Capital(u.ID)) }

// Upgrade is an upgrade that a player can take now. Taking one uses up all of its kind.
type Upgrade struct {
	Kind    string   `json:"kind"`
	Upgrade string   `json:"upgrade"`
	Says    string   `json:"says,omitempty"`
	Units   []string `json:"units"` // that can have it
}

func viewRoster(o season.Owner, next int, terms settle.PlayerTerms) *Roster {
	r := o.Roster
	if r.Units == nil {
		return nil
	}
	allowing := func(limit *int) int {
		if limit == nil {
			return 0
		}
		return *limit + r.Allowed
	}
	units, owed, living := settle.UnitsOf(o.Season.Season, o.PlayerID, next), o.Owed(), o.Living(r.Units)
	v := &Roster{
		Points: float64(plan.Cost(living)) / plan.Hundredths, Limit: allowing(terms.Roster), ArmyLimit: allowing(terms.Army),
		Units: []RosterUnit{}, Offers: upgradesOffered(o), Broken: o.Plan.Roster.Broken(living), Fixed: o.RosterIsFixed(),
	}
	for _, unit := range r.Units {
		v.Units = append(v.Units, viewRosterUnit(o, unit, units.Of(unit.ID), owed))
		v.Lines = v.Lines + unitline.Write(unit) + "\n"
	}
	for _, unit := range slices.Concat(r.Units, r.Former) {
		v.IDs = append(v.IDs, unit.ID)
	}
	for _, unit := range r.Former {
		if now := units.Of(unit.ID); len(now.Battles) > 0 {
			v.Former = append(v.Former, viewRosterUnit(o, unit, now, nil))
		}
	}
	return v
}

func viewRosterUnit(o season.Owner, unit events.RosterUnit, now settle.Unit, owed []settle.Roll) RosterUnit {
	v := RosterUnit{
		ID: unit.ID, Name: unit.Name, Type: unit.Type, Models: unit.Models, Wounds: o.WithTraits(unit, now.Traits).Profile,
		Cost: float64(unit.Cost) / plan.Hundredths, Flags: unit.Flags,
		Status: now.Status, Balances: now.Balances, Traits: append([]string{}, now.Traits...), Items: now.Items, Upgrades: now.Traits,
		Owed: []string{}, Fought: []int{},
	}
	if !o.Finished {
		v.Conditions, v.Fatigued = now.Conditions, slices.Contains(now.Conditions, plan.FatiguedID)
	}
	v.Meanings = meanings(&o.Plan.Units, v)
	for _, battle := range now.Battles {
		v.Fought = append(v.Fought, battle.Round)
	}
	for _, roll := range owed {
		if state.SameUnit(roll.Holder.Unit, unit.ID) {
			v.Owed = append(v.Owed, roll.Table)
		}
	}
	for _, sworn := range o.Roster.Enemies {
		if state.SameUnit(sworn.Unit, unit.ID) {
			v.Enemies = append(v.Enemies, sworn.Enemy.Spell(o.PlayerName))
		}
	}
	return v
}

func meanings(rules *plan.UnitRules, unit RosterUnit) map[string]string {
	all := map[string]string{}
	for name, trait := range rules.Traits.All() {
		if trait.Says != "" && slices.Contains(unit.Traits, name) {
			all[name] = trait.Says
		}
	}
	for name, condition := range rules.Conditions.All() {
		if condition.Says != "" && slices.Contains(unit.Conditions, name) {
			all[name] = condition.Says
		}
	}
	return all
}

// upgradesOffered lists the offers for units of which a player chooses among a group.
func upgradesOffered(o season.Owner) (upgrades []Upgrade) {
	for id, offer := range o.Plan.Offers.All() {
		if offer.Group == "" || offer.For != plan.ForUnit || offer.Recruits || o.Roster.Units == nil {
			continue
		}
		open := Upgrade{Kind: offer.Group, Upgrade: offer.Name, Says: offer.Says}
		for _, quote := range o.Affordable(id) {
			unit, _ := o.Roster.Find(quote.Unit) // only listed units are quoted for
			open.Units = append(open.Units, unit.ID)
		}
		if open.Units != nil {
			upgrades = append(upgrades, open)
		}
	}
	return upgrades
}

func unfielded(o season.Owner) []events.GameID {
	if !o.Plan.AsksWhoFought() || len(o.Roster.Units) == 0 || o.Finished {
		return nil
	}
	return state.Remember(o.Season.Season, "unfielded", string(o.PlayerID), func() []events.GameID {
		return settle.Unfielded(o.Season.Season, o.PlayerID)
	})
}
