package challenges

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// One names a challenge.
type One struct {
	ID int `json:"id"`
}

type (
	// Accept agrees to play.
	Accept One
	// Decline refuses to play, which the rules may count as a forfeit.
	Decline One
	// Withdraw takes a challenge back. An organiser can also take back one that was declined or has lapsed.
	Withdraw One
	// Lapse ends a challenge that was not played in time, which the rules may count as a forfeit.
	Lapse One
)

// Decide implements [campaign.Command].
func (c Accept) Decide(d *campaign.Draft) error { return answer(d, c.ID, events.ChallengeAccepted) }

// Decide implements [campaign.Command].
func (c Decline) Decide(d *campaign.Draft) error { return answer(d, c.ID, events.ChallengeDeclined) }

// Decide implements [campaign.Command].
func (c Withdraw) Decide(d *campaign.Draft) error { return answer(d, c.ID, events.ChallengeWithdrawn) }

// Decide implements [campaign.Command].
func (c Lapse) Decide(d *campaign.Draft) error { return answer(d, c.ID, events.ChallengeLapsed) }

func answer(d *campaign.Draft, id int, answer events.Answer) error {
	s, err := d.Season()
	if err != nil {
		return err
	}
	all := s.Challenges()
	if id < 1 || id > len(all) {
		return fault.New(fault.UnknownName, "there is no challenge %d", id).
			Try("There have been %s.", names.Counted(len(all), "challenge"))
	}
	c := all[id-1]
	if err := checkMayAnswer(d, c, answer); err != nil {
		return err
	}
	if err := checkStatus(d, c, answer); err != nil {
		return err
	}
	if answer == events.ChallengeLapsed {
		if err := checkTimeIsUp(c, state.DayOf(d.Request.At)); err != nil {
			return err
		}
	}
	return d.Emit(events.ChallengeAnswered{Challenge: id, Answer: answer})
}

func checkMayAnswer(d *campaign.Draft, c *season.Challenge, answer events.Answer) error {
	player := c.To
	if answer == events.ChallengeWithdrawn || answer == events.ChallengeLapsed {
		player = c.From
	}
	if d.Actor().Player == player {
		return nil
	}
	return d.CheckOrganiser("does that in " + d.Name(player) + "'s place")
}

func checkStatus(d *campaign.Draft, c *season.Challenge, answer events.Answer) error {
	switch {
	case c.Status == answer:
		return fault.New(fault.Duplicate, "challenge %d is %s already", c.Challenge, answer).Try("There is nothing more to do.")
	case c.Status == season.ChallengePlayed:
		return fault.New(fault.Impossible, "challenge %d was taken by game %s", c.Challenge, c.Game).
			Try("If that is wrong, dispute the game.")
	case answer == events.ChallengeWithdrawn && (c.Live() || d.Actor().Organiser):
		return nil
	case !c.Live():
		return fault.New(fault.Impossible, "challenge %d is %s", c.Challenge, c.Status).
			Try("Issue another. An organiser can withdraw one that was declined or has lapsed.")
	}
	return d.Campaign.CheckRunning()
}

func checkTimeIsUp(c *season.Challenge, today string) error {
	switch {
	case c.Lapses == "":
		return fault.New(fault.Impossible, "challenges do not lapse in this campaign").Try("Withdraw it instead.")
	case today < c.Lapses:
		return fault.New(fault.Impossible, "challenge %d does not lapse before %s", c.Challenge, state.SayDay(c.Lapses)).
			Try("Until then it can be played, or withdrawn.")
	}
	return nil
}
