package terminal

import (
	"strconv"

	"skald/internal/render/wording"
	"skald/internal/state"
	"skald/internal/view"
)

// Course writes the rounds with their days.
func (p *Page) Course(c view.Course) {
	if !c.Dated() {
		p.Line("The rounds have no days.")
		return
	}
	var rows [][]string
	for _, r := range c.Rounds {
		rows = append(rows, []string{strconv.Itoa(r.Round), r.Name, r.Say(), r.Status})
	}
	p.List([]string{"Round", "Stage", "Days", "Status"}, rows)
	if c.Auto {
		p.Line("They turn over by themselves.")
	}
}

// Challenges writes a list of them.
func (p *Page) Challenges(challenges []view.Challenge) {
	if len(challenges) == 0 {
		p.Line("Nobody has been challenged.")
		return
	}
	var rows [][]string
	for _, c := range challenges {
		note := wording.JoinSome(" · ", wording.When(c.Stake != "", "for "+c.StakeName), string(c.Game),
			wording.When(c.Lapses != "", "can lapse from "+state.SayDay(c.Lapses)), wording.When(c.Forfeit && !c.Live(), "won by "+c.From))
		rows = append(rows, []string{strconv.Itoa(c.ID), c.From, c.To, c.Status, note})
	}
	p.List([]string{"#", "From", "To", "Status", "Note"}, rows)
}
