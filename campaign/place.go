package campaign

import (
	"cmp"
	"slices"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
)

// fixture is what a game is played for: a table, a round of challenges, or with no round nothing in particular.
type fixture struct {
	round *round.Round
	table table // number 0 for none
}

// casual reports whether the game has nothing to do with rounds or a campaign's file.
func (d *decider) casual() bool {
	return d.game.Opened.Friendly || d.state.Plan == "" && d.state.Round == 0 && !d.state.Finished
}

// staged reports whether the campaign's file sets out its rounds.
func (d *decider) staged() bool {
	p, err := plan.Pinned(d.state.Plan)
	return err == nil && len(p.Stages) > 0
}

// fixture finds what the game is for, given its players so far. whole says that no more will come.
func (s *season) fixture(g *Game, scenario string, players []events.PlayerID, whole bool) (fixture, error) {
	if g.Placed.Game != "" {
		f := fixture{round: s.rounds.Number(g.Placed.Round)}
		if g.Placed.Table != 0 {
			f.table = s.table(f.round, g.Placed.Table)
		}
		return f, nil
	}
	asked := g.Opened.Round
	var refusal error
	for _, r := range slices.Backward(s.rounds) {
		if asked != 0 && r.Round != asked {
			continue
		}
		f, err := s.fit(r, g, scenario, players, whole)
		if err == nil {
			return f, nil
		}
		// The round that plays this scenario has the better explanation.
		if refusal == nil || fault.CodeOf(refusal) == fault.UnknownName && r.Allows(scenario) {
			refusal = err
		}
	}
	switch {
	case s.Finished && (refusal == nil || fault.CodeOf(refusal) == fault.UnknownName || !s.staged()):
		return fixture{}, s.checkRunning()
	case !s.staged():
		return fixture{round: cmp.Or(s.rounds.Number(asked), s.rounds.Open())}, nil
	case refusal == nil:
		return fixture{}, errNotPaired(max(asked, 1))
	}
	return fixture{}, refusal
}

func errNotPaired(round int) error {
	return fault.New(fault.Impossible, "round %d is not paired yet", round).TryCommand(`Run "skald round pair" first, or add --friendly.`).TryOnPage("Wait for the organiser to pair it. For a game outside the rounds, tick “A friendly game”.")
}

// fit tries a game in one round.
func (s *season) fit(r *round.Round, g *Game, scenario string, players []events.PlayerID, whole bool) (fixture, error) {
	const orFriendly = "A game outside the rounds needs --friendly."
	f, asked := fixture{round: r}, g.Opened.Round != 0
	switch {
	case !r.Allows(scenario) && r.Closed && !asked:
		return f, fault.New(fault.UnknownName, "no open round plays %s", scenario).TryCommand(`Run "skald round pair" first, or add --friendly.`).TryOnPage("Wait for the organiser to pair it. For a game outside the rounds, tick “A friendly game”.")
	case !r.Allows(scenario):
		return f, fault.New(fault.UnknownName, "round %d plays %s, not %s", r.Round, names.Or(r.Scenarios), scenario).TryCommand(orFriendly).TryOnPage("For a game outside the rounds, tick “A friendly game”.")
	case r.Closed && len(players) == 0 && !r.Carried && !slices.ContainsFunc(s.tables(r), table.vacant):
		return f, fault.New(fault.Impossible, "round %d is closed", r.Round).TryCommand(orFriendly).TryOnPage("For a game outside the rounds, tick “A friendly game”.")
	case r.Closed && r.Method == plan.Challenges && (!r.Carried || !asked):
		return f, fault.New(fault.Impossible, "round %d is closed", r.Round).TryCommand("If it was carried, a late game needs --round %d. "+orFriendly, r.Round).TryOnPage("If it was carried, the organiser can enter a late game. For a game outside the rounds, tick “A friendly game”.")
	case r.Method == plan.Challenges:
		return f, s.checkChallenge(r, g.Opened.Game, players)
	case len(players) == 0:
		return f, nil
	}
	var seated bool
	if f.table, seated = s.tableOf(r, players[0]); !seated {
		return f, fault.New(fault.Impossible, "%s has no table in round %d", s.PlayerName(players[0]), r.Round).
			TryCommand(`"skald round table" adds one. ` + orFriendly).TryOnPage("The organiser can add one. For a game outside the rounds, tick “A friendly game”.")
	}
	if !f.table.vacant() && len(except(players, round.Players(f.table.seats))) == 0 {
		return f, s.errBegun(f.table)
	}
	return f, s.checkSeated(f.table, players, whole)
}

