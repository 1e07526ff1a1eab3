package play

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/rules/game"
	"skald/internal/season"
	"skald/internal/settle"
	"skald/internal/state"
)

func stakeLine(land string) (battlelog.Line, error) {
	return battlelog.Parse(game.Stake + " " + battlelog.Quote(land))
}

// readStake returns the id of the land that a line names, in quotes or not.
func readStake(c *state.Campaign, line battlelog.Line) (string, error) {
	p, err := plan.Pinned(c.File)
	if err != nil {
		return "", err
	}
	var words []string
	for _, token := range line.Tokens {
		words = append(words, token.Text)
	}
	land, err := season.FindLand(p, strings.Join(words, " "))
	if err != nil {
		return "", err
	}
	return land.ID, nil
}

// completeStake writes a stake's id for its name. Before the start, it adds the stake of the challenge that the game takes.
func completeStake(d *campaign.Draft, b *board.Board, line battlelog.Line) ([]battlelog.Line, error) {
	asItIs := []battlelog.Line{line}
	if d.Game.Opened.Friendly || b.StartedAt != 0 || line.Verb == game.Stake && len(line.Tokens) == 0 {
		return asItIs, nil
	}
	if line.Verb == game.Stake {
		land, err := readStake(d.Campaign, line)
		if err != nil {
			return nil, err
		}
		line, err = stakeLine(land)
		return []battlelog.Line{line}, err
	}
	p, err := plan.Pinned(d.Campaign.File)
	if err != nil {
		return nil, err
	}
	if b.Stake != "" || !p.Map.Given() || len(b.Seats) == 0 {
		return asItIs, nil
	}
	s, err := d.Season()
	if err != nil {
		return nil, err
	}
	for _, c := range s.Challenges() {
		// A game that is being corrected takes no challenge that has come since.
		takes := c.Live() && d.Game.History.Board.StartedAt == 0 || c.Game == d.GameID
		if takes && b.Seat(c.From) != nil && b.Seat(c.To) != nil && c.Stake != "" {
			stake, err := stakeLine(c.Stake)
			return []battlelog.Line{stake, line}, err
		}
	}
	return asItIs, nil
}

// checkStake holds a game that starts to what the campaign's map says of stakes.
func checkStake(d *campaign.Draft, s *season.Season, placed *state.Result) error {
	if placed.Stake == "" && s.Plan.Map.Stakes.Needed {
		return fault.New(fault.Impossible, "every game of this campaign is played for a land, and this one names none").
			TryCommand(`Write "stake LAND" before the start, or add --stake to "skald round result". A game outside it needs --friendly.`).
			TryOnPage("Choose the land at stake. For a game outside the campaign, tick “A friendly game”.")
	}
	for _, id := range d.Campaign.Open {
		if other := s.Result(id); placed.Stake != "" && id != d.GameID && other.InSeason && other.Stake == placed.Stake {
			d.Warn("%s is also at stake in game %s, which does not count yet.", s.LandName(placed.Stake), id)
		}
	}
	return s.CheckStake(placed)
}

// checkRevisedStake keeps a mend or a ruling from naming a land that there never was.
func checkRevisedStake(d *campaign.Draft, s *season.Season) error {
	stake := d.Game.History.Board.Stake
	wasLand := func(v *plan.Version) bool { return v.Map.Land(stake) != nil }
	if stake == "" || slices.ContainsFunc(settle.Versions(s.Season), wasLand) {
		return nil
	}
	_, err := season.FindLand(s.Plan, stake)
	return err
}

// withStakeOf lets the second report of a game leave its stake out, and list the defender first.
func withStakeOf(c *state.Campaign, theirs *state.Game, log campaign.Log) campaign.Log {
	b := &theirs.History.Board
	if b.Stake == "" {
		return log
	}
	// Each player's line goes with those below it, which are their army's.
	var head, attacker, others, play []string
	part, stake := &head, game.Stake+" "+battlelog.Quote(b.Stake)
	for _, text := range battlelog.Lines(log.Text) {
		switch line, _ := battlelog.Parse(text); {
		case part == &play:
		case line.Verb == game.Start:
			part = &play
		case line.Verb == game.Stake:
			if named, err := readStake(c, line); err != nil || named != b.Stake {
				return log // the reports differ, and this one's attacker is its own
			}
			continue
		case line.Verb == "player" && len(line.Tokens) > 0:
			part = &others
			if seatedBy(c, line) == b.Seats[0].Player {
				part = &attacker
			}
		}
		*part = append(*part, text)
	}
	log.Text = strings.Join(slices.Concat(head, attacker, others, []string{stake}, play), "\n")
	return log
}

// warnOfStake speaks before the armies are listed. It cannot refuse, since the land's owner may yet be seated.
func warnOfStake(d *campaign.Draft, s *season.Season, f fixture) {
	placed := asPlaced(d, f)
	if terms := settle.TermsOf(s.Season, placed); terms.StakeRefusal != "" {
		d.Warn("As it stands %s cannot attack %s: %s.", d.Name(terms.Attacker), s.LandName(placed.Stake), terms.StakeRefusal.Spell(s.PlayerName))
	}
}
