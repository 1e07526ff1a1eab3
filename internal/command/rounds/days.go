package rounds

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// Schedule gives every round its days, in the place of any that it had.
type Schedule plan.Schedule

// SetDays gives one round days of its own. The others keep theirs.
type SetDays struct {
	Round int    `json:"round"`
	From  string `json:"from" doc:"As 2026-03-01."`
	To    string `json:"to" doc:"Its last day."`
}

// Decide implements [campaign.Command].
func (c Schedule) Decide(d *campaign.Draft) error {
	if _, err := beginDating(d); err != nil {
		return err
	}
	scheduled, err := plan.Schedule(c).Read()
	if err != nil {
		return err
	}
	if err := d.Emit(scheduled); err != nil {
		return err
	}
	warnIfOverdue(d)
	return nil
}

// Decide implements [campaign.Command].
func (c SetDays) Decide(d *campaign.Draft) error {
	s, err := beginDating(d)
	if err != nil {
		return err
	}
	if err := c.check(s); err != nil {
		return err
	}
	for _, other := range []int{c.Round - 1, c.Round + 1} {
		days := s.Calendar.DaysOf(other)
		if other < c.Round && c.From <= days.To || other > c.Round && other <= lastRound(s) && days.From != "" && days.From <= c.To {
			d.Warn("Round %d is from %s, so the two overlap.", other, days.Say())
		}
	}
	if err := d.Emit(events.RoundDated(c)); err != nil {
		return err
	}
	warnIfOverdue(d)
	return nil
}

func (c SetDays) check(s *season.Season) error {
	if c.Round < 1 || c.Round > lastRound(s) {
		return fault.New(fault.UnknownName, "there is no round %d", c.Round).Try("Give one from 1 to %d.", lastRound(s))
	}
	for _, day := range []string{c.From, c.To} {
		if err := state.CheckDay(day); err != nil {
			return err
		}
	}
	if c.To < c.From {
		return fault.New(fault.Malformed, "the round would end before it begins").Try("Give its first day, and then its last.")
	}
	return nil
}

// lastRound is the furthest that the campaign can go, by whatever branches.
func lastRound(s *season.Season) (last int) {
	if !s.Staged() {
		return mostTurns
	}
	if !s.Plan.Branches() {
		return len(s.Rounds) + len(s.StagesToCome())
	}
	for stage := range s.Plan.Stages {
		last += s.StageLength(stage + 1)
	}
	return last
}

func beginDating(d *campaign.Draft) (*season.Season, error) {
	if !d.Campaign.Created() {
		return nil, fault.New(fault.Impossible, "there is no campaign yet").TryCommand(`Begin one with "skald campaign create".`)
	}
	if err := d.CheckOrganiser("gives the rounds their days"); err != nil {
		return nil, err
	}
	return d.Season()
}

func warnIfOverdue(d *campaign.Draft) {
	round, today := max(d.Campaign.Round, 1), state.DayOf(d.Request.At)
	if days := d.Campaign.Calendar.DaysOf(round); d.Campaign.MayTurnOver(today) && days.To < today {
		d.Warn("Round %d ended on %s, so the rounds are about to turn over until they reach today.", round, state.SayDay(days.To))
	}
}
