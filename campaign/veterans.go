package campaign

import (
	"cmp"
	"slices"
	"strings"

	"skald/campaign/internal/roster"
	"skald/events"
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

// fought lists the rounds of the games in which a unit has fought, in order.
func (s *season) fought(r *roster.Roster, player events.PlayerID, unit events.RosterUnit) (rounds []int) {
	for _, parts := range s.games {
		for _, part := range parts {
			if part.Player == player && !part.Void && r.Among(unit, part.Units) {
				rounds = append(rounds, part.Round)
			}
		}
	}
	slices.Sort(rounds)
	return rounds
}

// fatigued reports whether a unit would be tired in a round.
func (s *season) fatigued(r *roster.Roster, player events.PlayerID, unit events.RosterUnit, round int) bool {
	rule, fought := s.plan.Fatigue, s.fought(r, player, unit)
	for before := round - rule.After; before < round; before++ {
		if before < 1 || !slices.Contains(fought, before) {
			return false
		}
	}
	return rule.After > 0 && rule.Of.Has(unit)
}

func (c UpgradeUnit) decide(d *decider) error {
	o, err := d.owner(c.Player)
	if err != nil {
		return err
	}
	unit, err := o.unit(c.Unit)
	if err != nil {
		return err
	}
	var known []string
	var refusal error
	for i, offer := range o.plan.Offers(len(o.plan.Stages)) {
		for _, choice := range offer.Choices {
			if known = append(known, choice.Name); names.Key(strings.ReplaceAll(c.Upgrade, "-", " ")) != names.Key(strings.ReplaceAll(choice.Name, "-", " ")) {
				continue
			}
			if i >= len(o.plan.Offers(o.stagesOver())) {
				refusal = cmp.Or(refusal, error(fault.New(fault.Impossible, "%s is not on offer yet", choice.Name).TryCommand(`"skald campaign show" will say when it is.`).TryOnPage("It will appear on the player's page when it is.")))
			} else if refusal = o.checkUpgrade(unit, offer, choice); refusal == nil {
				return d.emit(events.UnitUpgraded{Player: o.id, Unit: unit.ID, Offer: offer.Name, Upgrade: choice.Name})
			}
		}
	}
	return cmp.Or(refusal, error(names.Unknown("upgrade", c.Upgrade, known)))
}

func (o owner) checkUpgrade(unit events.RosterUnit, offer plan.Offer, choice plan.Upgrade) error {
	const cure = `"skald roster show" lists what is on offer.`
	for _, gained := range o.roster.Upgrades {
		if gained.Offer == offer.Name {
			return fault.New(fault.Duplicate, "%s has had their %s upgrade: %s for %s", o.PlayerName(o.id), offer.Name, gained.Upgrade, gained.Unit).TryCommand(cure).TryOnPage("The player's page lists what is on offer.")
		}
	}
	if !offer.Of.Has(unit) || !choice.Of.Has(unit) {
		return fault.New(fault.Impossible, "%s is not for a unit like %s", choice.Name, unit.ID).TryCommand(cure).TryOnPage("The player's page lists what is on offer.")
	}
	if games := len(o.fought(o.roster, o.id, unit)); games < offer.Fought {
		return fault.New(fault.Impossible, "%s has fought in %s, and %s takes %d", unit.ID, counted(games, "game"), choice.Name, offer.Fought).
			Try("A game counts if its log lists the unit.")
	}
	return nil
}

func (c SwearEnemy) decide(d *decider) error {
	o, err := d.owner(c.Player)
	if err != nil {
		return err
	}
	unit, err := o.unit(c.Unit)
	enemy, errEnemy := d.readEnemy(strings.TrimSpace(c.Enemy))
	if err := cmp.Or(err, errEnemy); err != nil {
		return err
	}
	sworn := events.EnemySworn{Player: o.id, Unit: unit.ID, Enemy: enemy}
	switch {
	case !(plan.Units{{Flags: []string{"leader", "character", "warcaster"}}}).Has(unit):
		return fault.New(fault.Impossible, "%s is no character", unit.ID).Try("Only a unit flagged leader or character has sworn enemies.")
	case slices.Contains(o.roster.Enemies, sworn):
		return fault.New(fault.Duplicate, "%s has sworn that already", unit.ID).Try("There is nothing more to do.")
	}
	return d.emit(sworn)
}

func (d *decider) readEnemy(words string) (events.Text, error) {
	if err := names.Check("an enemy", words, 2*names.Longest+1); err != nil {
		return "", err
	}
	colon := strings.LastIndex(words, ":")
	rival := d.state.playerCalled(words[:max(colon, 0)])
	if rival == nil {
		return events.Literal(words), nil
	}
	r, err := readRoster(d.archive, rival.ID)
	name := words[colon+1:]
	if err == nil && r.Units != nil {
		var unit events.RosterUnit
		unit, err = r.Find(name)
		name = cmp.Or(unit.Name, unit.ID)
	}
	return rival.ID.Text() + "'s " + events.Literal(name), err
}
