package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// ReportResult records a table's game from its totals alone. The round says which scenario it was.
type ReportResult struct {
	Line     string `json:"line" doc:"A result line without its verb: Amber=45 Jade=22."`
	Scenario string `json:"scenario,omitempty" doc:"Only where the round leaves a choice."`
	Round    int    `json:"round,omitempty"`
	Played   string `json:"played,omitempty" doc:"Its day, as 2026-03-08, in place of today."`
	Stake    string `json:"stake,omitempty" doc:"The land that the player named first attacks."`
	Repeat
	Claims []string `json:"claims,omitempty" doc:"Each as PLAYER:CLAIM, or PLAYER:CLAIM=N."`
}

// Decide implements [campaign.Command].
func (c ReportResult) Decide(d *campaign.Draft) error {
	line, err := battlelog.Parse("result " + c.Line)
	if err != nil {
		return err
	}
	var players []events.PlayerID
	for _, token := range line.Tokens {
		if name, isTotal := game.TotalOf(token); isTotal {
			player, err := d.Campaign.FindPlayer(name)
			if err != nil {
				return err
			}
			players = append(players, player)
		}
	}
	if len(players) < 2 {
		return fault.New(fault.Malformed, "a result needs a total for each player").
			Try("Write it as: Amber=45 Jade=22 [winner=NAME] [decisive]")
	}
	unsaid := c.Scenario == ""
	if unsaid {
		if confirmed, err := c.confirmWaiting(d, players); confirmed || err != nil {
			return err
		}
		if err := c.findScenario(d, players); err != nil {
			return err
		}
	}
	report, err := c.asImport(d, players)
	if err != nil {
		return err
	}
	report.scenarioUnsaid = unsaid
	return report.Decide(d)
}

func (c ReportResult) asImport(d *campaign.Draft, players []events.PlayerID) (Import, error) {
	muster, err := c.muster(d, players)
	if err != nil {
		return Import{}, err
	}
	claims, err := c.claimLines(d)
	log := campaign.Log{Text: muster + "start\n" + claims + "result " + c.Line}
	return Import{Log: log, Terms: Terms{Round: c.Round, Played: c.Played}, Repeat: c.Repeat}, err
}

// confirmWaiting tries the totals by the scenario and the round of each game that waits, since those of today may be others.
func (c ReportResult) confirmWaiting(d *campaign.Draft, players []events.PlayerID) (confirmed bool, err error) {
	waiting, err := Import{Terms: Terms{Round: c.Round}, Repeat: c.Repeat}.waitingGames(d, players)
	if err != nil {
		return false, err
	}
	for _, theirs := range waiting {
		c.Scenario, c.Round = theirs.History.Board.Scenario, theirs.Opened.Round
		report, err := c.asImport(d, players)
		if err != nil {
			return false, err
		}
		if mine := report.inPlaceOf(d, theirs); mine != nil && sameResult(theirs, mine) {
			return true, report.confirmReport(d, theirs)
		}
	}
	return false, nil
}

func (c ReportResult) claimLines(d *campaign.Draft) (lines string, err error) {
	for _, claim := range c.Claims {
		colon := strings.LastIndex(claim, ":")
		if colon < 0 {
			return "", fault.New(fault.Malformed, "%s does not say whose claim it is", fault.Quote(claim)).
				Try("Write it as Amber:new-leader.")
		}
		player, err := d.Campaign.FindPlayer(claim[:colon])
		if err != nil {
			return "", err
		}
		name, amount, _ := strings.Cut(claim[colon+1:], "=")
		lines += fmt.Sprintf("gain %s %s %s\n", battlelog.Quote(d.Name(player)), battlelog.Quote(name), battlelog.Quote(cmp.Or(amount, "1")))
	}
	return lines, nil
}

// muster writes the lines before the start. Roles that no team settles go by the order of the names.
func (c ReportResult) muster(d *campaign.Draft, players []events.PlayerID) (string, error) {
	log := game.Scenario + " " + c.Scenario
	line, err := battlelog.Parse(log)
	if err != nil {
		return "", err
	}
	id, err := game.ScenarioOf(line)
	if err != nil {
		return "", err
	}
	book, err := season.FindBook(d.After, id)
	if err != nil {
		return "", err
	}
	s, err := d.Season()
	if err != nil {
		return "", err
	}
	r, roles := s.Rounds.Number(cmp.Or(c.Round, s.Round)), book.Defaults.Seats.Roles
	for i, player := range players {
		log += "\nplayer " + battlelog.Quote(d.Name(player))
		if len(roles) == len(players) && (r == nil || r.Teams == nil || r.Teams[0].Role == "") {
			log += " role=" + battlelog.Quote(roles[i])
		}
	}
	if c.Stake != "" {
		log += "\n" + game.Stake + " " + battlelog.Quote(c.Stake)
	}
	return log + "\n", nil
}

// findScenario goes by the round in which the players have a game to play, or in a campaign with stages by the latest.
func (c *ReportResult) findScenario(d *campaign.Draft, players []events.PlayerID) error {
	s, err := d.Season()
	if err != nil {
		return err
	}
	waiting := slices.DeleteFunc(roundsFor(s, c.Round, c.Played), func(r *state.Round) bool {
		if r.Method == plan.Challenges {
			return r.Closed && !s.Calendar.DaysOf(r.Round).Hold(c.Played)
		}
		t, seated := s.TableOf(r, players[0])
		return !seated || t.Decided() || checkSeated(s, t, players, true) != nil
	})
	r := s.Rounds.Number(c.Round)
	switch {
	case slices.ContainsFunc(waiting, func(other *state.Round) bool { return !slices.Equal(other.Scenarios, waiting[0].Scenarios) }):
		return errWhichRound(s, waiting)
	case len(waiting) > 0:
		r = waiting[0]
	case c.Round == 0 && s.Staged():
		r = s.Rounds.Number(s.Round)
	}
	switch {
	case r == nil && s.Staged():
		return errNotPaired(max(c.Round, 1))
	case r == nil || r.Scenarios == nil:
		c.Scenario = "plain"
	case len(r.Scenarios) > 1:
		return fault.New(fault.Ambiguous, "round %d may play %s", r.Round, names.Or(r.Scenarios)).
			TryCommand("Say which with --scenario.").
			TryOnPage("Choose the scenario.")
	case len(waiting) == 1:
		c.Scenario, c.Round = r.Scenarios[0], r.Round
	default:
		c.Scenario = r.Scenarios[0]
	}
	return nil
}
