package roster

import (
	"reflect"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/ledger"
	"skald/internal/fault"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
	"skald/internal/state"
)

// Remove dismisses a unit. Its history stays.
type Remove struct {
	Player string `json:"player"`
	Unit   string `json:"unit"`
}

// Decide implements [campaign.Command].
func (c Remove) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	gone, err := ownUnit(o, c.Unit)
	if err != nil {
		return err
	}
	if o.Plan.Units.Fixed {
		if err := d.Campaign.CheckRunning(); err != nil {
			return err
		}
	}
	left := slices.DeleteFunc(slices.Clone(o.Roster.Units), func(unit events.RosterUnit) bool { return unit.ID == gone.ID })
	return d.Emit(events.RosterStored{Player: o.PlayerID, Units: left}, dismissal(o, gone))
}

func dismissal(o season.Owner, unit events.RosterUnit) events.LedgerPosted {
	return ledger.Mark(o.PlayerID, unit.ID, scoreboard.Dismissed, "Taken off the roster")
}

// checkNotFixed lets a player whose roster is fixed do no more than rename units, and leave some out.
func checkNotFixed(d *campaign.Draft, o season.Owner, units []events.RosterUnit) error {
	if !o.RosterIsFixed() || d.Actor().Organiser {
		return nil
	}
	for _, unit := range units {
		old, _ := o.Roster.Find(unit.ID)
		if !sameSheet(old, unit) {
			return fault.New(fault.Forbidden, "%s has played, so %s cannot be added or changed for nothing", d.Name(o.PlayerID), unit.ID).
				TryCommand(`"skald offer list" shows what can be bought. An organiser can mend a slip.`).
				TryOnPage("The player's page shows what can be bought. An organiser can mend a slip.")
		}
	}
	return nil
}

func sameSheet(a, b events.RosterUnit) bool {
	same := state.SameUnit(a.ID, b.ID)
	a.ID, a.Name = b.ID, b.Name
	if len(a.Flags)+len(b.Flags) == 0 {
		a.Flags = b.Flags
	}
	return same && reflect.DeepEqual(a, b)
}
