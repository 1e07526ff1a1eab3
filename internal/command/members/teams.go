package members

import (
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
)

// SetTeam names all the players of a team, who leave any other. With none, the team is gone.
type SetTeam struct {
	Team    string   `json:"team"`
	Players []string `json:"players"`
}

// Decide implements [campaign.Command].
func (c SetTeam) Decide(d *campaign.Draft) error {
	s, err := d.BeginAsOrganiser("sets teams")
	if err != nil {
		return err
	}
	name := strings.TrimSpace(c.Team)
	if err := names.CheckPlayer(name); err != nil {
		return err
	}
	if s.PlayerCalled(name) != nil {
		return fault.New(fault.Duplicate, "%s is the name of a player", name).Try("Write the team's name first, then its players.")
	}
	if known, err := names.Find("team", name, s.TeamNames()); err == nil {
		name = known
	} else if len(c.Players) == 0 {
		return err
	} else if err := s.CheckNewName(name, ""); err != nil {
		return err
	}
	players, err := s.FindActive(c.Players)
	if err != nil {
		return err
	}
	if open := s.Rounds.Open(); open != nil && open.Teams != nil {
		d.Warn("Round %d keeps the teams with which it was paired.", open.Round)
	}
	return d.Emit(events.TeamSet{Side: events.Side{Team: name, Players: players}})
}
