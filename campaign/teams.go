package campaign

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

// SetTeam names all the players of a team, who leave any other. With none, the team is gone.
type SetTeam struct {
	Team    string   `json:"team"`
	Players []string `json:"players"`
}

func (c SetTeam) decide(d *decider) error {
	s, err := d.organise("sets teams")
	name := strings.TrimSpace(c.Team)
	if err := cmp.Or(err, names.CheckPlayer(name)); err != nil {
		return err
	}
	if s.playerCalled(name) != nil {
		return fault.New(fault.Duplicate, "%s is the name of a player", name).Try("Write the team's name first, then its players.")
	}
	if known, err := names.Find("team", name, s.teamNames()); err == nil {
		name = known
	} else if len(c.Players) == 0 {
		return err
	}
	players, err := s.findActive(c.Players)
	if err != nil {
		return err
	}
	if open := s.rounds.Open(); open != nil && open.Teams != nil {
		d.warn("Round %d keeps the teams with which it was paired.", open.Round)
	}
	return d.emit(events.TeamSet{Side: events.Side{Team: name, Players: players}})
}

func (s *State) teams() []events.Side {
	var seats events.Table
	for _, player := range s.Players {
		if player.Team != "" {
			seats = append(seats, events.Seated{Player: player.ID, Team: player.Team})
		}
	}
	return sidesAt(seats)
}

func (s *State) teamNames() (list []string) {
	for _, team := range s.teams() {
		list = append(list, team.Team)
	}
	return list
}

func (s *State) checkIsNoTeam(name string) error {
	if _, err := names.Find("team", name, s.teamNames()); err == nil {
		return fault.New(fault.Duplicate, "%s is the name of a team", name).Try("Choose another.")
	}
	return nil
}

// checkTwoTeams refuses unless there are two teams, and these players are all in one.
func (s *State) checkTwoTeams(players []events.PlayerID) error {
	const cure = `Name each with "skald team set TEAM NAME…".`
	if teams := s.teams(); len(teams) != 2 {
		return fault.New(fault.Impossible, "the round needs two teams, and there are %d", len(teams)).TryCommand(cure).TryOnPage("Put every player in a team, under “Teams”.")
	}
	if loners := slices.DeleteFunc(slices.Clone(players), func(id events.PlayerID) bool { return s.player(id).Team != "" }); len(loners) > 0 {
		return fault.New(fault.Impossible, "there is no team for %s", s.and(loners)).TryCommand(cure).TryOnPage("Put every player in a team, under “Teams”.")
	}
	return nil
}

func (s *season) gloryOf(team events.Side) (glory int) {
	for _, player := range team.Players {
		glory += s.balance(player, game.Glory)
	}
	return glory
}

// faceOff gives the two teams their roles: by Glory, or if that is equal by a die each.
func (s *season) faceOff(roles plan.Roles, random *rand.Rand) []events.Team {
	var teams []events.Team
	for _, side := range s.teams() {
		teams = append(teams, events.Team{Side: side, Glory: s.gloryOf(side)})
	}
	leadingFirst := func(a, b events.Team) int { return cmp.Or(b.Glory-a.Glory, slices.Compare(b.Rolls, a.Rolls)) }
	for roles.Leading != "" && leadingFirst(teams[0], teams[1]) == 0 {
		for i := range teams {
			teams[i].Rolls = append(teams[i].Rolls, 1+random.IntN(6))
		}
	}
	slices.SortStableFunc(teams, leadingFirst)
	teams[0].Role, teams[1].Role = roles.Leading, roles.Trailing
	return teams
}

// seatTeams makes a table of players from both teams.
func (s *State) seatTeams(teams []events.Team, players []events.PlayerID) (seats events.Table, err error) {
	for _, team := range slices.Backward(teams) {
		before := len(seats)
		for _, player := range players {
			if slices.Contains(team.Players, player) {
				seats = append(seats, events.Seated{Player: player, Role: team.Role, Team: team.Team})
			}
		}
		if len(seats) == before {
			return nil, fault.New(fault.Impossible, "the table of %s would have nobody from %s", s.and(players), team.Team).
				Try("Each table needs both teams: change the tables, or the teams.")
		}
	}
	if len(seats) < len(players) {
		return nil, fault.New(fault.Impossible, "not all of %s were in a team when the round was paired", s.and(players)).
			TryCommand(`Set the teams, and pair it again after "skald round cancel".`).TryOnPage("Take the pairing back, set the teams, and pair it again.")
	}
	return seats, nil
}
