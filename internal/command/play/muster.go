package play

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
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

const (
	// armyVerb picks units from a roster. The referee sees only the unit lines that it stands for.
	armyVerb = "army"
)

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
	if lines = []battlelog.Line{line}; line.Verb == armyVerb {
		lines, err = pickArmy(d, rules, b, line)
	} else if line.Verb == game.Stake || line.Verb == game.Start {
		lines, err = completeStake(d, b, line)
	}
	for i := 0; i < len(lines) && err == nil && b.StartedAt == 0 && !casual(d); i++ {
		lines[i], err = fillIn(d, rules, b, lines[i])
	}
	return lines, err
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
	for i := 0; i < len(army) && err == nil; i++ {
		if army[i].Type == "" && rules.Types != nil {
			return nil, fault.New(fault.Impossible, "%s's roster gives %s no type", d.Name(player), army[i].ID).
				TryCommand(`Add one with "skald roster set PLAYER UNIT type=TYPE", from: %s.`, strings.Join(rules.Types, ", ")).
				TryOnPage("Give it one with “Change a unit”, on the player's page.")
		}
		line, err = battlelog.Parse(unitline.Write(knownTo(rules, army[i])) + forWhom)
		lines = append(lines, line)
	}
	return lines, err
}

// knownTo leaves out the flags and keys that mean nothing in a scenario.
func knownTo(rules *scenario.Rules, unit events.RosterUnit) events.RosterUnit {
	unit.Flags = slices.DeleteFunc(slices.Clone(unit.Flags), func(flag string) bool { return rules.Flags.Get(flag) == nil })
	unit.Keys = maps.Clone(unit.Keys)
	maps.DeleteFunc(unit.Keys, func(key, _ string) bool { return rules.Keys.Get(key) == nil })
	return unit
}

// fillIn adds to a scenario, player or unit line what the campaign knows, and the line does not say.
func fillIn(d *campaign.Draft, rules *scenario.Rules, b *board.Board, line battlelog.Line) (battlelog.Line, error) {
	s, err := d.Season()
	i := slices.IndexFunc(line.Tokens, func(token battlelog.Token) bool { _, _, isPair := token.Pair(); return !isPair })
	if err != nil || i < 0 {
		return line, err
	}
	var words []string
	switch subject := strings.TrimSpace(line.Tokens[i].Text); line.Verb {
	case game.Scenario:
		words, err = wordsForScenario(d, s, rules)
	case "player":
		words = wordsForPlayer(d, s, rules, b, subject)
	case "unit":
		// If it is nobody's, the referee will say so.
		if player, unowned := musterer(d, b, line); unowned == nil && s.Plan.Units.Conditions.Names() != nil {
			words = wordsForUnit(d, s, rules, b, player, subject)
		}
	}
	more, errWords := battlelog.Parse(line.Verb + " " + strings.Join(words, " "))
	for _, token := range more.Tokens {
		if !slices.ContainsFunc(line.Tokens, func(given battlelog.Token) bool { return subjectOf(given) == subjectOf(token) }) {
			line.Tokens = append(slices.Clip(line.Tokens), token)
		}
	}
	return line, cmp.Or(err, errWords)
}

func subjectOf(token battlelog.Token) string {
	if key, _, isPair := token.Pair(); isPair {
		return key + "="
	}
	return names.Key(token.Text)
}

// wordsForScenario comes before the players are known, so it goes by the latest round that fits. checkOptions has the last word.
func wordsForScenario(d *campaign.Draft, s *season.Season, rules *scenario.Rules) (words []string, err error) {
	f, _ := fixtureOf(d, s, rules.ID, nil, false)
	options, err := s.StageOf(f.round).OptionsFor(rules)
	for _, name := range slices.Sorted(maps.Keys(options)) {
		words = append(words, name+"="+options[name])
	}
	return words, err
}

func wordsForPlayer(d *campaign.Draft, s *season.Season, rules *scenario.Rules, b *board.Board, name string) (words []string) {
	player := s.PlayerCalled(name)
	if player == nil {
		return nil
	}
	// If it has no fixture, checkMuster says why, once the referee has had its say.
	f, _ := fixtureOf(d, s, rules.ID, append(b.Players(), player.ID), false)
	for _, seat := range f.table.Seats {
		if seat.Player == player.ID && seat.Role != "" && rules.Seats.Roles != nil {
			words = append(words, "role="+battlelog.Quote(seat.Role))
		}
		if seat.Player == player.ID && seat.Team != "" && rules.Seats.Teams {
			words = append(words, "team="+battlelog.Quote(seat.Team))
		}
	}
	if s.StageOf(f.round).Counters.Names() == nil {
		return words
	}
	opening := termsOf(d, s, f, player.ID).Counters
	for _, counter := range game.Counters(rules, b) {
		if counter.Opening && opening[counter.Name] > 0 {
			words = append(words, counter.Name+"="+strconv.Itoa(min(opening[counter.Name], battlelog.Largest)))
		}
	}
	return words
}
