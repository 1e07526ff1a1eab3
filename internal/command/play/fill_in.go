package play

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"skald/campaign"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/rules/scenario"
	"skald/internal/season"
)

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
		if words, err = wordsForScenario(d, s, rules); err != nil {
			return line, err
		}
	case playerVerb:
		words = wordsForPlayer(d, s, rules, b, subject)
	case "unit":
		// If it is nobody's, the referee will say so.
		if player, unowned := musterer(d, b, line); unowned == nil && s.Plan.Units.Conditions.Names() != nil {
			words = wordsForUnit(d, s, rules, b, player, subject)
		}
	}
	more, err := battlelog.Parse(line.Verb + " " + strings.Join(words, " "))
	for _, token := range more.Tokens {
		if !slices.ContainsFunc(line.Tokens, func(given battlelog.Token) bool { return subjectOf(given) == subjectOf(token) }) {
			line.Tokens = append(slices.Clip(line.Tokens), token)
		}
	}
	return line, err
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
