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
	"skald/internal/plan"
	"skald/internal/rules/names"
)

// State is what a campaign holds beside its games. One that has not been
// created yet has only its ID.
type State struct {
	ID      events.CampaignID
	Name    string
	Plan    string   // the text of its file, if it has one
	Players []Player // in the order in which they joined
	// Organisers are the further ones who do not play.
	Organisers []string
	Games      int
	Round      int // the latest that was paired
	Finished   bool
	// Scenarios are the organiser's own, each with the hash of its rules.
	Scenarios map[string]events.Hash
}

// Player is a member of a campaign.
type Player struct {
	ID        events.PlayerID
	Name      string
	Team      string `json:",omitempty"`
	Dropped   bool   `json:",omitempty"`
	Organiser bool   `json:",omitempty"`
}

// Archive is what is known of a campaign's past. The read models provide it.
// It gains methods as Skald does, so embed one rather than implement it afresh.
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
	// Parts lists every player's part in every game, each game's together.
	Parts() ([]Part, error)
	// Sums adds up [SumsOfGame] and [SumOfEntry] over the campaign, with or without the figures for each opponent.
	Sums(byOpponent bool) ([]Sum, error)
	// Chronicle lists the events that [Topic] files under a topic, oldest first.
	Chronicle(topic string) ([]events.Event, error)
	// Rules returns pinned rules, or nil if the campaign has none with that hash.
	Rules(events.Hash) (*events.RulesPinned, error)
}

// Fold applies an event. Those of a game also go to [Game.Fold].
func (s *State) Fold(event events.Event) {
	switch e := event.Payload.(type) {
	case events.CampaignCreated:
		s.Name, s.Plan = e.Name, e.Plan
	case events.CampaignFinished:
		s.Finished = true
	case events.RoundPaired:
		s.Round = e.Round
	case events.RoundCancelled:
		s.Round = e.Round - 1
	case events.ScenarioAdded:
		added := map[string]events.Hash{}
		maps.Copy(added, s.Scenarios)
		added[e.Scenario], s.Scenarios = e.Rules, added
	case events.GameOpened:
		s.Games++
	default:
		s.foldPeople(e)
	}
}

// foldPeople never writes through a slice, since copies of a State share them.
func (s *State) foldPeople(payload events.Payload) {
	change := func(id events.PlayerID) *Player {
		s.Players = slices.Clone(s.Players)
		return s.player(id)
	}
	switch e := payload.(type) {
	case events.PlayerJoined:
		s.Players = append(slices.Clip(s.Players), Player{ID: e.Player, Name: e.Name, Organiser: s.unlist(e.Name)})
	case events.PlayerRenamed:
		change(e.Player).Name = e.Name
	case events.PlayerDropped:
		player := change(e.Player)
		player.Dropped, player.Team = true, ""
	case events.PlayerReturned:
		change(e.Player).Dropped = false
	case events.OrganiserAdded:
		if change(e.Player).Organiser = true; e.Name != "" {
			s.Organisers = append(slices.Clip(s.Organisers), e.Name)
		}
	case events.OrganiserRemoved:
		change(e.Player).Organiser = false
		s.unlist(e.Name)
	case events.TeamSet:
		for _, player := range s.Players {
			if slices.Contains(e.Players, player.ID) {
				change(player.ID).Team = e.Team
			} else if player.Team == e.Team {
				change(player.ID).Team = ""
			}
		}
	}
}

// unlist takes a name off the organisers who do not play, and reports whether it was one.
func (s *State) unlist(name string) bool {
	before := len(s.Organisers)
	s.Organisers = slices.DeleteFunc(slices.Clone(s.Organisers), func(other string) bool { return names.Key(other) == names.Key(name) })
	return len(s.Organisers) < before
}

// player returns a player, or for an unknown id one who is in no list.
func (s *State) player(id events.PlayerID) *Player {
	if i := slices.IndexFunc(s.Players, func(p Player) bool { return p.ID == id }); i >= 0 {
		return &s.Players[i]
	}
	return &Player{Name: string(id)}
}

// playerCalled finds a player by name, in any letter case, or returns nil.
func (s *State) playerCalled(name string) *Player {
	key := names.Key(name)
	if i := slices.IndexFunc(s.Players, func(p Player) bool { return names.Key(p.Name) == key }); i >= 0 {
		return &s.Players[i]
	}
	return nil
}

// PlayerName returns the name that a player has now.
func (s *State) PlayerName(id events.PlayerID) string { return s.player(id).Name }

// FindPlayer finds a player by name, in any letter case.
func (s *State) FindPlayer(name string) (events.PlayerID, error) {
	if player := s.playerCalled(name); player != nil {
		return player.ID, nil
	}
	known := make([]string, len(s.Players))
	for i, player := range s.Players {
		known[i] = player.Name
	}
	return "", names.Unknown("player", name, known)
}

// Actor returns who a name stands for, or nobody if it is not known. No name is the organiser who keeps the data.
func (s *State) Actor(name string) events.Actor {
	if name == "" {
		return events.Actor{Organiser: true}
	}
	if player := s.playerCalled(name); player != nil {
		return events.Actor{Player: player.ID, Organiser: player.Organiser}
	}
	listed, err := names.Find("organiser", name, s.Organisers)
	return events.Actor{Name: listed, Organiser: err == nil || names.Key(name) == "organiser"}
}

// organisers names all the further organisers.
func (s *State) organisers() []string {
	all := slices.Clone(s.Organisers)
	for _, player := range s.Players {
		if player.Organiser {
			all = append(all, player.Name)
		}
	}
	return all
}

// active lists the players who have not dropped out.
func (s *State) active() (ids []events.PlayerID) {
	for _, player := range s.Players {
		if !player.Dropped {
			ids = append(ids, player.ID)
		}
	}
	return ids
}

// currencies lists Glory, Loot and any that the campaign's file adds.
func (s *State) currencies() []string {
	p, err := plan.Pinned(s.Plan)
	if err != nil {
		p = &plan.Plan{} // every command about the season will say why
	}
	return p.AllCurrencies()
}

func (s *State) checkRunning() error {
	if s.Finished {
		return fault.New(fault.Impossible, "the campaign %s is finished", s.ID).
			TryCommand(`Begin the next with "skald campaign create ID --players-from %s". A game can still be --friendly.`, s.ID).TryOnPage("The organiser can begin another. For a game meanwhile, tick “A friendly game”.")
	}
	return nil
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
		TryCommand("Use up to 40 plain letters, digits and hyphens, such as %s; --name takes any title.", example)
}
