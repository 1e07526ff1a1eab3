package web

import (
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/play"
)

// record stores a tap from the table.
func record(v *visit) error {
	act, err := v.form().Act(v.game())
	v.fail(err)
	answer := ask(v, app.Act, act)
	var told reply
	if !answer.Retried {
		told.Warnings = answer.Warnings
	}
	if n := len(answer.Recorded); n > 0 {
		told.Says = answer.Recorded[n-1].LedTo
	}
	return v.reply(told)
}

func (v *visit) act(lines ...string) app.Answer { return ask(v, app.Act, v.actOf(lines)) }

func (v *visit) actOf(lines []string) play.Act {
	return play.Act{Game: v.game(), Log: campaign.Log{Text: strings.Join(lines, "\n")}}
}

func strike(v *visit) error {
	ask(v, app.Strike, play.Strike{Game: v.game(), Action: v.number("number")})
	return v.done("Taken out. It stays in the history.")
}

func amend(v *visit) error {
	ask(v, app.Amend, play.Amend{Game: v.game(), Action: v.number("number"), Line: v.field("line")})
	return v.done("Changed. The old line stays in the history.")
}

func confirm(v *visit) error {
	ask(v, app.ConfirmGame, play.Confirm{Game: v.game(), Seen: events.Hash(v.field("seen"))})
	return v.done("Confirmed. The result counts now.")
}
