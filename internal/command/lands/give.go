// Package lands is what organisers do to a campaign's map.
package lands

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/rules/scoreboard"
	"skald/internal/season"
)

// Nobody is given a land to make it neutral. No player or team can have it for a name.
const Nobody = "none"

// Give hands a land over, whoever has it.
type Give struct {
	Land   string `json:"land"`
	Player string `json:"player" doc:"Where teams hold the lands, a team or one of its players. With none, nobody."`
}

// Decide implements [campaign.Command].
func (c Give) Decide(d *campaign.Draft) error {
	s, err := d.BeginAsOrganiser("hands a land over")
	if err != nil {
		return err
	}
	land, err := season.FindLand(s.Plan, c.Land)
	if err != nil {
		return err
	}
	owner, err := c.findOwner(s)
	if err != nil {
		return err
	}
	holdings := s.Holdings()
	was := holdings[land.ID]
	becomesHome := s.Plan.Map.Homes && owner != (scoreboard.HolderID{}) && !holdings.HasHome(&s.Plan.Map.Board, owner)
	switch {
	case was.Owner == owner && !becomesHome:
		return fault.New(fault.Duplicate, "%s is %s's already", land.Name, s.OwnerName(owner)).Try("Nothing needs doing.")
	case was.Home:
		d.Warn("%s was %s's home. The next land that they are given will be.", land.Name, s.OwnerName(was.Owner))
	}
	return d.Emit(events.LandGiven{Land: land.ID, Player: owner.Player, Team: owner.Team})
}

func (c Give) findOwner(s *season.Season) (nobody scoreboard.HolderID, err error) {
	if names.Key(c.Player) == Nobody {
		return nobody, nil
	}
	byTeams := s.Plan.Map.Board.ByTeams
	if team, err := names.Find("team", c.Player, s.TeamNames()); byTeams && (err == nil || s.PlayerCalled(c.Player) == nil) {
		return scoreboard.HolderID{Team: team}, err
	}
	players, err := s.FindActive([]string{c.Player})
	if err != nil {
		return nobody, err
	}
	if !byTeams {
		return scoreboard.HolderID{Player: players[0]}, nil
	}
	if team := s.Player(players[0]).Team; team != "" {
		return scoreboard.HolderID{Team: team}, nil
	}
	return nobody, fault.New(fault.Impossible, "teams hold the lands here, and %s is in none", s.PlayerName(players[0])).
		Try("Put them in a team first.")
}
