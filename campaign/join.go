package campaign

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/state"
)

// EnsureCreated lets the first thing that is recorded start a campaign.
func (d *Draft) EnsureCreated() error {
	if d.Campaign.Created() {
		return nil
	}
	return d.Emit(events.CampaignCreated{Name: string(d.Campaign.ID)})
}

// Join finds a player by name, or signs them up.
func (d *Draft) Join(name string) (events.PlayerID, error) {
	if player := d.Campaign.PlayerCalled(name); player != nil {
		return player.ID, nil
	}
	if err := d.Campaign.CheckNewName(name, ""); err != nil {
		return "", err
	}
	id := events.PlayerID(fmt.Sprintf("p%d", len(d.Campaign.Players)+1))
	return id, d.Emit(events.PlayerJoined{Player: id, Name: name})
}

// Enrol lets unknown players join a game until the first round is paired. After that a new name is more likely a slip.
func (d *Draft) Enrol(name string) (events.PlayerID, error) {
	if err := d.respell(name); err != nil {
		return "", err
	}
	if d.Campaign.Round == 0 {
		return d.JoinInPassing(name)
	}
	id, err := d.Campaign.FindPlayer(name)
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return "", refusal.TryCommand(`A newcomer joins with "skald player add".`).
			TryOnPage("The organiser can sign up a newcomer.")
	}
	return id, nil
}

// JoinInPassing is [Draft.Join] for a name in a game or a sheet, which may be a slip for one that was there before.
func (d *Draft) JoinInPassing(name string) (events.PlayerID, error) {
	known := d.Campaign.PlayerCalled(name) != nil
	id, err := d.Join(name)
	if known || err != nil {
		return id, err
	}
	earlier := d.Before.Players
	if i := slices.IndexFunc(earlier, func(p state.Player) bool { return !p.Dropped && slipFor(name, p.Name) }); i >= 0 {
		d.Warn("%s is a new player. Check that %s was not meant.", name, earlier[i].Name)
	}
	return id, nil
}

// slipFor reports whether two names are one letter apart. Initials and numbers differ so on purpose.
func slipFor(typed, name string) bool {
	const shortest = 4
	return utf8.RuneCountInString(name) >= shortest && !strings.ContainsFunc(typed+name, unicode.IsDigit) &&
		levenshtein.ComputeDistance(names.Key(typed), names.Key(name)) == 1
}
