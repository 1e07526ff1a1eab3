// Package members changes a campaign's players, teams and organisers.
package members

import (
	"maps"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/season"
)

// AddPlayers signs players up, or brings back those who dropped out.
type AddPlayers struct {
	Names    []string          `json:"names"`
	Factions map[string]string `json:"factions,omitempty" doc:"What some of them play, by their names as given."`
}

// RenamePlayer changes a player's name everywhere, in old games too.
type RenamePlayer struct {
	Player string `json:"player"`
	Name   string `json:"name"`
}

// DropPlayer takes a player out of their team and of later rounds. Their results stand;
// one who has none leaves the standings, which is the cure for a mistyped name.
type DropPlayer struct {
	Player string `json:"player"`
}

// Decide implements [campaign.Command].
func (c AddPlayers) Decide(d *campaign.Draft) error {
	if err := d.CheckOrganiser("adds players"); err != nil {
		return err
	}
	if err := d.Campaign.CheckRunning(); err != nil {
		return err
	}
	if err := d.EnsureCreated(); err != nil {
		return err
	}
	if len(c.Names) == 0 {
		return fault.New(fault.Malformed, "nobody is named").Try("Give at least one name.")
	}
	if err := AddEach(d, c.Names); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(c.Factions)) {
		if err := (SetFaction{Player: strings.TrimSpace(name), Faction: c.Factions[name]}).Decide(d); err != nil {
			return err
		}
	}
	return nil
}

// AddEach signs players up, or brings them back.
func AddEach(d *campaign.Draft, typed []string) error {
	dropped := len(d.Campaign.Players) - len(d.Campaign.ActivePlayers())
	if err := d.CheckRoomFor(len(typed) - dropped); err != nil {
		return err
	}
	for _, name := range typed {
		if err := addPlayer(d, strings.TrimSpace(name)); err != nil {
			return err
		}
	}
	return nil
}

// addPlayer signs one player up, or brings them back.
func addPlayer(d *campaign.Draft, name string) error {
	player := d.Campaign.PlayerCalled(name)
	switch {
	case player == nil:
		_, err := d.Join(name)
		return err
	case player.Dropped:
		return d.Emit(events.PlayerReturned{Player: player.ID})
	}
	return errNameTaken(player.Name)
}

func errNameTaken(name string) error {
	return fault.New(fault.Duplicate, "%s is in the campaign already", name).
		Try("A second player of that name needs an initial or a nickname.")
}

// Decide implements [campaign.Command].
func (c RenamePlayer) Decide(d *campaign.Draft) error {
	id, err := d.FindOwnPlayer(c.Player)
	if err != nil {
		return err
	}
	name := strings.TrimSpace(c.Name)
	// A player who took an organiser's name would be taken for them.
	other := d.Campaign.PlayerCalled(name)
	if other != nil && (other.ID != id || other.Name == name) || other == nil && name != "" && d.Campaign.Actor(name).Organiser {
		return errNameTaken(name)
	}
	if err := d.Campaign.CheckNewName(name, id); err != nil {
		return err
	}
	return d.Emit(events.PlayerRenamed{Player: id, Name: name, Was: d.Name(id)})
}

// Decide implements [campaign.Command].
func (c DropPlayer) Decide(d *campaign.Draft) error {
	id, err := d.FindOwnPlayer(c.Player)
	if err != nil {
		return err
	}
	if err := d.Campaign.CheckRunning(); err != nil {
		return err
	}
	if d.Campaign.Player(id).Dropped {
		return fault.New(fault.Duplicate, "%s has dropped out already", d.Name(id)).
			TryCommand(`"skald player add" brings them back.`).
			TryOnPage("The organiser can bring them back, on their page.")
	}
	s, err := d.Season()
	if err != nil {
		return err
	}
	for _, r := range s.Rounds {
		switch t, seated := s.TableOf(r, id); {
		case !seated || !t.Vacant() || slices.Contains(t.Forfeits(), id):
		case r.Closed:
			if err := rounds.SetForfeits(d, t, append(slices.Clip(t.Forfeits()), id)); err != nil {
				return err
			}
		default:
			d.Warn("%s has a seat at %s. Unless it is played or swapped, they forfeit it when the round closes.",
				d.Name(id), season.DescribeTable(s.Campaign, t))
		}
	}
	if err := d.Emit(events.PlayerDropped{Player: id}); err != nil {
		return err
	}
	return rounds.FinishIfOver(d)
}
