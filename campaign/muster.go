package campaign

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/campaign/internal/roster"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
)

const (
	// armyVerb picks units from a roster. The referee sees only the unit lines that it stands for.
	armyVerb = "army"
	// fatiguedFlag marks a tired unit, in scenarios that know it.
	fatiguedFlag = "fatigued"
)

// enter records a line as someone wrote it, with what the campaign brings to a
// game: armies, roles, counters, and the game's table. It reports each action.
func (d *decider) enter(referee game.Referee, line battlelog.Line, recorded func(before board.Board, action board.Action)) error {
	lines, err := d.complete(referee.Book.Defaults, &d.game.history.Board, line)
	if err != nil {
		return err
	}
	for _, line := range lines {
		before := d.game.history.Board
		action, err := d.record(referee, line)
		if err == nil && before.StartedAt == 0 && !d.casual() {
			err = d.checkMuster(line.Verb)
		}
		if err != nil {
			return err
		}
		recorded(before, action)
	}
	return nil
}

// complete returns the lines that one line of a muster stands for.
func (d *decider) complete(rules *scenario.Rules, b *board.Board, line battlelog.Line) (lines []battlelog.Line, err error) {
	if lines = []battlelog.Line{line}; line.Verb == armyVerb {
		lines, err = d.pickArmy(rules, b, line)
	}
	for i := 0; i < len(lines) && err == nil && b.StartedAt == 0 && !d.casual(); i++ {
		lines[i], err = d.fillIn(rules, b, lines[i])
	}
	return lines, err
}

func namesOwner(token battlelog.Token) bool { return subjectOf(token) == "for=" }

// musterer returns whose army a line adds to: the player that it names, or else the one listed last.
func (d *decider) musterer(b *board.Board, line battlelog.Line) (events.PlayerID, error) {
	if b.StartedAt != 0 || len(b.Seats) == 0 {
		return "", fault.New(fault.Impossible, "an army line belongs to no player here").Try("Put it below a player line, before the start.")
	}
	if i := slices.IndexFunc(line.Tokens, namesOwner); i >= 0 {
		_, name, _ := line.Tokens[i].Pair()
		return d.state.FindPlayer(name)
	}
	return b.Seats[len(b.Seats)-1].Player, nil
}

func (d *decider) pickArmy(rules *scenario.Rules, b *board.Board, line battlelog.Line) (lines []battlelog.Line, err error) {
	player, err := d.musterer(b, line)
	if err != nil {
		return nil, err
	}
	var forWhom string
	if slices.ContainsFunc(line.Tokens, namesOwner) {
		forWhom, line.Tokens = " for="+battlelog.Quote(d.Name(player)), slices.DeleteFunc(slices.Clone(line.Tokens), namesOwner)
	}
	p, errPlan := plan.Pinned(d.state.Plan)
	r, err := readRoster(d.archive, player)
	if err := cmp.Or(errPlan, err, d.state.checkHasRoster(r, player)); err != nil {
		return nil, err
	}
	army, err := r.Pick(line, p.Offers(len(p.Stages)), func(id string) bool {
		return rules.Reserves(names.Key(id)) || slices.ContainsFunc(b.Pieces, func(p *board.Piece) bool { return roster.Same(string(p.ID), id) })
	})
	for i := 0; i < len(army) && err == nil; i++ {
		if army[i].Type == "" && rules.Types != nil {
			return nil, fault.New(fault.Impossible, "%s's roster gives %s no type", d.Name(player), army[i].ID).
				TryCommand(`Add one with "skald roster set PLAYER UNIT type=TYPE", from: %s.`, strings.Join(rules.Types, ", ")).TryOnPage("Give it one with “Change a unit”, on the player's page.")
		}
		line, err = battlelog.Parse(roster.Line(knownTo(rules, army[i])) + forWhom)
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
func (d *decider) fillIn(rules *scenario.Rules, b *board.Board, line battlelog.Line) (battlelog.Line, error) {
	s, err := d.season()
	i := slices.IndexFunc(line.Tokens, func(token battlelog.Token) bool { _, _, isPair := token.Pair(); return !isPair })
	if err != nil || i < 0 {
		return line, err
	}
	var words []string
	switch subject := strings.TrimSpace(line.Tokens[i].Text); line.Verb {
	case game.Scenario:
		words, err = d.wordsForScenario(s, rules)
	case "player":
		words = d.wordsForPlayer(s, rules, b, subject)
	case "unit":
		// If it is nobody's, the referee will say so.
		if player, unowned := d.musterer(b, line); unowned == nil && s.plan.Fatigue.After > 0 {
			words, err = d.wordsForUnit(s, rules, player, subject)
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
func (d *decider) wordsForScenario(s *season, rules *scenario.Rules) (words []string, err error) {
	f, _ := s.fixture(d.game, rules.ID, nil, false)
	options, err := s.stageOf(f.round).OptionsFor(rules)
	for _, name := range slices.Sorted(maps.Keys(options)) {
		words = append(words, name+"="+options[name])
	}
	return words, err
}

func (d *decider) wordsForPlayer(s *season, rules *scenario.Rules, b *board.Board, name string) (words []string) {
	player := s.playerCalled(name)
	if player == nil {
		return nil
	}
	// If it has no fixture, checkMuster says why, once the referee has had its say.
	f, _ := s.fixture(d.game, rules.ID, append(b.Players(), player.ID), false)
	for _, seat := range f.table.seats {
		if seat.Player == player.ID && seat.Role != "" && rules.Seats.Roles != nil {
			words = append(words, "role="+battlelog.Quote(seat.Role))
		}
		if seat.Player == player.ID && seat.Team != "" && rules.Seats.Teams {
			words = append(words, "team="+battlelog.Quote(seat.Team))
		}
	}
	counters := s.counters(player.ID, s.numberOf(f))
	for _, name := range slices.Sorted(maps.Keys(counters)) {
		if counter := rules.Counters.Get(name); counter != nil && counter.Opening && counters[name] > 0 {
			words = append(words, name+"="+strconv.Itoa(counters[name]))
		}
	}
	return words
}

func (s *season) numberOf(f fixture) int {
	if f.round == nil {
		return len(s.rounds) + 1
	}
	return f.round.Round
}

// counters returns what a player begins a round's game with, for their defeats before it.
func (s *season) counters(player events.PlayerID, round int) map[string]int {
	counters := map[string]int{}
	for name, values := range s.plan.Losses.All() {
		counters[name] = (*values)[min(s.records(round-1).of(player, lossesFigure), len(*values)-1)]
	}
	return counters
}

func (d *decider) wordsForUnit(s *season, rules *scenario.Rules, player events.PlayerID, id string) ([]string, error) {
	r, err := readRoster(d.archive, player)
	f, _ := s.fixture(d.game, rules.ID, d.game.history.Board.Players(), false) // checkMuster has passed the player's line
	if unit, known := r.Origin(id); err != nil || !known || !s.fatigued(r, player, unit, s.numberOf(f)) {
		return nil, err
	}
	d.warn("%s", strings.TrimSpace(d.Name(player)+"'s "+id+" is fatigued. "+s.plan.Fatigue.Says))
	if rules.Flags.Get(fatiguedFlag) == nil {
		return nil, nil
	}
	return []string{fatiguedFlag}, nil
}
