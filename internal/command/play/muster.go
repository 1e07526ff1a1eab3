package play

import (
	"maps"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
	"skald/internal/season"
	"skald/internal/state"
	"skald/internal/unitline"
)

// armyVerb picks units from a roster. The referee sees only the unit lines that it stands for.
const armyVerb = "army"

// enter records a line as someone wrote it, with what the campaign brings to a
// game: armies, roles, counters, and the game's table. It reports each action.
func enter(d *campaign.Draft, referee game.Referee, line battlelog.Line, recorded func(before board.Board, action board.Action)) error {
	lines, err := Complete(d, referee.Book.Defaults, &d.Game.History.Board, line)
	if err != nil {
		return err
	}
	if err := recordAll(d, referee, lines, recorded); err != nil || line.Verb != playerVerb {
		return err
	}
	return makeSides(d, referee)
}

func recordAll(d *campaign.Draft, referee game.Referee, lines []battlelog.Line, recorded func(board.Board, board.Action)) error {
	for _, line := range lines {
		before := d.Game.History.Board
		action, err := d.Record(referee, line)
		if err == nil && before.StartedAt == 0 && !casual(d) {
			err = checkMuster(d, line.Verb)
		}
		if err != nil {
			return err
		}
		recorded(before, action)
	}
	return nil
}

// Complete returns the lines that one line of a muster stands for.
func Complete(d *campaign.Draft, rules *scenario.Rules, b *board.Board, line battlelog.Line) (lines []battlelog.Line, err error) {
	switch line.Verb {
	case armyVerb:
		lines, err = pickArmy(d, rules, b, line)
	case game.Stake, game.Start:
		lines, err = completeStake(d, b, line)
	default:
		lines = []battlelog.Line{line}
	}
	if err != nil || b.StartedAt != 0 || casual(d) {
		return lines, err
	}
	for i := range lines {
		if lines[i], err = fillIn(d, rules, b, lines[i]); err != nil {
			return nil, err
		}
	}
	return lines, nil
}

func namesOwner(token battlelog.Token) bool { return subjectOf(token) == "for=" }

// musterer returns whose army a line adds to: the player that it names, or else the one listed last.
func musterer(d *campaign.Draft, b *board.Board, line battlelog.Line) (events.PlayerID, error) {
	if b.StartedAt != 0 || len(b.Seats) == 0 {
		return "", fault.New(fault.Impossible, "an army line belongs to no player here").
			Try("Put it below a player line, before the start.")
	}
	if i := slices.IndexFunc(line.Tokens, namesOwner); i >= 0 {
		_, name, _ := line.Tokens[i].Pair()
		if guest := d.Campaign.GuestCalled(name); guest != nil && b.Seat(guest.ID) != nil {
			return guest.ID, nil
		}
		return d.Campaign.FindPlayer(name)
	}
	return b.Seats[len(b.Seats)-1].Player, nil
}

func pickArmy(d *campaign.Draft, rules *scenario.Rules, b *board.Board, line battlelog.Line) (lines []battlelog.Line, err error) {
	player, err := musterer(d, b, line)
	if err != nil {
		return nil, err
	}
	var forWhom string
	if slices.ContainsFunc(line.Tokens, namesOwner) {
		forWhom, line.Tokens = " for="+battlelog.Quote(d.Name(player)), slices.DeleteFunc(slices.Clone(line.Tokens), namesOwner)
	}
	s, err := d.Season()
	if err != nil {
		return nil, err
	}
	r := s.Roster(player)
	if err := season.CheckHasRoster(d.Campaign, r, player); err != nil {
		return nil, err
	}
	army, err := s.Owner(player).PickArmy(line, unitsBefore(d, s, rules.ID, b, player), func(id string) bool {
		return rules.Reserves(names.Key(id)) || slices.ContainsFunc(b.Pieces, func(p *board.Piece) bool { return state.SameUnit(string(p.ID), id) })
	})
	if err != nil {
		return nil, err
	}
	for _, unit := range army {
		if unit.Type == "" && rules.Types != nil {
			return nil, fault.New(fault.Impossible, "%s's roster gives %s no type", d.Name(player), unit.ID).
				TryCommand(`Add one with "skald roster set PLAYER UNIT type=TYPE", from: %s.`, strings.Join(rules.Types, ", ")).
				TryOnPage("Give it one with “Change a unit”, on the player's page.")
		}
		line, err := battlelog.Parse(unitline.Write(knownTo(rules, unit)) + forWhom)
		if err != nil {
			return nil, err
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// knownTo leaves out the flags and keys that mean nothing in a scenario.
func knownTo(rules *scenario.Rules, unit events.RosterUnit) events.RosterUnit {
	unit.Flags = slices.DeleteFunc(slices.Clone(unit.Flags), func(flag string) bool { return rules.Flags.Get(flag) == nil })
	unit.Keys = maps.Clone(unit.Keys)
	maps.DeleteFunc(unit.Keys, func(key, _ string) bool { return rules.Keys.Get(key) == nil })
	return unit
}
