package campaign

import (
	"cmp"

	"skald/events"
)

// checkMuster holds the line that was just recorded to the campaign's rules, so
// that a game which could never count is refused at its first wrong line.
func (d *decider) checkMuster(verb string) error {
	s, err := d.season()
	if err != nil {
		return err
	}
	b := &d.game.history.Board
	if b.StartedAt != 0 {
		f, err := d.place(s)
		for _, player := range b.Players() {
			err = cmp.Or(err, d.reviewArmy(s, f, player))
		}
		return err
	}
	f, err := s.fixture(d.game, b.Scenario, b.Players(), false)
	if err != nil || verb != "unit" {
		return err
	}
	return d.checkArmySize(s, f, b.Pieces[len(b.Pieces)-1].Owner)
}

func (d *decider) checkArmySize(s *season, f fixture, player events.PlayerID) error {
	r, err := readRoster(d.archive, player)
	if err != nil {
		return err
	}
	return s.checkPoints(r, player, "army", mustered(&d.game.history.Board, player), s.stageOf(f.round).Army.Points)
}

// reviewArmy warns of what an army should have, or should not. A result from paper lists none.
func (d *decider) reviewArmy(s *season, f fixture, player events.PlayerID) error {
	army, limit := mustered(&d.game.history.Board, player), &s.stageOf(f.round).Army
	r, err := readRoster(d.archive, player)
	if err != nil || army == nil {
		return err
	}
	for _, rule := range limit.Broken(army) {
		d.warn("%s's army breaks the rule %q.", d.Name(player), rule)
	}
	var fielded, strangers, left []string
	for _, unit := range army {
		fielded = append(fielded, unit.ID)
		if _, known := r.Origin(unit.ID); !known && r.Units != nil {
			strangers = append(strangers, unit.ID)
		}
	}
	for _, unit := range r.Units {
		if limit.Whole && !r.Among(unit, fielded) {
			left = append(left, unit.ID)
		}
	}
	if strangers != nil {
		d.warn("%s's roster does not have %s.", d.Name(player), listed(strangers, "or"))
	}
	if left != nil {
		d.warn("The whole roster fights this battle, and %s has left out %s.", d.Name(player), listed(left, "and"))
	}
	return nil
}
