package campaign

import (
	"cmp"
	"slices"
	"strings"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/game"
	"skald/internal/rules/names"
)

// ReportResult records a table's game from its totals alone. The round says which scenario it was.
type ReportResult struct {
	Line     string `json:"line" doc:"A result line without its verb: Amber=45 Jade=22."`
	Scenario string `json:"scenario,omitempty" doc:"Only where the round leaves a choice."`
	Round    int    `json:"round,omitempty"`
}

func (c ReportResult) decide(d *decider) error {
	result := "result " + c.Line
	line, err := battlelog.Parse(result)
	if err != nil {
		return err
	}
	var players []events.PlayerID
	for _, token := range line.Tokens {
		if key, _, _ := token.Pair(); key != "winner" && strings.Contains(token.Text, "=") {
			player, err := d.state.FindPlayer(token.Text[:strings.LastIndex(token.Text, "=")])
			if err != nil {
				return err
			}
			players = append(players, player)
		}
	}
	if len(players) < 2 {
		return fault.New(fault.Malformed, "a result needs a total for each player").Try("Write it as: Amber=45 Jade=22 [winner=NAME] [decisive]")
	}
	if c.Scenario == "" {
		if err := c.findScenario(d, players); err != nil {
			return err
		}
	}
	muster, err := c.muster(d, players)
	if err != nil {
		return err
	}
	return ImportGame{Log: Log{Text: muster + "start\n" + result}, Terms: Terms{Round: c.Round}}.decide(d)
}

// muster writes the lines before the start. Roles that no team settles go by the order of the names.
func (c ReportResult) muster(d *decider, players []events.PlayerID) (string, error) {
	log := game.Scenario + " " + c.Scenario
	line, errLine := battlelog.Parse(log)
	id, errID := game.ScenarioOf(line)
	book, errBook := findBook(d.archive, id)
	s, err := d.season()
	if err := cmp.Or(errLine, errID, errBook, err); err != nil {
		return "", err
	}
	r, roles := s.rounds.Number(cmp.Or(c.Round, s.Round)), book.Defaults.Seats.Roles
	for i, player := range players {
		if log += "\nplayer " + battlelog.Quote(d.Name(player)); len(roles) == len(players) && (r == nil || r.Teams == nil || r.Teams[0].Role == "") {
			log += " role=" + battlelog.Quote(roles[i])
		}
	}
	return log + "\n", nil
}

// findScenario settles on the latest round in which the players have a game to play, or in a campaign with stages the latest of all.
func (c *ReportResult) findScenario(d *decider, players []events.PlayerID) error {
	s, err := d.season()
	if err != nil {
		return err
	}
	r := s.rounds.Number(c.Round)
	if c.Round == 0 && s.staged() {
		r = s.rounds.Number(s.Round)
	}
	for _, other := range s.rounds {
		if t, seated := s.tableOf(other, players[0]); c.Round == 0 && seated && t.vacant() && s.checkSeated(t, players, true) == nil {
			r = other
		}
	}
	switch {
	case r == nil && s.staged():
		return errNotPaired(max(c.Round, 1))
	case r == nil || r.Scenarios == nil:
		c.Scenario = "plain"
	case len(r.Scenarios) > 1:
		return fault.New(fault.Ambiguous, "round %d may play %s", r.Round, names.Or(r.Scenarios)).TryCommand("Say which with --scenario.").TryOnPage("Choose the scenario.")
	default:
		c.Scenario, c.Round = r.Scenarios[0], r.Round
	}
	return nil
}

// tableFor makes room in a round for a game that was played already, opening the
// round if it is the next. It returns the scenarios that the round allows.
func (d *decider) tableFor(number int, players ...events.PlayerID) (scenarios []string, err error) {
	s, err := d.season()
	if err != nil {
		return nil, err
	}
	if number == len(s.rounds)+1 {
		if err := d.openByHand(s); err != nil {
			return nil, err
		}
	}
	r := s.rounds.Number(number)
	switch {
	case r == nil:
		return nil, fault.New(fault.Impossible, "round %d cannot be played before round %d", number, len(s.rounds)+1).Try("Give the rounds in order.")
	case r.Method != plan.Challenges && r.TableOf(players[0]) == 0 && !r.Closed:
		err = d.addTable(s, r, players)
	}
	return r.Scenarios, err
}

// openByHand opens the next round with no tables yet, and leaves its scenario to the games if the plan does.
func (d *decider) openByHand(s *season) error {
	if r := s.rounds.Open(); r != nil {
		if err := d.closeWithBye(s, r); err != nil {
			return err
		}
	}
	w, err := d.beginDraw()
	if err != nil {
		return err
	}
	w.Scenarios = w.stage.Scenarios(s.ScenarioIDs())
	if err := w.takeSides(s.active()); err != nil {
		return err
	}
	if w.Method != plan.Challenges {
		w.Method = plan.ByHand
	}
	return d.emit(w.RoundPaired)
}

// closeIfComplete closes the open round if every table has a result, and at most one player has no table.
func (d *decider) closeIfComplete() error {
	s, err := d.season()
	if err != nil {
		return err
	}
	if r := s.rounds.Open(); r != nil && r.Method != plan.Challenges && s.missing(r) == nil && len(s.unplaced(r)) < 2 {
		return d.closeWithBye(s, r)
	}
	return nil
}

func (s *season) unplaced(r *round.Round) []events.PlayerID {
	return except(s.active(), slices.Concat(round.Players(slices.Concat(r.Tables...)), r.Byes, r.Away))
}

// closeWithBye closes a round whose tables came one by one. A lone player without one had the bye.
func (d *decider) closeWithBye(s *season, r *round.Round) error {
	byes := r.Byes
	if left := s.unplaced(r); len(left) == 1 && len(byes) == 0 && r.Method == plan.ByHand {
		byes = left
	}
	return d.closeRound(s, r, byes, true)
}
