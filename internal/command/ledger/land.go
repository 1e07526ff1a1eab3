package ledger

import (
	"skald/internal/fault"
	"skald/internal/season"
)

// checkNotAtStake keeps a land from being bought from under a game that is played for it, and so from its winner.
func checkNotAtStake(o season.Owner, land string) error {
	for _, id := range o.Open {
		if game := o.Result(id); game.InSeason && !game.Counts && !game.Void && o.Plan.Map.Land(game.Stake) == o.Plan.Map.Land(land) {
			return fault.New(fault.Impossible, "%s is at stake in game %s", o.LandName(land), id).
				Try("Wait until that is confirmed, or void.")
		}
	}
	return nil
}
