package play

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
)

const playerVerb = "player"

// playsDoubles reports whether team-mates are one side in the command's game, once it has more than two players.
func playsDoubles(d *campaign.Draft, referee game.Referee) bool {
	seats := &referee.Book.Defaults.Seats
	if d.Game.Opened.Friendly || !seats.Teams || seats.Roles != nil {
		return false
	}
	p, err := plan.Pinned(d.Campaign.File)
	return err == nil && p.Doubles
}

// withTeam adds their team to a player's line that names none.
func withTeam(d *campaign.Draft, line battlelog.Line) (_ battlelog.Line, added bool) {
	return addTeam(d, line, func(player events.PlayerID) string { return d.Campaign.Player(player).Team })
}

func addTeam(d *campaign.Draft, line battlelog.Line, teamOf func(events.PlayerID) string) (_ battlelog.Line, added bool) {
	namesTeam := func(token battlelog.Token) bool { return subjectOf(token) == "team=" }
	if line.Verb != playerVerb || len(line.Tokens) == 0 || slices.ContainsFunc(line.Tokens, namesTeam) {
		return line, false
	}
	name := teamOf(seatedBy(d.Campaign, line))
	if name == "" {
		return line, false
	}
	team, err := battlelog.Parse(playerVerb + " team=" + battlelog.Quote(name))
	line.Tokens = slices.Concat(line.Tokens, team.Tokens)
	return line, err == nil
}

// makeSides is for players who sit down one by one: the third shows that the first two need their teams.
func makeSides(d *campaign.Draft, referee game.Referee) error {
	history := &d.Game.History
	if len(history.Board.Seats) <= 2 || !playsDoubles(d, referee) {
		return nil
	}
	if err := history.Recall(); err != nil {
		return err
	}
	for _, action := range slices.Clone(history.AsPlayed()) {
		line, _ := battlelog.Parse(action.Line.Spell(d.Name)) // one that cannot be read seats nobody
		line, added := withTeam(d, line)
		if !added || !action.InForce() {
			continue
		}
		mended, err := referee.Mend(history, action.Number, &line)
		if err != nil {
			return err
		}
		mended.ActionID = d.Game.ActionID(action.Number)
		if err := d.Emit(mended); err != nil {
			return err
		}
	}
	return nil
}
