package web

import (
	"cmp"
	"fmt"
	"html/template"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"skald/internal/app"
	"skald/internal/render/svg"
	"skald/internal/render/tabletop"
	"skald/internal/render/wording"
	"skald/internal/view"
	"skald/internal/web/table"
)

// replayPage is a game at one of its stops.
type replayPage struct {
	frame
	table.Teller
	replayRoute
	view.Picture
	Game    table.Game // at that moment
	Now     *view.Game // as it stands
	Steps   table.Timeline
	Step    view.Step      // the latest that has been played by then
	Shown   table.Timeline // those that led here from the stop before
	Photos  []shownPhoto
	Kits    []kit
	ByTurn  bool
	Address string // at which players reach Skald, if the visitor's own would not do

	stop stop
}

func showReplay(v *visit) error {
	p := replayPage{frame: v.liveFrame("Replay", gamesTab)}
	version := app.GameAt{Game: v.game(), Revision: v.number("revision")}
	at := func(s stop) app.GameAt {
		return app.GameAt{Game: version.Game, Revision: version.Revision, At: s.at, Action: s.action}
	}
	p.Steps = ask(v, app.ShowTimeline, app.OneRevision{Game: version.Game, Revision: version.Revision})
	now := ask(v, app.ShowGame, app.GameAt{Game: version.Game})
	whole := ask(v, app.ShowPicture, version)
	if v.err != nil {
		return v.err
	}
	p.Kits = v.kits(&now.Game, false)
	stops := stopsOf(p.Steps, whole.Turns)
	wanted := stop{action: v.number("action"), at: v.field("at")}
	if wanted == (stop{}) {
		wanted = stops[slices.IndexFunc(stops, func(s stop) bool { return s.endsTurn })]
	}
	p.Picture = ask(v, app.ShowPicture, at(wanted))
	if v.err != nil {
		return v.err
	}
	// What has been drawn is drawn by turn.
	p.ByTurn = v.field("by") == "turn" || !v.ticked("by") && !v.ticked("action") && (p.Scene.Drawn || wanted.at != "" || p.hasOwnTurns())
	p.standAt(stops, wanted)
	p.Now, p.Game, p.Photos = &now.Game, v.viewOf(&p.Scene.Game), v.shownPhotos(p.Scene.Photos)
	p.Names = wording.NamesOf(p.Now)
	if wanted.action != 0 {
		p.Game = v.viewOf(new(deref(ask(v, app.ShowGame, at(wanted))).Game))
	}
	if p.Game.Result == nil {
		p.Game.Acting = p.Scene.Acting // the heading's player, and not the one who comes next
	}
	if p.here > 0 && !p.Scene.Drawn {
		before := stop{action: p.Steps[p.stops[p.here-1].steps-1].Number}
		p.Game.Before = new(deref(ask(v, app.ShowGame, at(before))).Game)
	}
	p.Address = v.playersAddress()
	return v.show("replay", p)
}

func (p replayPage) hasOwnTurns() bool {
	return slices.ContainsFunc(p.Turns, func(turn view.TurnName) bool { return turn.Shows && turn.Action == 0 })
}

// standAt finds the stop of the scene that is shown. A turn with nothing to show stands for the last that has something.
func (p *replayPage) standAt(stops []stop, wanted stop) {
	if wanted.at != "" {
		for _, turn := range p.Turns {
			if turn.Shows {
				wanted = stop{action: turn.Action, at: wording.When(turn.Action == 0, turn.At)}
			}
			if turn.At == p.Scene.At {
				break
			}
		}
	}
	i := max(0, slices.IndexFunc(stops, func(s stop) bool { return s.query() == wanted.query() }))
	p.stop, p.replayRoute, p.Step = stops[i], routeOf(stops, i, p.ByTurn), p.Steps[stops[i].steps-1]
	since := 0
	if p.here > 0 {
		since = p.stops[p.here-1].steps
	}
	p.Shown = p.Steps[since:p.stop.steps]
}

// playersAddress is for a link that is copied on the computer that Skald runs on.
func (v *visit) playersAddress() string {
	host := (&url.URL{Host: v.r.Host}).Hostname()
	if !v.me.Role.Covers(app.Player) || host != "localhost" && !net.ParseIP(host).IsLoopback() {
		return ""
	}
	return strings.TrimSuffix(ask(v, app.ShowAddress, app.None{}).URL, "/")
}

