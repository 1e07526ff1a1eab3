package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view"
	"skald/internal/view/offer"
	"skald/internal/web/table"
)

// The fields of a seat that are named after a counter, a marker or a choice begin with these, and then the seat's number.
const (
	gainPrefix   = "gain"
	killPrefix   = "kill"
	choicePrefix = "choice"
)

// verdictForm asks who won, and how, where the points do not say.
type verdictForm struct {
	Winners []string
	Ways    []offer.Choice
	// Paper means that the points came from paper, so the players may also call a draw, or a win Decisive.
	Paper, Decisive bool
}

func paperVerdict(winners []string, totals offer.Totals) verdictForm {
	return verdictForm{Winners: winners, Ways: totals.Ways, Paper: true, Decisive: !totals.NeverDecisive}
}

// seatBlanks names blanks for one seat.
func seatBlanks(prefix string, number int, blanks []offer.Blank) (named []table.Blank) {
	for _, b := range blanks {
		named = append(named, table.Blank{Blank: b, Name: prefix + strconv.Itoa(number) + "." + b.Key})
	}
	return named
}

// besideTotals is what a totals form asks of a seat, but for its points.
func besideTotals(number int, totals *offer.Totals) []table.Blank {
	return append(seatBlanks(gainPrefix, number, totals.Counters), seatBlanks(killPrefix, number, totals.Kills)...)
}

// seatFields returns what was answered to them, each as a key and its word, sorted.
func (v *visit) seatFields(prefix, number string) (answers [][2]string) {
	for name := range v.r.Form {
		if key, found := strings.CutPrefix(name, prefix+number+"."); found && v.ticked(name) {
			answers = append(answers, [2]string{key, v.field(name)})
		}
	}
	slices.SortFunc(answers, func(a, b [2]string) int { return cmp.Compare(a[0], b[0]) })
	return answers
}

// paperLines turns a totals form into what its players gained, and the result. The game is nil if it was not begun in Skald.
func (v *visit) paperLines(s seating, begun *view.Game) (lines []string) {
	var vp, cp []string
	for i, number := range s.numbers {
		name := battlelog.Quote(s.players[i])
		vp = append(vp, name+"="+cmp.Or(v.field("vp"+number), "0"))
		if v.r.Form.Has("cp" + number) {
			cp = append(cp, name+":cp="+cmp.Or(v.field("cp"+number), "0"))
		}
		for _, gain := range v.seatFields(gainPrefix, number) {
			more, counter := v.whole(offer.Prose(gain[0]), gain[1])-counted(begun, s.players[i], gain[0]), name+" "+battlelog.Quote(gain[0])
			if more > 0 {
				lines = append(lines, "gain "+counter+" "+strconv.Itoa(more))
			} else if more < 0 && begun != nil && begun.Result != nil {
				lines = append(lines, "spend "+counter+" "+strconv.Itoa(-more))
			}
		}
		for _, kill := range v.seatFields(killPrefix, number) {
			lines = append(lines, kill[1]+" by="+name)
		}
	}
	verdict := wording.Some(table.Pair("winner", v.field("winner")), table.Pair("how", v.field("way")),
		wording.When(v.ticked("decisive"), "decisive"))
	return append(lines, strings.Join(slices.Concat([]string{"result"}, vp, cp, verdict), " "))
}

// counted is what a game has recorded of a player's counter already.
func counted(g *view.Game, player, counter string) int {
	for _, p := range deref(g).Players {
		if p.Name == player {
			return p.Counters[counter]
		}
	}
	return 0
}

// endWith gives a game that was begun in Skald a result from paper.
func (v *visit) endWith(g *view.Game, s seating) error {
	lines := append(wording.Some(wording.When(g.Status == view.Mustering, "start")), v.paperLines(s, g)...)
	return v.end(play.Act{Game: g.ID, Log: campaign.Log{Text: strings.Join(lines, "\n")}})
}

// end records the lines that finish a game. An organiser confirms a result by entering it.
func (v *visit) end(act play.Act) error {
	answer := ask(v, app.Act, act)
	if g := answer.Game; g != nil && g.Result != nil && !g.Confirmed && v.me.Role == app.Organiser {
		answer.Warnings = append(answer.Warnings, ask(v, app.ConfirmGame, play.Confirm{Game: g.ID}).Warnings...)
	}
	return v.goToGame(answer)
}

// totalsPage is the form for a game that has been begun.
type totalsPage struct{ tablePage }

func showTotals(v *visit) error {
	p := totalsPage{v.tablePage()}
	if v.err != nil || !p.Records() || p.Game.Result != nil || len(p.Game.Players) == 0 {
		return showTable(v)
	}
	return v.show("totals", p)
}

// Seats lists a row for each player.
func (p totalsPage) Seats() (seats []seat) {
	totals := new(p.Menu.Muster.Totals)
	totals.Kills = slices.DeleteFunc(slices.Clone(totals.Kills), func(kill offer.Blank) bool {
		return slices.ContainsFunc(p.Game.Markers, func(m view.Marker) bool { return m.ID == kill.Key && m.Status != events.Active })
	})
	for i, player := range p.Game.Players {
		s := seat{Number: i + 1, Player: player.Name, Totals: totals, More: besideTotals(i+1, totals)}
		if p.Game.Paper {
			s.VP, s.CP = strconv.Itoa(player.VP), strconv.Itoa(player.CP)
		}
		for j := range s.More {
			if has := player.Counters[s.More[j].Key]; has > 0 {
				s.More[j].Default = strconv.Itoa(has)
				if p.Game.Result != nil { // a correction can take it away
					s.More[j].Min = 0
				}
			}
		}
		seats = append(seats, s)
	}
	return seats
}

// Verdict asks who won.
func (p totalsPage) Verdict() verdictForm { return paperVerdict(p.winners(), p.Menu.Muster.Totals) }

// winners lists the game's sides.
func (p tablePage) winners() (names []string) {
	for _, player := range p.Game.Players {
		byRole := wording.When(p.Menu.Muster.Teams && player.Role != "", player.Role+"s")
		if name := cmp.Or(deref(player.Team), byRole, player.Name); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func reportTotals(v *visit) error {
	g := deref(ask(v, app.ShowGame, app.GameAt{Game: v.game()}))
	if g.Result == nil {
		return v.endWith(&g.Game, v.seating())
	}
	// The opponent was quicker, so this is the second report of the game.
	muster, _, _ := strings.Cut(ask(v, app.ExportGame, app.OneRevision{Game: g.ID}).Log, "\nstart")
	lines := slices.Concat([]string{muster, "start"}, v.paperLines(v.seating(), nil))
	second := play.Import{
		Log:   campaign.Log{Text: strings.Join(lines, "\n")},
		Terms: play.Terms{Round: g.CampaignRound, Friendly: g.Friendly}, Repeat: v.repeat(v.ticked("again")),
	}
	return v.goToGame(ask(v, app.ImportGame, second))
}
