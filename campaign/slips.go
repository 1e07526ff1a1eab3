package campaign

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"skald/events"
	"skald/internal/rules/names"
)

// joinInPassing is join for a name in a game or a sheet, which may be a slip for one that was there before.
func (d *decider) joinInPassing(name string) (events.PlayerID, error) {
	known := d.state.playerCalled(name) != nil
	id, err := d.join(name)
	if known || err != nil {
		return id, err
	}
	earlier := d.archive.State().Players
	if i := slices.IndexFunc(earlier, func(p Player) bool { return !p.Dropped && slipFor(name, p.Name) }); i >= 0 {
		d.warn("%s is a new player. Check that %s was not meant.", name, earlier[i].Name)
	}
	return id, nil
}

// slipFor reports whether two names are one letter apart. Initials and numbers differ so on purpose.
func slipFor(typed, name string) bool {
	const shortest = 4
	return utf8.RuneCountInString(name) >= shortest && !strings.ContainsFunc(typed+name, unicode.IsDigit) &&
		levenshtein.ComputeDistance(names.Key(typed), names.Key(name)) == 1
}

// warnOfStrays offers the cure for players who have lost their seat in the command's game, and have nothing else.
func (d *decider) warnOfStrays(unseated []events.PlayerID) error {
	if len(unseated) == 0 || d.state.Round != 0 { // once there are rounds, nobody joins by a slip
		return nil
	}
	s, err := d.season()
	if err != nil {
		return err
	}
	busy := s.records(everyRound).players()
	for id, parts := range s.games {
		for _, part := range parts {
			busy[part.Player] = busy[part.Player] || id != d.Game && !part.Void
		}
	}
	for _, id := range unseated {
		if player := s.player(id); !busy[id] && !player.Dropped {
			d.warn(`%s has no game now. If the name was a slip, "skald player drop" takes it out of the standings.`, player.Name)
		}
	}
	return nil
}