func (s *season) checkSeated(t table, players []events.PlayerID, whole bool) error {
	expected := round.Players(t.expected())
	if strangers := except(players, expected); len(strangers) > 0 {
		return fault.New(fault.Impossible, "%s has no seat at %s", s.PlayerName(strangers[0]), s.describe(t)).
			TryCommand(`"skald round swap" changes opponents. A game outside the rounds needs --friendly.`).TryOnPage("The organiser can change the seats. For a game outside the rounds, tick “A friendly game”.")
	}
	if absent := except(expected, players); whole && len(absent) > 0 {
		return fault.New(fault.Impossible, "the game lacks %s, of %s", s.and(absent), s.describe(t)).TryCommand(`Name everyone at the table, or use "skald round forfeit" for whoever did not come.`).TryOnPage("Seat them too, or ask the organiser for a forfeit.")
	}
	return nil
}

func (s *season) checkChallenge(r *round.Round, game events.GameID, players []events.PlayerID) error {
	for _, player := range players {
		if s.player(player).Dropped {
			return errDropped(s.PlayerName(player))
		}
		others := slices.DeleteFunc(s.partsIn(r.Round, player), func(p Part) bool { return p.Game == game })
		if most := s.stageOf(r).Games; most > 0 && len(others) >= most {
			return fault.New(fault.Impossible, "%s has had the %s that round %d allows", s.PlayerName(player), counted(most, "game"), r.Round).
				TryCommand("Another can be --friendly.").TryOnPage("For another, tick “A friendly game”.")
		}
	}
	return nil
}

// place ties a game that has started to its table, or checks that it still belongs there.
func (d *decider) place(s *season) (fixture, error) {
	g, b := d.game, &d.game.history.Board
	f, err := s.fixture(g, b.Scenario, b.Players(), true)
	if err == nil {
		err = d.checkOptions(s, f)
	}
	switch {
	case err != nil:
		return f, err
	case f.table.number != 0:
		err = cmp.Or(s.checkSeated(f.table, b.Players(), true), s.checkRoles(f.table, g))
	case f.round != nil && g.Placed.Game == "" && !d.again:
		if t, seated := s.tableOf(f.round, b.Seats[0].Player); seated && s.checkSeated(t, b.Players(), true) == nil {
			if !t.vacant() {
				return f, s.errBegun(t)
			}
			d.warn("This is not the game of %s, which plays %s.", s.describe(t), names.Or(f.round.Scenarios))
		}
	}
	if err != nil || g.Placed.Game != "" {
		return f, err
	}
	placed := events.GamePlaced{Game: g.Opened.Game, Round: g.Opened.Round, Table: f.table.number, Pays: paysOf(s.stageOf(f.round))}
	if f.round != nil {
		placed.Round = cmp.Or(placed.Round, f.round.Round)
	}
	return f, d.emit(placed)
}

func (s *season) checkRoles(t table, g *Game) error {
	for _, want := range t.expected() {
		if seat := g.history.Board.Seat(want.Player); want.Role != "" && seat.Role != "" && names.Key(want.Role) != seat.Role {
			return fault.New(fault.Impossible, "%s plays for %s, whose role is %s", s.PlayerName(want.Player), want.Team, want.Role).
				Try("Leave role= and team= out: the campaign fills them in.")
		}
	}
	return nil
}

// checkRevised makes sure that a mend or a ruling has left the game fit for its table.
func (d *decider) checkRevised() error {
	revised := slices.ContainsFunc(d.Events, func(payload events.Payload) bool {
		switch payload.(type) {
		case events.ActionMended, events.RulingMade:
			return true
		}
		return false
	})
	if !revised || d.casual() || d.game.Void || d.game.history.Board.StartedAt == 0 {
		return nil
	}
	s, err := d.season()
	if err != nil {
		return err
	}
	for _, other := range s.atTable[tableID{d.game.Placed.Round, d.game.Placed.Table}] {
		if other != d.Game && !s.games[other][0].Void {
			return fault.New(fault.Duplicate, "the table of game %s has been played again, as game %s", d.Game, other).Try("Void one of them.")
		}
	}
	if d.game.Placed.Game == "" && !s.staged() {
		return nil // it was played before there were rounds
	}
	f, err := d.place(s)
	if err != nil || d.game.Revision > 1 { // a ruling records what was played, right or wrong
		return err
	}
	for _, player := range d.game.history.Board.Players() {
		err = cmp.Or(err, d.checkArmySize(s, f, player))
	}
	return err
}
