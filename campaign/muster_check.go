package campaign

import (
	"cmp"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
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

// checkOptions holds a game to the options that its stage sets.
func (d *decider) checkOptions(s *season, f fixture) error {
	stage, b := s.stageOf(f.round), &d.game.history.Board
	if stage.Options.Names() == nil {
		return nil
	}
	rules, err := d.rulesInPlay()
	if err != nil {
		return err
	}
	options, err := stage.OptionsFor(rules)
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if b.Options[name] != options[name] {
			return fault.New(fault.Impossible, "round %d is played with %s=%s, and this game has %s", f.round.Round, name, options[name], b.Options[name]).
				TryCommand("Write that on the scenario line, which is action 1. A game on other terms needs --friendly.").TryOnPage("Begin it with the round's choice. For a game on other terms, tick “A friendly game”.")
		}
	}
	return err
}

// rulesInPlay returns the rules of the command's game, which the command itself may have pinned.
func (d *decider) rulesInPlay() (*scenario.Rules, error) {
	pinned, err := pinnedRules(d.archive, d.game.Opened.Rules)
	for _, payload := range d.Events {
		if fresh, ok := payload.(events.RulesPinned); ok && fresh.Hash() == d.game.Opened.Rules {
			pinned, err = fresh, nil
		}
	}
	if err != nil {
		return nil, err
	}
	book, err := openBook(pinned)
	if err != nil {
		return nil, err
	}
	return book.Defaults, nil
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
		d.warn("%s's roster does not have %s.", d.Name(player), names.Or(strangers))
	}
	if left != nil {
		d.warn("The whole roster fights this battle, and %s has left out %s.", d.Name(player), names.And(left))
	}
	return nil
}
