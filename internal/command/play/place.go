package play

import (
	"cmp"

	"skald/campaign"
	"skald/events"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// casual reports whether the game has nothing to do with rounds or a campaign's file.
func casual(d *campaign.Draft) bool {
	return d.Game.Opened.Friendly || d.Campaign.File == "" && d.Campaign.Round == 0 && !d.Campaign.Finished
}

// placeGame ties a game that has started to its table, or checks that it still belongs there.
func placeGame(d *campaign.Draft, s *season.Season) (fixture, error) {
	g, b := d.Game, &d.Game.History.Board
	f, err := fixtureOf(d, s, b.Scenario, b.Players(), true)
	if err == nil && f.reseat {
		f, err = reseat(d, s, f.round)
	}
	if err == nil {
		err = checkOptions(d, s, f)
	}
	switch {
	case err != nil:
		return f, err
	case f.table.Number != 0:
		if err := checkSeated(s, f.table, b.Players(), true); err != nil {
			return f, err
		}
		if err := checkRoles(s, f.table, g); err != nil {
			return f, err
		}
	case f.round != nil && g.Placed.Game == "" && !d.Again:
		if t, seated := s.TableOf(f.round, b.Seats[0].Player); seated && checkSeated(s, t, b.Players(), true) == nil {
			if !t.Vacant() {
				return f, season.ErrBegun(s.Campaign, t)
			}
			d.Warn("This is not the game of %s, which plays %s.", season.DescribeTable(s.Campaign, t), names.Or(f.round.Scenarios))
		}
	}
	if g.Placed.Game != "" {
		return f, nil
	}
	if err := checkMayPlay(d, s, f); err != nil {
		return f, err
	}
	placed := events.GamePlaced{Game: g.Opened.Game, Round: g.Opened.Round, Table: f.table.Number}
	if f.round != nil {
		placed.Round = cmp.Or(placed.Round, f.round.Round)
	}
	return f, d.Emit(placed)
}

func reseat(d *campaign.Draft, s *season.Season, r *state.Round) (fixture, error) {
	table, err := rounds.Reseat(d, s, r, d.Game.History.Board.Players())
	if err != nil {
		return fixture{}, err
	}
	r = s.Rounds.Number(r.Round)
	return fixture{round: r, table: s.Table(r, table)}, nil
}

func checkRoles(s *season.Season, t season.Table, g *state.Game) error {
	for _, want := range t.Expected() {
		if seat := g.History.Board.Seat(want.Player); want.Role != "" && seat.Role != "" && names.Key(want.Role) != seat.Role {
			return fault.New(fault.Impossible, "%s plays for %s, whose role is %s", s.PlayerName(want.Player), want.Team, want.Role).
				Try("Leave role= and team= out: the campaign fills them in.")
		}
	}
	return nil
}

// CheckRevised makes sure that a mend or a ruling has left the game fit for its table.
func CheckRevised(d *campaign.Draft) error {
	if err := checkDay(d); err != nil {
		return err
	}
	if casual(d) || d.Game.Void || d.Game.History.Board.StartedAt == 0 {
		return nil
	}
	s, err := d.Season()
	if err != nil {
		return err
	}
	if err := checkRevisedStake(d, s); err != nil {
		return err
	}
	for _, other := range s.ResultsAt(d.Game.Placed.Round, d.Game.Placed.Table) {
		if other.Game != d.GameID && !other.Void {
			return fault.New(fault.Duplicate, "the table of game %s has been played again, as game %s", d.GameID, other.Game).
				Try("Void one of them.")
		}
	}
	if d.Game.Placed.Game == "" && !s.Staged() {
		return nil // it was played before there were rounds
	}
	f, err := placeGame(d, s)
	if err != nil || d.Game.Revision > 1 { // a ruling records what was played, right or wrong
		return err
	}
	if err := checkMayPlay(d, s, f); err != nil {
		return err
	}
	for _, player := range d.Game.History.Board.Players() {
		if err := checkArmySize(d, s, f, player); err != nil {
			return err
		}
	}
	return nil
}
