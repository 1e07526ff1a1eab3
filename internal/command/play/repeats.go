package play

import (
	"cmp"

	"skald/campaign"
	"skald/internal/fault"
	"skald/internal/state"
)

// checkIsNew refuses a game that is stored already: by its actions, or by its totals in one round or on one day.
func (c Import) checkIsNew(d *campaign.Draft) error {
	s, err := d.Before.Season()
	if err != nil || c.Again {
		return err
	}
	fresh := d.Game.Result()
	for _, other := range s.Results {
		var same string
		switch {
		case other.Void || other.Round != fresh.Round:
			continue
		case other.Import == fresh.Import, fresh.Digest != "" && other.Digest == fresh.Digest:
			same = "these actions are"
		case c.repeats(fresh, other):
			same = "this result is"
		default:
			continue
		}
		refusal := fault.New(fault.Duplicate, "%s stored already, as game %s", same, other.Game).
			TryCommand("If another game really went the same way, add --again.").
			Or(SecondGame)
		return fault.At(refusal, c.Log.File, 1)
	}
	return c.askIfEntered(d, s.Results)
}

// repeats compares two results of one round. What the report leaves unsaid does not tell them apart.
func (c Import) repeats(report, stored *state.Result) bool {
	if !report.SameTotals(stored) || report.Friendly != stored.Friendly {
		return false
	}
	sameScenario := c.scenarioUnsaid || report.Scenario == stored.Scenario
	sameStake := report.Stake == "" || report.Stake == stored.Stake
	return sameScenario && sameStake && (report.Round != 0 || dayOf(stored) == dayOf(report))
}

func dayOf(r *state.Result) string { return cmp.Or(r.Played, r.RecordedOn) }
