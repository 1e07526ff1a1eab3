package campaign

import (
	"cmp"

	"skald/events"
	"skald/internal/fault"
	"skald/internal/rules/game"
)

// Rule closes a game's dispute with an organiser's verdict, and makes the ledger
// agree with it. A finished game that is upheld or corrected counts as confirmed.
type Rule struct {
	Game    events.GameID  `json:"game"`
	Verdict events.Verdict `json:"verdict" enum:"upheld,voided,corrected"`
	Reason  string         `json:"reason"`
	Correction
	// Proposal, in place of a correction, adopts the players' proposal with this number.
	Proposal int `json:"proposal,omitempty"`
	// Waive forgives the debt of a player who has spent what the ruling takes back.
	Waive bool `json:"waive,omitempty"`
}

func (c Rule) decide(d *decider) error {
	if err := cmp.Or(d.checkOrganiser("rules on a dispute"), c.checkVerdict()); err != nil {
		return err
	}
	dispute, err := d.loadDispute(c.Game)
	if err != nil {
		return err
	}
	ruling := events.RulingMade{DisputeID: dispute.Opened.DisputeID, Verdict: c.Verdict, Revision: d.game.Revision}
	if ruling.Reason, err = prose("a reason", c.Reason); err != nil {
		return err
	}
	if c.Proposal != 0 {
		proposal, err := dispute.proposal(c.Proposal)
		if err != nil {
			return err
		}
		c.Correction = d.proposed(proposal)
	}
	if judge := d.actor().Player; d.game.seats(judge) {
		d.warn("%s plays in this game, and the audit will point that out. Another organiser could rule instead.", d.Name(judge))
	}
	if c.Verdict == events.Corrected {
		err = d.correct(ruling, c.Correction)
	} else {
		err = d.pronounce(ruling)
	}
	if err == nil && c.Waive {
		err = d.waiveDebts()
	}
	if err != nil {
		return err
	}
	return d.foresee()
}

func (c Rule) checkVerdict() error {
	switch c.Verdict {
	case events.Corrected:
		if c.Proposal != 0 && c.given() {
			return fault.New(fault.Usage, "a proposal is a whole correction").Try("Adopt it as it is, or give a correction of your own.")
		}
	case events.Upheld, events.Voided:
		if c.Proposal != 0 || c.given() {
			return fault.New(fault.Usage, "a game that is %s keeps its lines", c.Verdict).Try("Leave the correction out.")
		}
	default:
		return fault.New(fault.Usage, "%s is no verdict", fault.Quote(string(c.Verdict))).Try("A game is upheld, voided or corrected.")
	}
	return nil
}

// correct begins the game's next revision.
func (d *decider) correct(ruling events.RulingMade, correction Correction) error {
	corrected, err := d.revise(correction)
	if err != nil {
		return err
	}
	if correction.given() && corrected.changesNothing() && !d.game.Void {
		d.warn("The correction changes no line.")
	}
	ruling.DisputeID, ruling.Verdict, ruling.Revision = d.game.Dispute.Opened.DisputeID, events.Corrected, d.game.Revision+1
	var actions []events.Payload
	for i, action := range corrected.actions {
		actions = append(actions, events.ActionRecorded{
			ActionID: events.ActionID{Game: d.Game, Revision: ruling.Revision, Number: i + 1},
			Engine:   game.Engine, Line: action.Line, Effects: action.Effects, Was: corrected.was[i],
		})
	}
	return d.pronounce(ruling, actions...)
}

// pronounce emits a ruling, the actions of any new revision, and all that follows from them.
func (d *decider) pronounce(ruling events.RulingMade, actions ...events.Payload) error {
	wasMustering := d.game.history.Board.StartedAt == 0
	if err := d.emitAll(append([]events.Payload{ruling}, actions...)...); err != nil {
		return err
	}
	// A game gets its table, and with it its pay, only when it starts.
	if wasMustering {
		if err := d.checkRevised(); err != nil {
			return err
		}
	}
	switch g := d.game; {
	case g.Void:
		return d.pay()
	case !g.Confirmed && g.history.Board.Outcome != nil:
		return d.confirm()
	}
	return nil
}
