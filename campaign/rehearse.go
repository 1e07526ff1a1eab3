package campaign

// Rehearsal is what a command would lead to.
type Rehearsal struct {
	Game     *GameView    `json:"game,omitempty"`
	Recorded []ActionView `json:"recorded,omitempty"`
	KnockOn  *KnockOn     `json:"knock_on,omitempty"`
	Warnings []string     `json:"warnings,omitempty"`
}

// Rehearse decides a command about a stored game just as [Decide] does, for a
// caller who will not store it. A [Propose] is taken on to where every side has
// accepted it; with no correction, it stands for the latest proposal.
func Rehearse(archive Archive, request Request) (Rehearsal, error) {
	d := newDecider(archive, request)
	decide := request.Command.decide
	if proposal, ok := request.Command.(Propose); ok {
		decide = proposal.asIfAgreed
	}
	if err := d.run(decide); err != nil {
		return Rehearsal{}, err
	}
	rehearsal := Rehearsal{Recorded: d.Recorded, KnockOn: d.KnockOn, Warnings: d.Warnings}
	if d.game != nil && d.KnockOn == nil {
		rehearsal.Game = new(newPresenter(archive, d.game).show(&d.game.history.Board))
	}
	return rehearsal, nil
}

func (c Propose) asIfAgreed(d *decider) error {
	if c.given() {
		if err := c.decide(d); err != nil {
			return err
		}
		return d.settleAsAgreed()
	}
	dispute, err := d.loadDispute(c.Game)
	if err != nil {
		return err
	}
	if dispute.Proposal == nil {
		return errNoProposal(d.Game)
	}
	return d.settleAsAgreed()
}
