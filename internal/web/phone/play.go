package phone

import (
	"errors"
	"net/url"
	"slices"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/view"
	"skald/internal/web/table"
)

var errWaitsForDice = errors.New("the server is to roll")

// play adds a tap to those that have been played. One that is refused changes nothing.
func (p *Phone) play(tap Tap, mayRoll bool) (played Played, err error) {
	var decision campaign.Decision
	landed, err := p.hasLanded(tap)
	if err == nil && !landed {
		decision, played, err = p.decideTap(tap, mayRoll)
	}
	if refusal, refused := errors.AsType[*fault.Error](err); refused {
		played.Refusal = strings.TrimSpace(wording.Capital(refusal.Cause) + ". " + refusal.PageCure)
	} else if err != nil {
		return played, err
	}
	// The events are stamped as the server will stamp them, so that an undo can name the tap.
	after, stamp := p.now().Fork(), events.Stamp{By: decision.By, Command: table.CommandOf(tap.Key)}
	for _, payload := range decision.Events {
		if err := after.Fold(events.Event{Stamp: stamp, Seq: after.Seq + 1, Payload: payload}); err != nil {
			return played, err
		}
	}
	p.played = append(p.played, playedTap{tap.Key, after})
	played.Key = tap.Key
	return played, nil
}

func (p *Phone) decideTap(tap Tap, mayRoll bool) (decision campaign.Decision, played Played, err error) {
	values, err := url.ParseQuery(tap.Form)
	if err != nil {
		return decision, played, err
	}
	decision, rolled, err := p.decide(table.Form(values))
	if rolled && !mayRoll {
		return decision, played, errWaitsForDice
	}
	if err != nil || len(decision.Recorded) == 0 {
		return decision, played, err
	}
	recorded, err := view.Recorded(decision.After, p.copy.Game, decision.Recorded)
	if err != nil {
		return decision, played, err
	}
	action := recorded[len(recorded)-1]
	if !rolled || table.Form(values).Rolled() {
		return decision, Played{Says: action.LedTo}, nil
	}
	// The faces become part of the line, so they are the same however often it is played or sent.
	table.Form(values).SetRolled(action.Line)
	decision, played, err = p.decideTap(Tap{Key: tap.Key, Form: values.Encode()}, true)
	played.Form = values.Encode()
	return decision, played, err
}

// hasLanded reports whether the copy has the tap already, as it does when only the answer was lost.
func (p *Phone) hasLanded(tap Tap) (bool, error) {
	g, err := p.base.Game(p.copy.Game)
	if err != nil {
		return false, err
	}
	record, err := g.Record()
	return slices.ContainsFunc(record, func(e events.Event) bool { return e.Command == table.CommandOf(tap.Key) }), err
}

func (p *Phone) decide(form table.Form) (decision campaign.Decision, rolled bool, err error) {
	act, err := form.Act(p.copy.Game)
	if err != nil {
		return decision, false, err
	}
	roll := func(sides int) int {
		rolled = true
		return p.roll(sides)
	}
	decision, err = campaign.Decide(p.now(), campaign.Request{Command: act, As: p.copy.Player, Roll: roll})
	return decision, rolled, err
}
