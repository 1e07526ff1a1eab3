package rounds

import (
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// mostTurns bounds one turning over, in a campaign whose rounds have no end.
const mostTurns = 1000

// TurnOver closes and pairs rounds until the calendar has nothing due. So a second one does nothing.
type TurnOver struct{}

// Decide implements [campaign.Command].
func (TurnOver) Decide(d *campaign.Draft) error {
	today := state.DayOf(d.Request.At)
	for range mostTurns {
		if !d.Campaign.MayTurnOver(today) {
			break
		}
		s, err := d.Season()
		if err != nil {
			return err
		}
		var step campaign.Command = Close{Carry: true}
		if s.Rounds.Open() == nil {
			if !isDueToBePaired(s, today) {
				break
			}
			step = Pair{}
		}
		// A round that cannot be paired, as for want of players or of a result, is left among the organiser's tasks.
		if err := step.Decide(d); fault.CodeOf(err) == fault.Internal {
			return err
		} else if err != nil {
			break
		}
		if err := d.Settle(); err != nil {
			return err
		}
	}
	return nil
}

func isDueToBePaired(s *season.Season, today string) bool {
	byHand := s.Plan.Stage(s.NextStage()).Tables == plan.ByHand
	return !byHand && s.Calendar.DaysOf(s.Round+1).From <= today && !isBeingArranged(s, today)
}

// isBeingArranged reports whether a pairing was taken back today, or players are still signing up for the first round.
func isBeingArranged(s *season.Season, today string) bool {
	for _, event := range slices.Backward(s.Events) {
		if state.DayOf(event.At) < today {
			break
		}
		switch event.Payload.(type) {
		case events.RoundPaired, events.Scheduled:
			return false
		case events.RoundCancelled:
			return true
		case events.PlayerJoined:
			if s.Round == 0 {
				return true
			}
		}
	}
	return false
}
