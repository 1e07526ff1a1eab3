// Package campaign is the heart of Skald: it decides what a command leads to,
// folds events into state, and shows that state as the documented JSON. It does
// no I/O of its own, reads no clock, and is handed its dice.
package campaign

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// State is what a campaign holds beside its games. One that has not been
// created yet has only its ID.
type State struct {
	ID      events.CampaignID
	Name    string
	Players []Player // in the order in which they joined
	Games   int
	// Scenarios are the organiser's own, each with the hash of its rules.
	Scenarios map[string]events.Hash
}

// Player is a member of a campaign.
type Player struct {
	ID   events.PlayerID
	Name string
}

// Archive is what is known of a campaign's past. The read models provide it.
type Archive interface {
	State() State
	// Game returns a game that the caller may fold further, or nil if there is none.
	Game(id events.GameID) (*Game, error)
	// Unconfirmed lists the games that are not confirmed, oldest first.
	Unconfirmed() ([]events.GameID, error)
	// Alike returns the first game of the same round with the same Import or
	// Digest, and the first with the same Totals. An empty key matches nothing.
	Alike(Listing) (sameActions, sameTotals events.GameID, err error)
	// Balance adds up a player's entries in a currency.
	Balance(player events.PlayerID, currency string) (int, error)
	// Posted lists a player's entries, or with "" everyone's, oldest first.
	Posted(player events.PlayerID) ([]events.LedgerPosted, error)
	// Rules returns pinned rules, or nil if the campaign has none with that hash.
	Rules(events.Hash) (*events.RulesPinned, error)
}

// Fold applies an event. Those of a game also go to [Game.Fold].
func (s *State) Fold(event events.Event) {
	switch e := event.Payload.(type) {
	case events.CampaignCreated:
		s.Name = e.Name
	case events.PlayerJoined:
		s.Players = append(slices.Clip(s.Players), Player{ID: e.Player, Name: e.Name})
	case events.ScenarioAdded:
		added := map[string]events.Hash{}
		maps.Copy(added, s.Scenarios)
		added[e.Scenario], s.Scenarios = e.Rules, added
	case events.GameOpened:
		s.Games++
	}
}

// PlayerName returns the name that a player has now.
func (s *State) PlayerName(id events.PlayerID) string {
	for _, player := range s.Players {
		if player.ID == id {
			return player.Name
		}
	}
	return string(id)
}

// FindPlayer finds a player by name, in any letter case.
func (s *State) FindPlayer(name string) (events.PlayerID, error) {
	known, key := make([]string, len(s.Players)), names.Key(name)
	for i, player := range s.Players {
		if known[i] = player.Name; names.Key(player.Name) == key {
			return player.ID, nil
		}
	}
	return "", names.Unknown("player", name, known)
}

func (s *State) created() bool { return s.Name != "" }

var (
	campaignID = regexp.MustCompile(`^[a-z0-9][a-z0-9_-]{0,39}$`)
	notInID    = regexp.MustCompile(`[^a-z0-9_]+`)
)

// ParseID reads a campaign's id, in any letter case.
func ParseID(word string) (events.CampaignID, error) {
	id := strings.ToLower(word)
	if campaignID.MatchString(id) {
		return events.CampaignID(id), nil
	}
	example := strings.Trim(notInID.ReplaceAllString(id, "-"), "-")
	if !campaignID.MatchString(example) {
		example = "winter-league"
	}
	return "", fault.New(fault.Malformed, "%s will not do for a campaign's id", fault.Quote(word)).
		Try("Use up to 40 plain letters, digits and hyphens, such as %s; --name takes any title.", example)
}
