// Package claims is what players say they did between games, and what organisers make of it.
package claims

import (
	"cmp"
	"slices"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/plan"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/season"
	"skald/internal/state"
)

// mostWaiting keeps one player from burying the organiser's list.
const mostWaiting = 50

// Make records a claim. An organiser's is approved at once.
type Make struct {
	Player string `json:"player"`
	Claim  string `json:"claim" doc:"Its name in the campaign's file."`
	Amount int    `json:"amount,omitempty" doc:"1 unless given."`
	Note   string `json:"note,omitempty"`
	campaign.WithPhoto
}

// Decide implements [campaign.Command].
func (c Make) Decide(d *campaign.Draft) error {
	o, err := d.Owner(c.Player)
	if err != nil {
		return err
	}
	if err := checkMayClaim(o); err != nil {
		return err
	}
	made := events.ClaimMade{Claim: len(o.Claims()) + 1, Player: o.PlayerID, Amount: cmp.Or(c.Amount, 1), Round: roundOf(o.Season)}
	if made.Name, err = findClaim(o.Plan, c.Claim); err != nil {
		return err
	}
	if most := cmp.Or(o.Plan.Claims.Get(made.Name).Most, battlelog.Largest); made.Amount < 1 || made.Amount > most {
		return fault.New(fault.Malformed, "%d will not do for %s", made.Amount, made.Name).Try("Claim from 1 to %d.", most)
	}
	if c.Note != "" {
		if made.Note, err = campaign.Prose("a note", c.Note); err != nil {
			return err
		}
	}
	if made.Photo, err = c.EmitEvidence(d); err != nil {
		return err
	}
	if d.Actor().Organiser {
		return d.Emit(made, events.ClaimJudged{Claim: made.Claim, Approved: true})
	}
	others := func(claim season.Claim) bool { return claim.Player != o.PlayerID || claim.Status != season.Waiting }
	if len(slices.DeleteFunc(o.Claims(), others)) >= mostWaiting {
		return fault.New(fault.TooLarge, "%s has %d claims waiting", d.Name(o.PlayerID), mostWaiting).
			Try("Ask the organiser to look at those.")
	}
	return d.Emit(made)
}

func checkMayClaim(o season.Owner) error {
	switch {
	case o.Finished:
		return fault.New(fault.Impossible, "the campaign %s is finished", o.ID).
			TryCommand(`An organiser can take that back with "skald campaign reopen".`).
			TryOnPage("The organiser can reopen it.")
	case o.Player(o.PlayerID).Dropped:
		return state.ErrDropped(o.PlayerName(o.PlayerID))
	}
	return nil
}

// roundOf counts a claim between two rounds for the later one, since the earlier has been closed.
func roundOf(s *season.Season) int {
	if s.Rounds.Open() == nil && len(s.StagesToCome()) > 0 {
		return len(s.Rounds) + 1
	}
	return len(s.Rounds)
}

func findClaim(p *plan.Plan, word string) (string, error) {
	if name, err := names.Find("claim", word, p.ClaimsMade(plan.InGame)); err == nil {
		return "", fault.New(fault.Impossible, "%s is claimed in a game", name).
			TryCommand(`Write "gain PLAYER %[1]s" before its result line, or add --claim PLAYER:%[1]s to "skald round result".`, name).
			TryOnPage("Claim it when you report the game.")
	}
	return names.Find("claim", word, p.ClaimsMade(plan.BetweenGames))
}
