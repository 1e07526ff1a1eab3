package play

import (
	"cmp"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// fixture is what a game is played for: a table, a round of challenges, or with no round nothing in particular.
type fixture struct {
	round *state.Round
	table season.Table // number 0 for none
	// reseat says that the game was played in a past round, at a table which that does not have yet.
	reseat bool
}

// fixtureOf finds what the game is for, given its players so far. whole says that no more will come.
func fixtureOf(d *campaign.Draft, s *season.Season, scenario string, players []events.PlayerID, whole bool) (fixture, error) {
	if placed := d.Game.Placed; placed.Game != "" {
		f := fixture{round: s.Rounds.Number(placed.Round)}
		if placed.Table != 0 {
			f.table = s.Table(f.round, placed.Table)
		}
		return f, nil
	}
	c, asked := candidateOf(d, scenario, players, whole), d.Game.Opened.Round
	var fits []fixture
	var refusal error
	for _, r := range roundsFor(s, asked, c.History.Board.Played) {
		f, err := c.fit(s, r)
		switch {
		case err == nil && len(players) < 2:
			return f, nil
		case err == nil:
			fits = append(fits, f)
		// The round that plays this scenario has the better explanation.
		case refusal == nil || fault.CodeOf(refusal) == fault.UnknownName && r.Allows(scenario):
			refusal = err
		}
	}
	if fits != nil {
		return c.choose(s, fits)
	}
	switch {
	case s.Finished && (refusal == nil || fault.CodeOf(refusal) == fault.UnknownName || !s.Staged()):
		return fixture{}, s.CheckRunning()
	case !s.Staged():
		return fixture{round: cmp.Or(s.Rounds.Number(asked), s.Rounds.Open())}, nil
	case refusal == nil:
		return fixture{}, errNotPaired(max(asked, 1))
	}
	return fixture{}, refusal
}

func errNotPaired(round int) error {
	return fault.New(fault.Impossible, "round %d is not paired yet", round).
		TryCommand(`Run "skald round pair" first, or add --friendly.`).
		TryOnPage("Wait for the organiser to pair it. For a game outside the rounds, tick “A friendly game”.")
}

// fit tries a game in one round.
func (c candidate) fit(s *season.Season, r *state.Round) (fixture, error) {
	const orFriendly = "A game outside the rounds needs --friendly."
	f, asked := fixture{round: r}, c.Opened.Round != 0
	scenario, players := c.scenario, c.players
	inPast := r.Closed && asked && c.byOrganiser
	switch {
	case !r.Allows(scenario) && r.Closed && !asked:
		return f, fault.New(fault.UnknownName, "no open round plays %s", scenario).
			TryCommand(`Run "skald round pair" first, or add --friendly.`).
			TryOnPage("Wait for the organiser to pair it. For a game outside the rounds, tick “A friendly game”.")
	case !r.Allows(scenario):
		return f, fault.New(fault.UnknownName, "round %d plays %s, not %s", r.Round, names.Or(r.Scenarios), scenario).
			TryCommand(orFriendly).
			TryOnPage("For a game outside the rounds, tick “A friendly game”.")
	case r.Method == plan.Challenges && (!r.Closed || c.mayBeLate(s, r)):
		return f, checkChallenge(s, r, c.Opened.Game, players)
	case r.Method == plan.Challenges,
		r.Closed && len(players) == 0 && !inPast && !r.Carried && !slices.ContainsFunc(s.Tables(r), season.Table.Vacant):
		return f, fault.New(fault.Impossible, "round %d is closed", r.Round).
			TryCommand("An organiser can enter a late game with --round %d. "+orFriendly, r.Round).
			TryOnPage("The organiser can enter a late game. For a game outside the rounds, tick “A friendly game”.")
	case len(players) == 0:
		return f, nil
	}
	f, err := c.fitTable(s, r)
	if err != nil && inPast {
		return fixture{round: r, reseat: true}, rounds.CheckFree(s, r, players)
	}
	return f, err
}

func (c candidate) fitTable(s *season.Season, r *state.Round) (fixture, error) {
	f, players := fixture{round: r}, c.players
	var seated bool
	if f.table, seated = s.TableOf(r, players[0]); !seated {
		return f, fault.New(fault.Impossible, "%s has no table in round %d", s.PlayerName(players[0]), r.Round).
			TryCommand(`"skald round table" adds one. A game outside the rounds needs --friendly.`).
			TryOnPage("The organiser can add one. For a game outside the rounds, tick “A friendly game”.")
	}
	if !f.table.Vacant() && len(state.Except(players, state.PlayersAt(f.table.Seats))) == 0 {
		return f, season.ErrBegun(s.Campaign, f.table)
	}
	return f, checkSeated(s, f.table, players, c.whole)
}

func checkSeated(s *season.Season, t season.Table, players []events.PlayerID, whole bool) error {
	expected := state.PlayersAt(t.Expected())
	if strangers := state.Except(players, expected); len(strangers) > 0 {
		return fault.New(fault.Impossible, "%s has no seat at %s", s.PlayerName(strangers[0]), season.DescribeTable(s.Campaign, t)).
			TryCommand(`"skald round swap" changes opponents. A game outside the rounds needs --friendly.`).
			TryOnPage("The organiser can change the seats. For a game outside the rounds, tick “A friendly game”.")
	}
	if absent := state.Except(expected, players); whole && len(absent) > 0 {
		return fault.New(fault.Impossible, "the game lacks %s, of %s", s.ListNames(absent), season.DescribeTable(s.Campaign, t)).
			TryCommand(`Name everyone at the table, or use "skald round forfeit" for whoever did not come.`).
			TryOnPage("Seat them too, or ask the organiser for a forfeit.")
	}
	return nil
}

func checkChallenge(s *season.Season, r *state.Round, game events.GameID, players []events.PlayerID) error {
	for _, player := range players {
		if s.Player(player).Dropped && !r.Closed {
			return state.ErrDropped(s.PlayerName(player))
		}
		others := slices.DeleteFunc(s.ResultsOf(player), func(other *state.Result) bool {
			return other.Round != r.Round || other.Void || other.Game == game
		})
		if most := s.StageOf(r).Games; most > 0 && len(others) >= most {
			return fault.New(fault.Impossible, "%s has had the %s that round %d allows", s.PlayerName(player), names.Counted(most, "game"), r.Round).
				TryCommand("Another can be --friendly.").TryOnPage("For another, tick “A friendly game”.")
		}
	}
	return nil
}
