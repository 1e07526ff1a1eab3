package rounds

import (
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/season"
	"skald/internal/state"
)

// Close ends the open round, and pays its byes. Closing the last one finishes the campaign.
type Close struct {
	Round int  `json:"round,omitempty" doc:"Refuse unless this is the open one."`
	Carry bool `json:"carry,omitempty" doc:"Leave the tables that have no result open, to be played late."`
}

// Cancel takes back the open round, if nothing has been played in it.
type Cancel struct {
	Round int `json:"round,omitempty" doc:"Refuse unless this is the open one."`
}

// Finish ends the season as it stands.
type Finish struct{}

// Decide implements [campaign.Command].
func (c Close) Decide(d *campaign.Draft) error {
	s, r, err := openRound(d, "closes a round")
	if err != nil {
		return err
	}
	if err := checkMeant(r, c.Round); err != nil {
		return err
	}
	return closeRound(d, s, r, r.Byes, c.Carry)
}

// checkMeant is for a page that was opened before the rounds turned over.
func checkMeant(open *state.Round, meant int) error {
	if meant != 0 && meant != open.Round {
		return fault.New(fault.Stale, "the open round is %d by now, not %d", open.Round, meant).Try("Look at it first.")
	}
	return nil
}

func closeRound(d *campaign.Draft, s *season.Season, r *state.Round, byes []events.PlayerID, carry bool) error {
	if err := forfeitForDropouts(d, s, r); err != nil {
		return err
	}
	missing := s.Outstanding(r)
	if missing != nil && !carry {
		return fault.New(fault.Impossible, "round %d still waits for %s", r.Round, strings.Join(missing, "; ")).
			TryCommand(`Record or confirm what was played, use "skald round forfeit NAME", or add --carry to have them played late.`).
			TryOnPage("Enter or confirm what was played, record a forfeit, or tick “Carry the unplayed tables”.")
	}
	byes = slices.DeleteFunc(slices.Clone(byes), func(id events.PlayerID) bool { return s.Player(id).Dropped })
	closed := events.RoundClosed{Round: r.Round, Carried: carry && (missing != nil || r.Method == plan.Challenges), Byes: byes}
	toCome := s.StagesToCome()
	if s.StageOf(r).GoesByField() {
		closed.EndsStage = new(!slices.Contains(toCome, r.Stage))
	}
	if r.Stage != 0 && len(toCome) == 0 {
		return d.Emit(closed, events.CampaignFinished{})
	}
	return d.Emit(closed)
}

func forfeitForDropouts(d *campaign.Draft, s *season.Season, r *state.Round) error {
	for _, t := range s.Tables(r) {
		if gone := state.Except(state.PlayersAt(t.Expected()), s.ActivePlayers()); t.Vacant() && len(gone) > 0 {
			if err := SetForfeits(d, t, slices.Concat(t.Forfeits(), gone)); err != nil {
				return err
			}
		}
	}
	return nil
}

// Decide implements [campaign.Command].
func (c Cancel) Decide(d *campaign.Draft) error {
	s, r, err := openRound(d, "cancels a round")
	if err != nil {
		return err
	}
	if err := checkMeant(r, c.Round); err != nil {
		return err
	}
	if begun(s, r) {
		return fault.New(fault.Impossible, "round %d has games or forfeits", r.Round).
			TryCommand(`"skald round swap" changes the tables that have not begun.`).
			TryOnPage("“Change the seats” still works for the tables that have not begun.")
	}
	return d.Emit(events.RoundCancelled{Round: r.Round})
}

func begun(s *season.Season, r *state.Round) bool {
	return r.Method == plan.Challenges && s.ResultsIn(r.Round) != nil ||
		slices.ContainsFunc(s.Tables(r), func(t season.Table) bool {
			return t.Forfeits() != nil || s.ResultsAt(r.Round, t.Number) != nil
		})
}

// Decide implements [campaign.Command].
func (Finish) Decide(d *campaign.Draft) error {
	s, err := d.BeginAsOrganiser("finishes a campaign")
	if err != nil {
		return err
	}
	if !s.Created() {
		return fault.New(fault.Impossible, "there is no campaign to finish").TryCommand(`Begin one with "skald campaign create".`)
	}
	switch r := s.Rounds.Open(); {
	case r == nil:
	case !begun(s, r):
		err = d.Emit(events.RoundCancelled{Round: r.Round})
	default:
		err = closeRound(d, s, r, r.Byes, true)
		if r.Carried && s.Outstanding(r) != nil {
			d.Warn("Round %d lacks %s. If that is played late, it still counts.", r.Round, strings.Join(s.Outstanding(r), "; "))
		}
	}
	if err != nil || s.Finished {
		return err
	}
	return d.Emit(events.CampaignFinished{Early: len(s.StagesToCome()) > 0})
}
