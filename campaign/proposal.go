package campaign

import (
	"slices"
	"strings"

	"skald/events"
	"skald/internal/fault"
)

// Propose offers the other sides a correction, and opens a dispute if there is
// none. Once they all accept, it stands without an organiser.
type Propose struct {
	Game   events.GameID `json:"game"`
	By     string        `json:"by,omitempty"`
	Reason string        `json:"reason,omitempty"`
	Correction
}

// Accept agrees to a proposal for the player's side.
type Accept struct {
	Game events.GameID `json:"game"`
	By   string        `json:"by,omitempty"`
	// Proposal is the number of the one that the player saw. It may be left out while there has been only one.
	Proposal int `json:"proposal,omitempty"`
}

func (c Propose) decide(d *decider) error {
	if err := d.load(c.Game); err != nil {
		return err
	}
	player, err := d.party(c.By)
	if err != nil {
		return err
	}
	reason, err := prose("a reason", c.Reason)
	if err != nil {
		return err
	}
	corrected, err := d.revise(c.Correction)
	if err != nil {
		return err
	}
	if corrected.changesNothing() && !d.game.Void {
		return fault.New(fault.Duplicate, "this correction changes no line of game %s", d.Game).Try("Give the log as it should have been, or the actions to change.")
	}
	if d.game.Dispute == nil {
		if err := d.openDispute(player, 0, reason); err != nil {
			return err
		}
	}
	proposal := events.CorrectionProposed{DisputeID: d.game.Dispute.Opened.DisputeID, Proposal: 1, Player: player, Reason: reason, Lines: linesOf(corrected.actions)}
	if earlier := d.game.Dispute.Proposal; earlier != nil {
		proposal.Proposal = earlier.Proposal + 1
	}
	return d.emit(proposal)
}

func (c Accept) decide(d *decider) error {
	dispute, err := d.loadDispute(c.Game)
	if err != nil {
		return err
	}
	player, err := d.party(c.By)
	if err != nil {
		return err
	}
	proposal, err := dispute.proposal(c.Proposal)
	if err != nil {
		return err
	}
	if !slices.Contains(d.game.yetToAgree(), player) {
		return fault.New(fault.Duplicate, "%s's side stands behind this proposal already", d.Name(player)).Try("It waits for an opponent, or for the organiser.")
	}
	if err := d.emit(events.CorrectionAccepted{DisputeID: proposal.DisputeID, Proposal: proposal.Proposal, Player: player}); err != nil {
		return err
	}
	switch waiting := d.game.yetToAgree(); {
	case len(waiting) > 0:
		d.warn("The proposal still waits for %s.", strings.Join(playerNames(&d.state, waiting), ", "))
		return nil
	case d.game.Judged:
		d.warn("Every side agrees, but an organiser has ruled on this game before, so it takes an organiser to change it again.")
		return nil
	}
	return d.settleAsAgreed()
}

func (d *decider) settleAsAgreed() error {
	proposal := d.game.Dispute.Proposal
	if err := d.correct(events.RulingMade{Reason: proposal.Reason, Agreed: true}, d.proposed(proposal)); err != nil {
		return err
	}
	return d.foresee()
}

// party is speaker for what only a player can do.
func (d *decider) party(name string) (events.PlayerID, error) {
	player, err := d.speaker(name)
	if err == nil && player == "" {
		err = fault.New(fault.Impossible, "it is for the game's players to propose and accept a correction").
			TryCommand(`Name one with --by, or decide it yourself with "skald dispute rule".`).TryOnPage("Give a ruling instead.")
	}
	return player, err
}

// proposal returns the latest, so long as it is the one that the caller saw.
func (o *openDispute) proposal(seen int) (*events.CorrectionProposed, error) {
	switch id := o.Opened.Game; {
	case o.Proposal == nil:
		return nil, errNoProposal(id)
	case o.Proposal.Proposal != max(seen, 1):
		return nil, fault.New(fault.Stale, "the proposal that stands is number %d", o.Proposal.Proposal).
			TryCommand(`Read it with "skald dispute show %s", and name it with --proposal %d.`, id, o.Proposal.Proposal).TryOnPage("Read the correction as it is now, before you answer.")
	}
	return o.Proposal, nil
}

func (d *decider) proposed(proposal *events.CorrectionProposed) Correction {
	return Correction{Log: &Log{Text: strings.Join(spellLines(&d.state, proposal.Lines), "\n")}}
}

func errNoProposal(id events.GameID) error {
	return fault.New(fault.Impossible, "no correction of game %s has been proposed", id).TryCommand(`See "skald dispute propose --help".`).TryOnPage("Propose one first.")
}
