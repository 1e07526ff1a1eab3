package dispute

import (
	"cmp"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/state"
)

// Propose offers the other sides a correction, and opens a dispute if there is
// none. Once they all accept, it stands without an organiser.
type Propose struct {
	Game   events.GameID `json:"game"`
	By     string        `json:"by,omitempty"`
	Reason string        `json:"reason,omitempty"`
	Correction
	campaign.Expecting
}

// Accept agrees to a proposal for the player's side.
type Accept struct {
	Game events.GameID `json:"game"`
	By   string        `json:"by,omitempty"`
	// Proposal is the number of the one that the player saw. It may be left out while there has been only one.
	Proposal int `json:"proposal,omitempty"`
	campaign.Expecting
}

// Decide implements [campaign.Command].
func (c Propose) Decide(d *campaign.Draft) error {
	if err := d.LoadGame(c.Game); err != nil {
		return err
	}
	player, err := party(d, c.By)
	if err != nil {
		return err
	}
	reason, err := campaign.Prose("a reason", c.Reason)
	if err != nil {
		return err
	}
	corrected, err := revise(d, c.Correction)
	if err != nil {
		return err
	}
	if corrected.changesNothing() && !d.Game.Void {
		return fault.New(fault.Duplicate, "this correction changes no line of game %s", d.GameID).
			Try("Give the log as it should have been, or the actions to change.")
	}
	if d.Game.Dispute == nil {
		if err := emitDispute(d, player, 0, reason); err != nil {
			return err
		}
	}
	if d.Game.Judged {
		d.Warn("An organiser has ruled on this game before, so it takes an organiser to change it, even if every side accepts.")
	}
	proposal := events.CorrectionProposed{
		DisputeID: d.Game.Dispute.Opened.DisputeID, Proposal: d.Game.Dispute.Proposals + 1,
		Player: player, Reason: reason, Lines: state.LinesOf(corrected.actions),
	}
	return d.Emit(proposal)
}

// Decide implements [campaign.Command].
func (c Accept) Decide(d *campaign.Draft) error {
	dispute, err := loadDispute(d, c.Game)
	if err != nil {
		return err
	}
	player, err := party(d, c.By)
	if err != nil {
		return err
	}
	proposal, err := standingProposal(dispute, c.Proposal)
	if err != nil {
		return err
	}
	if !slices.Contains(d.Game.YetToAgree(), player) {
		return fault.New(fault.Duplicate, "%s's side stands behind this proposal already", d.Name(player)).
			Try("It waits for an opponent, or for the organiser.")
	}
	if err := d.Emit(events.CorrectionAccepted{DisputeID: proposal.DisputeID, Proposal: proposal.Proposal, Player: player}); err != nil {
		return err
	}
	switch waiting := d.Game.YetToAgree(); {
	case len(waiting) > 0:
		d.Warn("The proposal still waits for %s.", strings.Join(state.PlayerNames(d.Campaign, waiting), ", "))
		return nil
	case d.Game.Judged:
		d.Warn("Every side agrees, but an organiser has ruled on this game before, so it takes an organiser to change it again.")
		return nil
	}
	return settleAsAgreed(d)
}

func settleAsAgreed(d *campaign.Draft) error {
	proposal := d.Game.Dispute.Proposal
	return correct(d, events.RulingMade{Reason: proposal.Reason, Agreed: true}, proposed(d, proposal))
}

// party is speakerOf for what only a player can do.
func party(d *campaign.Draft, name string) (events.PlayerID, error) {
	player, err := speakerOf(d, name)
	if err == nil && player == "" {
		err = fault.New(fault.Impossible, "it is for the game's players to propose and accept a correction").
			TryCommand(`Name one with --by, or decide it yourself with "skald dispute rule".`).TryOnPage("Give a ruling instead.")
	}
	return player, err
}

// standingProposal returns the latest, so long as it is the one that the caller saw.
func standingProposal(o *state.Dispute, seen int) (*events.CorrectionProposed, error) {
	switch id := o.Opened.Game; {
	case o.Proposal == nil:
		return nil, errNoProposal(id)
	case o.Proposal.Proposal != cmp.Or(seen, 1):
		return nil, fault.New(fault.Stale, "the proposal that stands is number %d", o.Proposal.Proposal).
			TryCommand(`Read it with "skald dispute show %s", and name it with --proposal %d.`, id, o.Proposal.Proposal).
			TryOnPage("Read the correction as it is now, before you answer.")
	}
	return o.Proposal, nil
}

func proposed(d *campaign.Draft, proposal *events.CorrectionProposed) Correction {
	return Correction{Log: &campaign.Log{Text: strings.Join(state.SpellLines(d.Campaign, proposal.Lines), "\n")}, proposed: true}
}

func errNoProposal(id events.GameID) error {
	return fault.New(fault.Impossible, "no correction of game %s has been proposed", id).
		TryCommand(`See "skald dispute propose --help".`).
		TryOnPage("Propose one first.")
}

// PreviewedAs implements [campaign.StandIn].
func (c Propose) PreviewedAs() campaign.Command { return asIfAgreed(c) }

// PreviewedAs implements [campaign.StandIn].
func (c Accept) PreviewedAs() campaign.Command { return asIfAgreed{Game: c.Game} }

// asIfAgreed takes a proposal on to where every side has accepted it, for a preview.
// With no correction, it stands for the latest proposal.
type asIfAgreed Propose

func (c asIfAgreed) Decide(d *campaign.Draft) error {
	if c.given() {
		if err := Propose(c).Decide(d); err != nil {
			return err
		}
		return settleAsAgreed(d)
	}
	dispute, err := loadDispute(d, c.Game)
	if err != nil {
		return err
	}
	if dispute.Proposal == nil {
		return errNoProposal(d.GameID)
	}
	return settleAsAgreed(d)
}
