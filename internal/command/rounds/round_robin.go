package rounds

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/state"
)

// checkRoundRobin refuses a round without a game, and leaves its byes to those who are due one.
func (w *draw) checkRoundRobin() error {
	if len(w.RoundPaired.Tables) == 0 && w.Method != plan.ByHand {
		return fault.New(fault.Impossible, "all who are here have met each other").Try("Pair the round when the others are back.")
	}
	past := w.Rounds.OfStage(w.Stage)
	if len(past) == 0 {
		return nil
	}
	// A bye is paid, so it goes only to one who would otherwise end with fewer games and byes than another.
	chances, most := w.Unmet(w.Stage), 0
	for player := range chances {
		for _, r := range past {
			if r.TableOf(player) != 0 || slices.Contains(r.Byes, player) {
				chances[player]++
			}
		}
		most = max(most, chances[player])
	}
	idle := slices.DeleteFunc(slices.Clone(w.Byes), func(player events.PlayerID) bool { return chances[player] < most })
	w.Byes = state.Except(w.Byes, idle)
	w.Away = append(w.Away, idle...)
	return nil
}

// FinishIfOver ends a season that has no round left, as when the last one who had not met everyone drops out.
func FinishIfOver(d *campaign.Draft) error {
	s, err := d.Season()
	if err != nil || !s.Staged() || s.Finished || s.Rounds.Open() != nil || len(s.StagesToCome()) > 0 {
		return err
	}
	return d.Emit(events.CampaignFinished{})
}
