package play

import (
	"skald/campaign"
	"skald/internal/fault"
	"skald/internal/state"
)

// checkScoredAlike refuses an exported game to which the rules of today give another score.
func checkScoredAlike(d *campaign.Draft, log campaign.Log) error {
	then, line := state.FindScoreNote(log.Text)
	now := d.Game.ScoreNote()
	if line == 0 || then.Rules == now.Rules || then.Score == now.Score {
		return nil
	}
	refusal := fault.New(fault.Impossible, "the scenario's rules have changed since this game was exported, as %s: they now make it %s",
		fault.Quote(then.Score), fault.Quote(now.Score)).
		Try("To score it by the new rules, take this line out of the file. To keep its score, report its totals instead.")
	return fault.At(refusal, log.File, line)
}
