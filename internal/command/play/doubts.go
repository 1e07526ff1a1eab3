package play

import (
	"time"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/state"
)

// reportLag is how long after a game its second report is still likely.
const reportLag = 7 * 24 * time.Hour

// checkNoneDisputed asks a player whether totals are their count of a game that is in dispute.
func (c Import) checkNoneDisputed(d *campaign.Draft, players []events.PlayerID) error {
	if c.Again || len(d.Campaign.Disputed) == 0 || d.Actor().Organiser && !c.Ask {
		return nil
	}
	disputed, err := d.After.EachGame(d.Campaign.Disputed)
	if err != nil {
		return err
	}
	for _, theirs := range disputed {
		if theirs.Void || !c.mayBeOf(theirs, players) {
			continue
		}
		if mine := c.inPlaceOf(d, theirs); mine != nil && sameTerms(theirs, mine) && fromPaper(mine) {
			return fault.New(fault.Ambiguous, "game %s of these players is in dispute, and stands as %s", theirs.Opened.Game, inBrief(d, theirs)).
				TryCommand(`If this is that game, see "skald dispute propose --help". For another game, add --again.`).
				TryOnPage("If this is that game, propose your totals in its dispute.").
				Or(SecondGame)
		}
	}
	return nil
}

// askIfEntered asks whether the command's totals are of a game that counts already, and so waits for no answer.
func (c Import) askIfEntered(d *campaign.Draft, stored []*state.Result) error {
	report := d.Game.Result()
	if !c.Ask || report.Outcome == "" || !fromPaper(d.Game) {
		return nil
	}
	for _, other := range stored {
		if !other.Counts || other.Round != report.Round || other.Scenario != report.Scenario || !mayBeOneGame(report, other) {
			continue
		}
		theirs, err := d.Before.Game(other.Game)
		if err != nil {
			return err
		}
		// What an organiser enters is confirmed without its players.
		unseen := theirs.LastBy.Organiser && !d.Actor().Organiser && dayOf(other) == dayOf(report)
		if report.SameTotals(other) || unseen {
			return fault.New(fault.Ambiguous, "%s has reported game %s of %s as %s, and it counts already",
				d.Campaign.ActorName(theirs.LastBy), other.Game, dayOf(other), inBrief(d, theirs)).
				Try("If this is that game, there is nothing to report. If its result is wrong, dispute it.").
				Or(SecondGame)
		}
	}
	return nil
}

// mayBeOneGame goes by players, stake and days. A game without a day of its own may have been reported late.
func mayBeOneGame(a, b *state.Result) bool {
	if a.Friendly != b.Friendly || a.Stake != b.Stake || len(a.Seats) != len(b.Seats) || len(state.Except(a.Players(), b.Players())) > 0 {
		return false
	}
	if a.Played != "" && b.Played != "" {
		return a.Played == b.Played
	}
	return state.Date(dayOf(a)).Sub(state.Date(dayOf(b))).Abs() < reportLag
}
