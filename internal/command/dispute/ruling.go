package dispute

import (
	"skald/campaign"
	"skald/events"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/rules/game"
	"skald/internal/season"
)

func waiveDebts(d *campaign.Draft) error {
	if err := d.Settle(); err != nil {
		return err
	}
	losses, err := season.Losses(d.Before, d.Events)
	if err != nil {
		return err
	}
	var waivers []events.Payload
	for _, loss := range losses {
		if loss.Debt > 0 {
			waiver := events.Reward{Currency: loss.Currency, Amount: loss.Debt, Reason: "Debt waived by a ruling"}
			waivers = append(waivers, events.LedgerPosted{
				Player: loss.Holder.Player, Team: loss.Holder.Team, Unit: loss.Holder.Unit,
				Kind: events.WaiverEntry, Reward: waiver, Game: d.GameID,
			})
		}
	}
	return d.Emit(waivers...)
}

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
	Waive  bool `json:"waive,omitempty"`
	AtOnce bool `json:"at_once,omitempty" doc:"Rule even though nobody has opened a dispute. One is opened, and closed by this ruling."`
	campaign.Expecting
}

// Decide implements [campaign.Command].
func (c Rule) Decide(d *campaign.Draft) error {
	if err := d.CheckOrganiser("rules on a dispute"); err != nil {
		return err
	}
	if err := c.checkVerdict(); err != nil {
		return err
	}
	if err := c.openIfAtOnce(d); err != nil {
		return err
	}
	dispute, err := loadDispute(d, c.Game)
	if err != nil {
		return err
	}
	ruling := events.RulingMade{DisputeID: dispute.Opened.DisputeID, Verdict: c.Verdict, Revision: d.Game.Revision}
	if ruling.Reason, err = campaign.Prose("a reason", c.Reason); err != nil {
		return err
	}
	if c.Proposal != 0 {
		proposal, err := standingProposal(dispute, c.Proposal)
		if err != nil {
			return err
		}
		c.Correction = proposed(d, proposal)
	}
	if judge := d.Actor().Player; d.Game.HasPlayer(judge) {
		d.Warn("%s plays in this game, and the audit will point that out. Another organiser could rule instead.", d.Name(judge))
	}
	if c.Verdict == events.Corrected {
		err = correct(d, ruling, c.Correction)
	} else {
		err = emitRuling(d, ruling)
	}
	if err == nil && c.Waive {
		err = waiveDebts(d)
	}
	return err
}

func (c Rule) openIfAtOnce(d *campaign.Draft) error {
	if err := d.LoadGame(c.Game); err != nil || !c.AtOnce || d.Game.Dispute != nil {
		return err
	}
	return emitDispute(d, "", 0, c.Reason)
}

func (c Rule) checkVerdict() error {
	switch c.Verdict {
	case events.Corrected:
		if c.Proposal != 0 && c.given() {
			return fault.New(fault.Usage, "a proposal is a whole correction").
				Try("Adopt it as it is, or give a correction of your own.")
		}
	case events.Upheld, events.Voided:
		if c.Proposal != 0 || c.given() {
			return fault.New(fault.Usage, "a game that is %s keeps its lines", c.Verdict).Try("Leave the correction out.")
		}
	default:
		return fault.New(fault.Usage, "%s is no verdict", fault.Quote(string(c.Verdict))).
			Try("A game is upheld, voided or corrected.")
	}
	return nil
}

// correct begins the game's next revision.
func correct(d *campaign.Draft, ruling events.RulingMade, correction Correction) error {
	corrected, err := revise(d, correction)
	if err != nil {
		return err
	}
	if correction.given() && corrected.changesNothing() && !d.Game.Void {
		d.Warn("The correction changes no line.")
	}
	ruling.DisputeID, ruling.Verdict, ruling.Revision = d.Game.Dispute.Opened.DisputeID, events.Corrected, d.Game.Revision+1
	var actions []events.Payload
	for i, action := range corrected.actions {
		actions = append(actions, events.ActionRecorded{
			ActionID: events.ActionID{Game: d.GameID, Revision: ruling.Revision, Number: i + 1},
			Engine:   game.Engine, Line: action.Line, Effects: action.Effects, Was: corrected.was[i],
		})
	}
	return emitRuling(d, ruling, actions...)
}

// emitRuling emits a ruling, the actions of any new revision, and all that follows from them.
func emitRuling(d *campaign.Draft, ruling events.RulingMade, actions ...events.Payload) error {
	if err := d.Emit(append([]events.Payload{ruling}, actions...)...); err != nil {
		return err
	}
	if err := play.CheckRevised(d); err != nil {
		return err
	}
	if g := d.Game; !g.Void && !g.Confirmed && g.History.Board.Outcome != nil {
		return play.EmitConfirmation(d)
	}
	return nil
}
