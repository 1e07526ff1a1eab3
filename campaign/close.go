package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"skald/campaign/internal/round"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
)

// CloseRound ends the open round, and pays its byes. Closing the last one finishes the campaign.
type CloseRound struct {
	Carry bool `json:"carry,omitempty" doc:"Leave the tables that have no result open, to be played late."`
}

// CancelRound takes back the open round, if nothing has been played in it.
type CancelRound struct{}

// Finish ends the season as it stands.
type Finish struct{}

func (c CloseRound) decide(d *decider) error {
	s, r, err := d.organiseRound("closes a round")
	if err != nil {
		return err
	}
	return d.closeRound(s, r, r.Byes, c.Carry)
}

func (d *decider) closeRound(s *season, r *round.Round, byes []events.PlayerID, carry bool) error {
	if err := d.forfeitForDropouts(s, r); err != nil {
		return err
	}
	missing := s.missing(r)
	if missing != nil && !carry {
		return fault.New(fault.Impossible, "round %d still waits for %s", r.Round, strings.Join(missing, "; ")).
			TryCommand(`Record or confirm what was played, use "skald round forfeit NAME", or add --carry to have them played late.`).TryOnPage("Enter or confirm what was played, record a forfeit, or tick “Carry the unplayed tables”.")
	}
	byes = slices.DeleteFunc(slices.Clone(byes), func(id events.PlayerID) bool { return s.player(id).Dropped })
	stage, over := s.stageOf(r), s.stagesOver()
	err := cmp.Or(
		d.emit(events.RoundClosed{Round: r.Round, Carried: carry && (missing != nil || r.Method == plan.Challenges), Byes: byes}),
		d.payOut(byes, stage.Bye, 1, "A bye", r))
	if err != nil || s.stagesOver() == over {
		return err
	}
	for i := range stage.After.Gifts {
		gift := &stage.After.Gifts[i]
		if err := d.payOut(s.dueFor(gift), &gift.Pays, 1, events.Literal(gift.Reason), r); err != nil {
			return err
		}
	}
	if len(s.toCome()) == 0 {
		return d.emit(events.CampaignFinished{})
	}
	return nil
}

func (d *decider) forfeitForDropouts(s *season, r *round.Round) error {
	for _, t := range s.tables(r) {
		if gone := except(round.Players(t.expected()), s.active()); t.vacant() && len(gone) > 0 {
			if err := d.forfeit(t, slices.Concat(t.forfeits(), gone)); err != nil {
				return err
			}
		}
	}
	return nil
}

// awaited reports whether a table is still to be played. One that drop-outs have emptied is not.
func (s *season) awaited(t table) bool {
	return t.vacant() && len(sidesAt(slices.DeleteFunc(t.expected(), func(seat events.Seated) bool { return s.player(seat.Player).Dropped }))) > 1
}

// missing lists what keeps a round from being complete.
func (s *season) missing(r *round.Round) (list []string) {
	for _, t := range s.tables(r) {
		if s.awaited(t) {
			list = append(list, s.versus(t.expected()))
		} else if t.parts != nil && !t.settled() {
			list = append(list, fmt.Sprintf("%s (game %s is not confirmed)", s.versus(t.expected()), t.parts[0].Game))
		}
	}
	if r.Method != plan.Challenges {
		return list
	}
	for _, game := range s.gamesIn(r.Round) {
		if parts := s.games[game]; !parts[0].Counts && !parts[0].Void {
			list = append(list, fmt.Sprintf("%s (game %s is not confirmed)", s.versus(seatsOf(parts)), game))
		}
	}
	return list
}

func seatsOf(parts []Part) (seats events.Table) {
	for _, part := range parts {
		seats = append(seats, events.Seated{Player: part.Player, Team: part.Team})
	}
	return seats
}

// dueFor lists who gets a gift. What a ruling took back was never gained.
func (s *season) dueFor(gift *plan.Gift) []events.PlayerID {
	gained := map[events.PlayerID]int{}
	for _, entry := range s.entries {
		rewarded := entry.Kind == events.RewardEntry || entry.Kind == events.ReversalEntry
		if entry.Currency == gift.NeverGained && (rewarded || entry.Kind == events.AwardEntry && entry.Amount > 0) {
			gained[entry.Player] += entry.Amount
		}
	}
	return slices.DeleteFunc(s.active(), func(id events.PlayerID) bool { return gained[id] > 0 })
}

func (CancelRound) decide(d *decider) error {
	s, r, err := d.organiseRound("cancels a round")
	if err != nil {
		return err
	}
	if s.begun(r) {
		return fault.New(fault.Impossible, "round %d has games or forfeits", r.Round).TryCommand(`"skald round swap" changes the tables that have not begun.`).TryOnPage("“Change the seats” still works for the tables that have not begun.")
	}
	return d.emit(events.RoundCancelled{Round: r.Round})
}

func (s *season) begun(r *round.Round) bool {
	return r.Method == plan.Challenges && s.gamesIn(r.Round) != nil ||
		slices.ContainsFunc(s.tables(r), func(t table) bool { return t.forfeits() != nil || s.atTable[tableID{r.Round, t.number}] != nil })
}

func (Finish) decide(d *decider) error {
	s, err := d.organise("finishes a campaign")
	if err != nil {
		return err
	}
	if !s.created() {
		return fault.New(fault.Impossible, "there is no campaign to finish").TryCommand(`Begin one with "skald campaign create".`)
	}
	switch r := s.rounds.Open(); {
	case r == nil:
	case !s.begun(r):
		err = d.emit(events.RoundCancelled{Round: r.Round})
	default:
		if err = d.closeRound(s, r, r.Byes, true); r.Carried && s.missing(r) != nil {
			d.warn("Round %d lacks %s. If that is played late, it still counts.", r.Round, strings.Join(s.missing(r), "; "))
		}
	}
	if err != nil || s.Finished {
		return err
	}
	return d.emit(events.CampaignFinished{Early: s.staged()})
}
