package state

import (
	"slices"
	"strconv"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// FindActive finds players who have not dropped out, each once.
func (s *Campaign) FindActive(words []string) (ids []events.PlayerID, err error) {
	for _, word := range words {
		id, err := s.FindPlayer(strings.TrimSpace(word))
		switch {
		case err != nil:
			return nil, err
		case s.Player(id).Dropped:
			return nil, ErrDropped(s.PlayerName(id))
		case slices.Contains(ids, id):
			return nil, fault.New(fault.Duplicate, "%s is named twice", s.PlayerName(id)).
				Try("A player has one place, and cannot play themselves.")
		}
		ids = append(ids, id)
	}
	return ids, nil
}

// ErrDropped refuses a player who has dropped out.
func ErrDropped(name string) error {
	return fault.New(fault.Impossible, "%s has dropped out", name).
		TryCommand(`"skald player add" brings them back.`).
		TryOnPage("The organiser can bring them back, on their page.")
}

// foldPeople never writes through a slice, since copies of a Campaign share them.
func (s *Campaign) foldPeople(event events.Event) {
	change := func(id events.PlayerID) *Player {
		s.Players = slices.Clone(s.Players)
		return s.Player(id)
	}
	switch e := event.Payload.(type) {
	case events.PlayerJoined:
		s.Players = append(slices.Clip(s.Players), Player{ID: e.Player, Name: e.Name, Organiser: s.unlist(e.Name), Origin: originOf(event)})
	case events.GuestCame:
		s.Guests = append(slices.Clip(s.Guests), Player{ID: e.Player, Name: e.Name})
	case events.FactionSet:
		player := change(e.Player)
		player.Factions = append(slices.Clip(player.Factions), Faction{Name: e.Faction, After: s.Games})
	case events.PlayerRenamed:
		change(e.Player).Name = e.Name
	case events.PlayerDropped:
		player := change(e.Player)
		player.Dropped, player.Team, player.Organiser = true, "", false
	case events.PlayerReturned:
		change(e.Player).Dropped = false
	case events.OrganiserAdded:
		change(e.Player).Organiser = true
		if e.Name != "" {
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
func (s *Campaign) unlist(name string) bool {
	before := len(s.Organisers)
	s.Organisers = slices.DeleteFunc(slices.Clone(s.Organisers), func(other string) bool { return names.Key(other) == names.Key(name) })
	return len(s.Organisers) < before
}

// Player returns a player, or for an unknown id one who is in no list.
func (s *Campaign) Player(id events.PlayerID) *Player {
	among := s.Players
	if id.IsGuest() {
		among = s.Guests
	}
	// Players are numbered as they join.
	if n, _ := strconv.Atoi(strings.TrimPrefix(string(id), "p")); n > 0 && n <= len(among) && among[n-1].ID == id {
		return &among[n-1]
	}
	if i := slices.IndexFunc(among, func(p Player) bool { return p.ID == id }); i >= 0 {
		return &among[i]
	}
	return &Player{Name: string(id)}
}

// PlayerCalled finds a player by name, in any letter case, or returns nil.
func (s *Campaign) PlayerCalled(name string) *Player {
	// Most names are spelt exactly, and that is far quicker to see.
	for i := range s.Players {
		if s.Players[i].Name == name {
			return &s.Players[i]
		}
	}
	key := names.Key(name)
	if i := slices.IndexFunc(s.Players, func(p Player) bool { return names.Key(p.Name) == key }); i >= 0 {
		return &s.Players[i]
	}
	return nil
}

// PlayerName returns the name that a player has now.
func (s *Campaign) PlayerName(id events.PlayerID) string { return s.Player(id).Name }

// FindPlayer finds a player by name, in any letter case.
func (s *Campaign) FindPlayer(name string) (events.PlayerID, error) {
	if player := s.PlayerCalled(name); player != nil {
		return player.ID, nil
	}
	known := make([]string, len(s.Players))
	for i, player := range s.Players {
		known[i] = player.Name
	}
	return "", names.Unknown("player", name, known)
}

// Actor returns who a name stands for, or nobody if it is not known. No name is the organiser who keeps the data.
func (s *Campaign) Actor(name string) events.Actor {
	if name == "" {
		return events.Actor{Organiser: true}
	}
	if player := s.PlayerCalled(name); player != nil {
		return events.Actor{Player: player.ID, Organiser: player.Organiser}
	}
	listed, err := names.Find("organiser", name, s.Organisers)
	return events.Actor{Name: listed, Organiser: err == nil || names.Key(name) == "organiser"}
}

// AllOrganisers names all the further organisers.
func (s *Campaign) AllOrganisers() []string {
	all := slices.Clone(s.Organisers)
	for _, player := range s.Players {
		if player.Organiser {
			all = append(all, player.Name)
		}
	}
	return all
}

// ActivePlayers lists the players who have not dropped out.
func (s *Campaign) ActivePlayers() (ids []events.PlayerID) {
	for _, player := range s.Players {
		if !player.Dropped {
			ids = append(ids, player.ID)
		}
	}
	return ids
}
