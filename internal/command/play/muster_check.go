package play

import (
	"maps"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// checkMuster holds the line that was just recorded to the campaign's rules, so
// that a game which could never count is refused at its first wrong line.
func checkMuster(d *campaign.Draft, verb string) error {
	s, err := d.Season()
	if err != nil {
		return err
	}
	b := &d.Game.History.Board
	if b.StartedAt != 0 {
		f, err := placeGame(d, s)
		if err != nil {
			return err
		}
		for _, player := range b.Players() {
			// Its day, and so its round, may have been given after its units.
			if b.Played != "" {
				if err := checkArmySize(d, s, f, player); err != nil {
					return err
				}
			}
			reviewArmy(d, s, f, player)
		}
		return nil
	}
	f, err := fixtureOf(d, s, b.Scenario, b.Players(), false)
	if err == nil && verb == game.Stake && len(b.Seats) > 1 {
		warnOfStake(d, s, f)
	}
	if err != nil || verb != "unit" {
		return err
	}
	if err := checkReady(d, s, f, b.Pieces[len(b.Pieces)-1]); err != nil {
		return err
	}
	return checkArmySize(d, s, f, b.Pieces[len(b.Pieces)-1].Owner)
}

// checkOptions holds a game to the options that its stage sets.
func checkOptions(d *campaign.Draft, s *season.Season, f fixture) error {
	stage, b := s.StageOf(f.round), &d.Game.History.Board
	if stage.Options.Names() == nil {
		return nil
	}
	book, err := season.BookOf(d.After, d.Game)
	if err != nil {
		return err
	}
	options, err := stage.OptionsFor(book.Defaults)
	for _, name := range slices.Sorted(maps.Keys(options)) {
		if b.Options[name] != options[name] {
			return fault.New(fault.Impossible, "round %d is played with %s=%s, and this game has %s", f.round.Round, name, options[name], b.Options[name]).
				TryCommand("Write that on the scenario line, which is action 1. A game on other terms needs --friendly.").
				TryOnPage("Begin it with the round's choice. For a game on other terms, tick “A friendly game”.")
		}
	}
	return err
}

func checkArmySize(d *campaign.Draft, s *season.Season, f fixture, player events.PlayerID) error {
	if !s.StageOf(f.round).Army.Points.Given() {
		return nil
	}
	army, limit := state.Mustered(&d.Game.History.Board, player), termsOf(d, s, f, player).Army
	return season.CheckPoints(s.Campaign, s.Roster(player), player, "army", army, limit)
}

// reviewArmy warns of what an army should have, or should not. A result from paper lists none.
func reviewArmy(d *campaign.Draft, s *season.Season, f fixture, player events.PlayerID) {
	army, limit := state.Mustered(&d.Game.History.Board, player), &s.StageOf(f.round).Army
	if army == nil {
		return
	}
	r := s.Roster(player)
	for _, rule := range limit.Broken(army) {
		d.Warn("%s's army breaks the rule %q.", d.Name(player), rule)
	}
	var fielded, strangers, left []string
	for _, unit := range army {
		fielded = append(fielded, unit.ID)
		if _, known := r.Origin(unit.ID); !known && r.Units != nil {
			strangers = append(strangers, unit.ID)
		}
	}
	for _, unit := range s.Owner(player).Living(r.Units) {
		if limit.Whole && !r.Among(unit, fielded) {
			left = append(left, unit.ID)
		}
	}
	if strangers != nil {
		d.Warn("%s's roster does not have %s.", d.Name(player), names.Or(strangers))
	}
	if left != nil {
		d.Warn("The whole roster fights this battle, and %s has left out %s.", d.Name(player), names.And(left))
	}
}
