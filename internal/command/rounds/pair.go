// Package rounds pairs, changes and closes rounds.
package rounds

import (
	"math/rand/v2"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// Pair opens the next round. Tables that it does not give are drawn, and so is the opponent at a table of one.
type Pair struct {
	Tables   [][]string `json:"tables,omitempty"`
	Without  []string   `json:"without,omitempty" doc:"Who is away. They get no bye."`
	By       string     `json:"by,omitempty" doc:"random, swiss or by-hand, in place of the campaign's own way."`
	Scenario string     `json:"scenario,omitempty" doc:"One for every table, where the campaign leaves it open."`
}

// draw is a round on its way to being paired.
type draw struct {
	events.RoundPaired
	*season.Season
	stage   *plan.Stage
	random  *rand.Rand
	playing []events.PlayerID // who is to have a table, against anyone
}

// Decide implements [campaign.Command].
func (c Pair) Decide(d *campaign.Draft) error {
	w, err := beginDraw(d)
	if err != nil {
		return err
	}
	named, err := w.FindActive(slices.Concat(c.Without, slices.Concat(c.Tables...)))
	if err != nil {
		return err
	}
	if err := w.chooseMethod(c.By); err != nil {
		return err
	}
	if err := w.chooseScenarios(c.Scenario); err != nil {
		return err
	}
	w.Away = slices.Clip(named[:len(c.Without)])
	present := state.Except(w.ActivePlayers(), w.Away)
	if len(present) < 2 {
		return fault.New(fault.Impossible, "a round needs two players, and this one would have %d", len(present)).
			TryCommand(`Add them with "skald player add NAME…".`).
			TryOnPage("Add more players first.")
	}
	if err := w.takeSides(present); err != nil {
		return err
	}
	if w.Method == plan.Knockout {
		err = w.seatKnockout(present, c.Tables)
	} else {
		err = w.seat(c.Tables, state.Except(present, named))
	}
	if err != nil {
		return err
	}
	w.warn(d)
	return d.Emit(w.RoundPaired)
}

// seat makes the tables that are given, and draws those of the others.
func (w *draw) seat(tables [][]string, others []events.PlayerID) error {
	for _, words := range tables {
		players, _ := w.FindActive(words) // they have been found before
		if len(players) == 1 {
			w.playing = append(w.playing, players[0])
		} else if err := w.add(players); err != nil {
			return err
		}
	}
	rest := slices.Concat(others, w.playing)
	if len(rest) < 2 && slices.Contains(plan.InPairs, w.Method) {
		w.Method = plan.ByHand // nothing is left to chance, or to the standings
	}
	if err := w.seatTheRest(rest); err != nil {
		return err
	}
	if err := w.checkPlaying(); err != nil {
		return err
	}
	if w.stage.Tables == plan.RoundRobin {
		return w.checkRoundRobin()
	}
	return nil
}

func beginDraw(d *campaign.Draft) (*draw, error) {
	s, err := d.BeginAsOrganiser("pairs a round")
	if err != nil {
		return nil, err
	}
	if open := s.Rounds.Open(); open != nil {
		return nil, fault.New(fault.Impossible, "round %d is still open", open.Round).
			TryCommand(`End it with "skald round close"; --carry lets its games be played late.`).
			TryOnPage("Close it first. Its unplayed tables can be carried.")
	}
	if s.Staged() && len(s.StagesToCome()) == 0 {
		return nil, fault.New(fault.Impossible, "everyone has met, so no round is left").Try("Finish the campaign.")
	}
	const seeds = 1 << 30
	w := &draw{Season: s, random: rand.New(rand.NewPCG(uint64(d.Request.Roll(seeds)), uint64(d.Request.Roll(seeds))))}
	w.RoundPaired = events.RoundPaired{Round: len(s.Rounds) + 1, Stage: s.NextStage()}
	w.stage = s.Plan.Stage(w.Stage)
	w.Method = w.stage.Tables
	return w, nil
}

func (w *draw) chooseMethod(word string) (err error) {
	switch {
	case word == "":
	case !slices.Contains(plan.InPairs, w.Method):
		err = fault.New(fault.Impossible, "this round is not played in pairs").
			TryCommand("Leave --by out.").
			TryOnPage("Pair it “as the campaign says”.")
	default:
		w.Method, err = names.Find("way to pair", word, []string{plan.Random, plan.Swiss, plan.ByHand})
	}
	return err
}

func (w *draw) chooseScenarios(word string) error {
	known := season.ScenarioIDs(w.Campaign)
	allowed := w.stage.Scenarios(known)
	for _, id := range allowed {
		if !slices.Contains(known, id) {
			return fault.New(fault.UnknownName, "the round calls for the scenario %s, which the campaign lacks", id).
				TryCommand(`Add its file with "skald scenario add".`).
				TryOnPage("Add its file under Organise › Files.")
		}
	}
	w.Scenarios = allowed
	switch {
	case word != "":
		if allowed == nil {
			allowed = known
		}
		id, err := names.Find("scenario of this round", word, allowed)
		w.Scenarios = []string{id}
		return err
	case w.stage.Draw != nil:
		// None comes up again before all have.
		played := map[string]int{}
		for _, r := range w.Rounds {
			if len(r.Scenarios) == 1 {
				played[r.Scenarios[0]]++
			}
		}
		shuffle(w.random, allowed)
		w.Scenarios = []string{slices.MinFunc(allowed, func(a, b string) int { return played[a] - played[b] })}
	}
	return nil
}

func (w *draw) takeSides(present []events.PlayerID) error {
	for _, team := range w.stage.TeamsNamed() {
		if _, err := names.Find("team", team, w.TeamNames()); err != nil {
			return fault.New(fault.Impossible, "the round needs the team %s", team).
				TryCommand(`Name its players with "skald team set".`).
				TryOnPage("Name its players, under “Teams”.")
		}
	}
	if w.stage.Tables != plan.Teams && (!w.stage.AcrossTeams || w.stage.Tie == "") {
		return nil
	}
	err := w.CheckTwoTeams(present)
	if err == nil && w.stage.Tables == plan.Teams {
		w.Teams = faceOff(w.Season, w.stage.Roles, w.random)
	}
	return err
}

func (w *draw) add(players []events.PlayerID) error {
	seats, err := seatPlayers(w.Season, &w.RoundPaired, players)
	w.RoundPaired.Tables = append(w.RoundPaired.Tables, seats)
	return err
}

func (w *draw) warn(d *campaign.Draft) {
	if w.stage.AcrossTeams && len(w.Campaign.Teams()) == 0 {
		d.Warn(`This round is meant to be paired across the teams, and there are none. To name them first, use "skald round cancel".`)
	}
	byResults := w.Method == plan.Swiss || w.Method == plan.Knockout || w.Teams != nil || w.Plan.Branches()
	for _, r := range w.Rounds {
		if late := len(slices.DeleteFunc(w.Season.Tables(r), season.Table.Decided)); late > 0 && byResults {
			d.Warn("This round goes by standings that lack %s of round %d.", names.Counted(late, "result"), r.Round)
		}
	}
}