// Table is the picture of a game that has been drawn, and else its board.
func (p replayPage) Table() template.HTML {
	if p.Scene.Drawn {
		return table.Drawn(tabletop.SVG(&p.Scene, p.Before))
	}
	return p.Game.Board(false)
}

// Heading names the turn that is shown.
func (p replayPage) Heading() string {
	if p.Scene.Round == 0 && !p.Scene.Drawn {
		return "The muster"
	}
	return wording.Turn(p.Scene.Round, p.Scene.Acting)
}

// Caption is what has been written of the turn.
func (p replayPage) Caption() string { return strings.Join(wording.Captions(&p.Scene), " ") }

// IsAction reports whether the moment is on record, and not only in the picture.
func (p replayPage) IsAction() bool { return p.stop.at == "" }

// Played counts the actions so far.
func (p replayPage) Played() int { return p.stop.steps }

// Lit reports whether the action at an index is among those that are shown.
func (p replayPage) Lit(i int) bool { return p.stop.steps-len(p.Shown) <= i && i < p.stop.steps }

// Begins reports whether the action at an index is the first of its turn.
func (p replayPage) Begins(i int) bool { return i == 0 || !sameTurn(p.Steps[i-1], p.Steps[i]) }

// link names the revision, so that it opens the same moment after any ruling.
func (p replayPage) link(s stop, by string) string {
	return fmt.Sprintf("%s/replay?%s&by=%s&revision=%d", p.Game.Path, s.query(), by, p.Game.Revision)
}

// Here is the address of this moment, to be stepped through by "action" or "turn".
func (p replayPage) Here(by string) string { return p.link(p.stop, by) }

// Towards is where one of the buttons leads.
func (p replayPage) Towards(way string) string { return p.link(p.towards(way), p.By()) }

// ToAction is the address of an action.
func (p replayPage) ToAction(number int) string { return p.link(stop{action: number}, "action") }

// By is "action" or "turn".
func (p replayPage) By() string { return cmp.Or(wording.When(p.ByTurn, "turn"), "action") }

// Superseded reports whether a ruling has corrected the version that is shown.
func (p replayPage) Superseded() bool { return p.Game.Revision != p.Now.Revisions }

// TurnOf names the turn in which an action was recorded.
func (replayPage) TurnOf(step view.Step) string {
	if step.Round == 0 {
		return "The muster"
	}
	return wording.Turn(step.Round, step.Acting)
}

// Plays reports whether the visitor has a say in the game.
func (p replayPage) Plays() bool { return p.HasSay(p.Now) }

// Mends reports whether the action can still be changed without a dispute.
func (p replayPage) Mends() bool {
	open := !p.Now.Confirmed && p.Now.Status != view.Disputed && p.Now.Status != view.Void
	return open && p.Plays() && p.IsAction() && p.Step.InForce && !p.Superseded()
}

type chart struct {
	Title   string
	Picture template.HTML
}

// Charts draws the score from the start on: Control Points too, where there are any.
func (p replayPage) Charts() (charts []chart) {
	start := slices.IndexFunc(p.Steps, func(step view.Step) bool { return step.Round > 0 })
	if start < 1 || p.Now.Paper && p.Steps[len(p.Steps)-1].Round == 1 {
		return nil
	}
	played := p.Steps[start-1:]
	draw := func(title string, points func(view.Total) int) {
		lines := svg.Chart{Title: title, Steps: true, Cursor: max(0, p.stop.steps-start+1), Ticks: make([]string, len(played))}
		for i, step := range played {
			if i > 0 && step.Round > played[i-1].Round {
				lines.Ticks[i] = "R" + strconv.Itoa(step.Round)
			}
			for seat, total := range step.Totals {
				if seat == len(lines.Series) {
					lines.Series = append(lines.Series, svg.Series{Name: total.Player, Seat: seat})
				}
				lines.Series[seat].Values = append(lines.Series[seat].Values, points(total))
			}
		}
		charts = append(charts, chart{title, table.Drawn(lines.Draw())})
	}
	draw("Victory Points", func(t view.Total) int { return t.VP })
	if slices.ContainsFunc(p.Steps[len(p.Steps)-1].Totals, func(t view.Total) bool { return t.CP != 0 }) {
		draw("Control Points", func(t view.Total) int { return t.CP })
	}
	return charts
}
