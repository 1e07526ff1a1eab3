package roster

import (
	"cmp"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/ledger"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
)

// UpgradeUnit gives a roster's unit an upgrade that the campaign offers.
type UpgradeUnit struct {
	Player  string `json:"player"`
	Unit    string `json:"unit"`
	Upgrade string `json:"upgrade"`
}

// SwearEnemy notes a sworn enemy of a roster's character.
type SwearEnemy struct {
	Player string `json:"player"`
	Unit   string `json:"unit"`
	Enemy  string `json:"enemy" doc:"A description, or PLAYER:UNIT for a unit of another roster."`
}

// Decide implements [campaign.Command].
func (c UpgradeUnit) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	unit, err := ownUnit(o, c.Unit)
	if err != nil {
		return err
	}
	spelt := func(name string) string { return names.Key(strings.ReplaceAll(name, "-", " ")) }
	var known []string
	var refusal error
	for id, offer := range o.Plan.Offers.All() {
		if offer.For != plan.ForUnit || offer.Recruits {
			continue
		}
		known = append(known, offer.Name)
		if spelt(offer.Name) != spelt(c.Upgrade) {
			continue
		}
		// Two groups may each have a choice of that name.
		take := ledger.TakeOffer{Player: c.Player, Offer: id, For: unit.ID}
		if refusal = take.Decide(d.Trial()); refusal == nil {
			return take.Decide(d)
		}
	}
	if refusal != nil {
		return refusal
	}
	return names.Unknown("upgrade", c.Upgrade, known)
}

// Decide implements [campaign.Command].
func (c SwearEnemy) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	unit, err := ownUnit(o, c.Unit)
	if err != nil {
		return err
	}
	enemy, err := readEnemy(d, strings.TrimSpace(c.Enemy))
	if err != nil {
		return err
	}
	sworn := events.EnemySworn{Player: o.PlayerID, Unit: unit.ID, Enemy: enemy}
	switch {
	case !(plan.Units{{Flags: []string{"leader", "character", "warcaster"}}}).Has(unit):
		return fault.New(fault.Impossible, "%s is no character", unit.ID).
			Try("Only a unit flagged leader or character has sworn enemies.")
	case slices.Contains(o.Roster.Enemies, sworn):
		return fault.New(fault.Duplicate, "%s has sworn that already", unit.ID).Try("There is nothing more to do.")
	}
	return d.Emit(sworn)
}

func readEnemy(d *campaign.Draft, words string) (events.Text, error) {
	if err := names.Check("an enemy", words, 2*names.Longest+1); err != nil {
		return "", err
	}
	colon := strings.LastIndex(words, ":")
	rival := d.Campaign.PlayerCalled(words[:max(colon, 0)])
	if rival == nil {
		return events.Literal(words), nil
	}
	s, err := d.Season()
	if err != nil {
		return "", err
	}
	name := words[colon+1:]
	if r := s.Roster(rival.ID); r.Units != nil {
		var unit events.RosterUnit
		unit, err = r.Find(name)
		name = cmp.Or(unit.Name, unit.ID)
	}
	return rival.ID.Text() + "'s " + events.Literal(name), err
}
