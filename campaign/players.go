package campaign

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// AddPlayers signs players up, or brings back those who dropped out.
type AddPlayers struct {
	Names []string `json:"names"`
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

// AddOrganiser gives an organiser's rights to a player, or to a name that does not play.
type AddOrganiser struct {
	Name string `json:"name"`
}

// RemoveOrganiser takes them away.
type RemoveOrganiser AddOrganiser

func (c AddPlayers) decide(d *decider) error {
	if err := cmp.Or(d.checkOrganiser("adds players"), d.state.checkRunning(), d.ensureCreated()); err != nil {
		return err
	}
	if len(c.Names) == 0 {
		return fault.New(fault.Malformed, "nobody is named").Try("Give at least one name.")
	}
	for _, name := range c.Names {
		if err := d.addPlayer(strings.TrimSpace(name)); err != nil {
			return err
		}
	}
	return nil
}

func (d *decider) addPlayer(name string) error {
	player := d.state.playerCalled(name)
	switch {
	case player == nil:
		_, err := d.join(name)
		return err
	case player.Dropped:
		return d.emit(events.PlayerReturned{Player: player.ID})
	}
	return errNameTaken(player.Name)
}

func errNameTaken(name string) error {
	return fault.New(fault.Duplicate, "%s is in the campaign already", name).Try("A second player of that name needs an initial or a nickname.")
}

// join finds a player by name, or signs them up.
func (d *decider) join(name string) (events.PlayerID, error) {
	if player := d.state.playerCalled(name); player != nil {
		return player.ID, nil
	}
	if err := cmp.Or(names.CheckPlayer(name), d.state.checkIsNoTeam(name)); err != nil {
		return "", err
	}
	id := events.PlayerID(fmt.Sprintf("p%d", len(d.state.Players)+1))
	return id, d.emit(events.PlayerJoined{Player: id, Name: name})
}

// Enrol lets unknown players join a game until the first round is paired. After that a new name is more likely a slip.
func (d *decider) Enrol(name string) (events.PlayerID, error) {
	if d.state.Round == 0 {
		return d.joinInPassing(name)
	}
	id, err := d.state.FindPlayer(name)
	if refusal, ok := errors.AsType[*fault.Error](err); ok {
		return "", refusal.TryCommand(`A newcomer joins with "skald player add".`).TryOnPage("The organiser can sign up a newcomer.")
	}
	return id, nil
}

func (c RenamePlayer) decide(d *decider) error {
	id, err := d.findOwnPlayer(c.Player)
	name := strings.TrimSpace(c.Name)
	if err := cmp.Or(err, names.CheckPlayer(name), d.state.checkIsNoTeam(name)); err != nil {
		return err
	}
	// A player who took an organiser's name would be taken for them.
	if other := d.state.playerCalled(name); other != nil && (other.ID != id || other.Name == name) || other == nil && d.state.Actor(name).Organiser {
		return errNameTaken(name)
	}
	return d.emit(events.PlayerRenamed{Player: id, Name: name, Was: d.Name(id)})
}

func (c DropPlayer) decide(d *decider) error {
	id, err := d.findOwnPlayer(c.Player)
	if err := cmp.Or(err, d.state.checkRunning()); err != nil {
		return err
	}
	if d.state.player(id).Dropped {
		return fault.New(fault.Duplicate, "%s has dropped out already", d.Name(id)).TryCommand(`"skald player add" brings them back.`).TryOnPage("The organiser can bring them back, on their page.")
	}
	s, err := d.season()
	if err != nil {
		return err
	}
	for _, r := range s.rounds {
		switch t, seated := s.tableOf(r, id); {
		case !seated || !t.vacant() || slices.Contains(t.forfeits(), id):
		case r.Closed:
			err = cmp.Or(err, d.forfeit(t, append(slices.Clip(t.forfeits()), id)))
		default:
			d.warn("%s has a seat at %s. Unless it is played or swapped, they forfeit it when the round closes.", d.Name(id), s.describe(t))
		}
	}
	return cmp.Or(err, d.emit(events.PlayerDropped{Player: id}))
}

func (c AddOrganiser) decide(d *decider) error {
	name := strings.TrimSpace(c.Name)
	if err := cmp.Or(d.checkOrganiser("names an organiser"), names.CheckPlayer(name), d.ensureCreated()); err != nil {
		return err
	}
	switch who := d.state.Actor(name); {
	case who.Organiser:
		return fault.New(fault.Duplicate, "%s is an organiser already", name).Try("There is nothing more to do.")
	case who.Player != "":
		return d.emit(events.OrganiserAdded{Player: who.Player})
	}
	return d.emit(events.OrganiserAdded{Name: name})
}

func (c RemoveOrganiser) decide(d *decider) error {
	name, err := names.Find("further organiser", strings.TrimSpace(c.Name), d.state.organisers())
	if err := cmp.Or(d.checkOrganiser("removes an organiser"), err); err != nil {
		return err
	}
	who := d.state.Actor(name)
	return d.emit(events.OrganiserRemoved{Player: who.Player, Name: who.Name})
}

// findActive finds players who have not dropped out, each once.
func (s *State) findActive(words []string) (ids []events.PlayerID, err error) {
	for _, word := range words {
		id, err := s.FindPlayer(strings.TrimSpace(word))
		switch {
		case err != nil:
			return nil, err
		case s.player(id).Dropped:
			return nil, errDropped(s.PlayerName(id))
		case slices.Contains(ids, id):
			return nil, fault.New(fault.Duplicate, "%s is named twice", s.PlayerName(id)).Try("A player has one place, and cannot play themselves.")
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func errDropped(name string) error {
	return fault.New(fault.Impossible, "%s has dropped out", name).TryCommand(`"skald player add" brings them back.`).TryOnPage("The organiser can bring them back, on their page.")
}
