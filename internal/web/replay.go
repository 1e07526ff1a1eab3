package web

import (
	"cmp"
	"fmt"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"skald/internal/app"
	"skald/internal/render/svg"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// replayPage is a game just after one of its actions.
type replayPage struct {
	frame
	teller
	Game   gameView   // at that moment
	Now    *view.Game // as it stands
	Steps  timeline
	Step   view.Step
	ByTurn bool
	Since  int // the action since which changes are shown
}

func showReplay(v *visit) error {
	p := replayPage{frame: v.liveFrame("Replay", gamesTab), ByTurn: v.field("by") == "turn"}
	version := app.OneRevision{Game: v.game(), Revision: v.number("revision")}
	p.Steps = ask(v, app.ShowTimeline, version)
	now := ask(v, app.ShowGame, app.GameAt{Game: version.Game})
	if v.err != nil {
		return v.err
	}
	at := func(action int) *app.Shown {
		return ask(v, app.ShowGame, app.GameAt{Game: version.Game, Revision: version.Revision, Action: action})
	}
	number := cmp.Or(v.number("action"), p.turnEnds()[0])
	moment := at(number)
	if v.err != nil {
		return v.err
	}
	p.Now, p.Game, p.Step = &now.Game, v.viewOf(&moment.Game), p.Steps[min(number, len(p.Steps))-1]
	p.names = wording.NamesOf(p.Now)
	if p.Since = p.Previous(); p.Since > 0 {
		p.Game.before = new(deref(at(p.Since)).Game)
	}
	return v.show("replay", p)
}

// turnEnds lists the last action of the muster and of each turn.
func (p replayPage) turnEnds() (numbers []int) {
	for i, step := range p.Steps {
		if i+1 == len(p.Steps) || p.Begins(p.Steps[i+1]) {
			numbers = append(numbers, step.Number)
		}
	}
	return numbers
}

// Begins reports whether an action is the first of its turn.
func (p replayPage) Begins(step view.Step) bool {
	if step.Number == 1 {
		return true
	}
	before := p.Steps[step.Number-2]
	return before.Round != step.Round || before.Turn != step.Turn
}

// TurnEnds is for the script that steps through the game.
func (p replayPage) TurnEnds() string {
	var words []string
	for _, number := range p.turnEnds() {
		words = append(words, strconv.Itoa(number))
	}
	return strings.Join(words, ",")
}

// Stops lists the actions that the slider stops at.
func (p replayPage) Stops() (numbers []int) {
	if p.ByTurn {
		return p.turnEnds()
	}
	for _, step := range p.Steps {
		numbers = append(numbers, step.Number)
	}
	return numbers
}

// Position is the slider's, from 0 to LastPosition.
func (p replayPage) Position() int {
	i, _ := slices.BinarySearch(p.Stops(), p.Step.Number)
	return i
}

// LastPosition is that of the game's last action.
func (p replayPage) LastPosition() int { return len(p.Stops()) - 1 }

// Previous is the stop before this moment, or 0.
func (p replayPage) Previous() int { return append([]int{0}, p.Stops()...)[p.Position()] }

// Next is the stop after this moment, or the last.
func (p replayPage) Next() int {
	i, _ := slices.BinarySearch(p.Stops(), p.Step.Number+1)
	return p.Stops()[min(i, p.LastPosition())]
}

// Link is the address of a moment.
func (p replayPage) Link(action int) string { return p.LinkBy(action, p.By()) }

// LinkBy is the address of a moment, to be stepped through by "action" or "turn".
func (p replayPage) LinkBy(action int, by string) string {
	link := fmt.Sprintf("%s/replay?action=%d&by=%s", p.Game.Path, max(action, 1), by)
	if p.Superseded() {
		link += fmt.Sprintf("&revision=%d", p.Game.Revision)
	}
	return link
}

// By is "action" or "turn".
func (p replayPage) By() string { return cmp.Or(wording.When(p.ByTurn, "turn"), "action") }

// Superseded reports whether a ruling has corrected the version that is shown.
func (p replayPage) Superseded() bool { return p.Game.Revision != p.Now.Revisions }

// Shown lists the actions that led to this moment from the one before.
func (p replayPage) Shown() timeline { return p.Steps[p.Since:p.Step.Number] }

// TurnOf names the turn in which an action was recorded.
func (replayPage) TurnOf(step view.Step) string {
	if step.Round == 0 {
		return "The muster"
	}
	return turnName(fmt.Sprintf("Round %d", step.Round), step.Acting)
}

// Plays reports whether the visitor has a say in the game.
func (p replayPage) Plays() bool { return p.Organises() || seated(p.Now, p.Me.Name) }

// Mends reports whether the action can still be changed without a dispute.
func (p replayPage) Mends() bool {
	return p.Plays() && p.Step.InForce && !p.Superseded() && !p.Now.Confirmed && p.Now.Status != view.Disputed && p.Now.Status != view.Void
}

type picture struct {
	Title   string
	Picture template.HTML
}

// Charts draws the score from the start on: Control Points too, where there are any.
func (p replayPage) Charts() (charts []picture) {
	start := p.turnEnds()[0]
	played := p.Steps[start-1:]
	draw := func(title string, points func(view.Total) int) {
		chart := svg.Chart{Title: title, Steps: true, Cursor: max(0, p.Step.Number-start+1), Ticks: make([]string, len(played))}
		for i, step := range played {
			if i > 0 && step.Round > played[i-1].Round {
				chart.Ticks[i] = "R" + strconv.Itoa(step.Round)
			}
			for seat, total := range step.Totals {
				if seat == len(chart.Series) {
					chart.Series = append(chart.Series, svg.Series{Name: total.Player, Seat: seat})
				}
				chart.Series[seat].Values = append(chart.Series[seat].Values, points(total))
			}
		}
		charts = append(charts, picture{title, drawn(chart.Draw())})
	}
	if len(played) > 1 {
		draw("Victory Points", func(t view.Total) int { return t.VP })
	}
	if slices.ContainsFunc(p.Steps[len(p.Steps)-1].Totals, func(t view.Total) bool { return t.CP != 0 }) {
		draw("Control Points", func(t view.Total) int { return t.CP })
	}
	return charts
}
