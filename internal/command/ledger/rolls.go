package ledger

import (
	"cmp"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/settle"
)

// RollOwed settles the oldest roll on a table that a player, or a unit of theirs, owes.
type RollOwed struct {
	Player string `json:"player"`
	For    string `json:"for,omitempty" doc:"The unit or the land, unless the roll is the player's own."`
	Table  string `json:"table"`
	Faces  []int  `json:"faces,omitempty" doc:"The dice as they fell. Without them, Skald rolls."`
	Roll   string `json:"roll,omitempty" doc:"The id of one owed roll, so that no other is made in its place."`
}

// Decide implements [campaign.Command].
func (c RollOwed) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	owed := o.Owed()
	i := slices.IndexFunc(owed, func(roll settle.Roll) bool {
		target := cmp.Or(roll.Holder.Unit, roll.For)
		return names.Key(target) == names.Key(c.For) && roll.Table == names.Key(c.Table) && (c.Roll == "" || c.Roll == roll.Label())
	})
	if i >= 0 {
		_, err := makeRoll(d, owed[i], c.Faces)
		return err
	}
	if tables := o.Plan.Tables.Names(); tables != nil && !slices.Contains(tables, names.Key(c.Table)) {
		return names.Unknown("table", c.Table, tables)
	}
	who := strings.TrimSuffix(d.Name(o.PlayerID)+"'s "+c.For, "'s ")
	return fault.New(fault.Impossible, "%s owes no such roll on %s", who, fault.Quote(c.Table)).
		TryCommand(`"skald roster show" lists the rolls that are owed. A game calls for them once it is confirmed.`).
		TryOnPage("It may have been made already. The player's page lists the rolls that are owed.")
}

func makeRoll(d *campaign.Draft, owed settle.Roll, typed []int) (told string, err error) {
	faces, err := owed.Rules.Roll(typed, d.Request.Roll)
	if err != nil {
		return "", err
	}
	return owed.Rules.Tell(faces), d.Emit(events.TableRolled{
		Player: owed.Holder.Player, Unit: owed.Holder.Unit, For: owed.For, Table: owed.Table, Cause: owed.Cause, Number: owed.Number,
		Faces: faces, Tracker: len(typed) == 0, Result: owed.Rules.Result(faces).Name,
	})
}
