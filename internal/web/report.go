package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"skald/campaign"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/view"
	"skald/internal/view/offer"
)

// anyGame is the scenario of a game that has none.
const anyGame = "plain"

// aGuest is chosen in place of a player. Nobody can have it for a name.
const aGuest = "none"

// The ways to record a game.
const (
	byTotals = "totals"
	bySheet  = "sheet"
	byPlay   = "live"
)

// reportPage seats a game's players, and takes its totals or leads on to its muster.
type reportPage struct {
	frame
	How      string
	Round    int
	Players  []string // if they are a table's, and so not to be chosen
	Everyone []string
	Systems  []system
	Scenario *app.Scenario
	// Teams are those of the campaign, which gives their players their roles.
	Teams []view.Team
	// Friendly is set while the campaign has no place for any other game.
	Friendly bool
}

func (f frame) reportPath(t view.Table, how string) string {
	query := url.Values{"how": {how}, "player": t.Players}
	if t.Round > 0 {
		query.Set("round", strconv.Itoa(t.Round))
	}
	return f.Base + "/report?" + query.Encode()
}

func showReport(v *visit) error {
	p := reportPage{frame: v.frame("Report a result", gamesTab), How: cmp.Or(v.field("how"), byTotals), Round: v.number("round"), Players: v.fields("player")}
	c := ask(v, app.ShowCampaign, app.None{})
	var round view.Round
	if p.Round > 0 {
		round = ask(v, app.ShowRound, app.OneRound{Round: p.Round})
	}
	p.Everyone, p.Systems, p.Teams = active(c), v.systems(round.Scenarios), round.Teams
	p.Friendly = p.Round == 0 && (c.Status == "finished" || len(c.Stages) > 0 && c.Current == nil && len(c.Late) == 0)
	usual := slices.Concat(round.Scenarios, deref(c.Current).Scenarios)
	for _, g := range v.games("") {
		usual = append(usual, g.Scenario)
	}
	p.Scenario = ask(v, app.ShowCampaignScenario, app.OneScenario{ID: cmp.Or(v.field("scenario"), cmp.Or(usual...), anyGame)})
	if p.How == byPlay {
		p.Title = "Begin a game"
	}
	return v.show("report", p)
}

// Way is the address of the same form for another way to record the game.
func (p reportPage) Way(how string) string {
	return p.reportPath(view.Table{Round: p.Round, Players: p.Players}, how) + "&scenario=" + url.QueryEscape(p.Scenario.ID)
}

// ScenarioIsSet reports whether the round leaves no choice.
func (p reportPage) ScenarioIsSet() bool {
	return len(p.Systems) == 1 && len(p.Systems[0].Scenarios) == 1
}

// Options lists the scenario's.
func (p reportPage) Options() []blank {
	blanks := keyed(p.Scenario.Muster.Options)
	for i := range blanks {
		if blanks[i].Player {
			for _, name := range p.Candidates() {
				blanks[i].Choices = append(blanks[i].Choices, offer.Choice{Label: name, Word: name})
			}
		}
	}
	return blanks
}

// Candidates lists who may be in the game.
func (p reportPage) Candidates() []string {
	if p.Players != nil {
		return p.Players
	}
	return p.Everyone
}

// Winners lists who may be named as the winner: players, or teams.
func (p reportPage) Winners() (names []string) {
	if !p.Scenario.Muster.Teams || p.Scenario.Muster.Roles == nil {
		return p.Candidates()
	}
	for _, team := range p.Teams {
		names = append(names, team.Name)
	}
	for _, role := range p.Seats()[0].Roles {
		names = append(names, role+"s")
	}
	return names
}

// seat is a row of the form.
type seat struct {
	Number       int
	Player, Role string
	Choices      []string // none if the player is set
	Roles        []string
	Spare        bool // it may be left empty
	Scored       bool
}

// Seats lists a row for each player that the game has, or may have.
func (p reportPage) Seats() (seats []seat) {
	m := p.Scenario.Muster
	for i := range cmp.Or(len(p.Players), max(m.MinPlayers, min(m.MaxPlayers, len(p.Everyone)+1))) {
		s := seat{Number: i + 1, Scored: p.How == byTotals}
		if p.Players != nil {
			s.Player = p.Players[i]
		} else {
			s.Player, s.Choices, s.Spare = wording.When(i == 0, p.Me.Name), p.Everyone, i >= m.MinPlayers
		}
		if m.Roles != nil && (!m.Teams || p.Teams == nil) {
			s.Roles, s.Role = m.Roles, m.Roles[i%len(m.Roles)]
		}
		seats = append(seats, s)
	}
	return seats
}

// seating is what a form says of a game before its start.
type seating struct {
	scenario string
	players  []string
	lines    []string
	totals   []string // each NAME=VP
}

func (v *visit) seating() (s seating) {
	s.scenario = v.field("scenario")
	s.lines = wording.Some(strings.Join(append([]string{"scenario", battlelog.Quote(s.scenario)}, v.pairs()...), " "), wording.When(v.ticked("played"), "played "+v.field("played")))
	for _, number := range v.fields("seat") {
		name, standing := v.field("player"+number), ""
		if name == aGuest {
			name, standing = v.field("guest"+number), " guest"
		}
		if name != "" || standing != "" {
			s.players = append(s.players, name)
			s.lines = append(s.lines, "player "+battlelog.Quote(name)+standing+" "+pair("role", v.field("role"+number)))
			s.totals = append(s.totals, battlelog.Quote(name)+"="+cmp.Or(v.field("vp"+number), "0"))
		}
	}
	return s
}

func (v *visit) resultLine(s seating) string {
	return strings.Join(slices.Concat([]string{"result"}, s.totals, wording.Some(pair("winner", v.field("winner")), wording.When(v.ticked("decisive"), "decisive"))), " ")
}

func (v *visit) importGame(log campaign.Log, again bool) app.Answer {
	return ask(v, app.ImportGame, play.Import{Log: log, Again: again, Terms: play.Terms{Round: v.number("round"), Friendly: v.ticked("friendly")}})
}

// goToGame leads to the game that a command was about, or to one of its pages.
func (v *visit) goToGame(answer app.Answer, page ...string) error {
	return v.goTo(v.gamePath(deref(answer.Game).ID, page...), answer.Warnings...)
}

// unfinished finds a game that the same players have begun already, perhaps on the other's phone.
func (v *visit) unfinished(s seating) *view.Game {
	for _, g := range v.games("") {
		if (g.Status == view.Mustering || g.Status == view.Playing) && g.Scenario == s.scenario && g.Friendly == v.ticked("friendly") &&
			len(g.Players) == len(s.players) && !slices.ContainsFunc(s.players, func(name string) bool { return !seated(g.Game, name) }) {
			return g.Game
		}
	}
	return nil
}

func beginGame(v *visit) error {
	s := v.seating()
	log, then := campaign.Log{Text: strings.Join(s.lines, "\n")}, wording.Some(wording.When(v.field("how") == bySheet, "sheet"))
	// A duplicate is either the opponent's tap of a moment ago, or an old game that began alike.
	for again := false; ; again = true {
		if g := v.unfinished(s); g != nil {
			return v.goTo(v.gamePath(g.ID, then...))
		}
		answer := v.importGame(log, again)
		if again || fault.CodeOf(v.err) != fault.Duplicate {
			return v.goToGame(answer, then...)
		}
		v.err = nil
	}
}

func report(v *visit) error {
	s := v.seating()
	if g := v.unfinished(s); g != nil && !v.ticked("again") {
		return v.endWith(g, v.resultLine(s))
	}
	return v.goToGame(v.importGame(campaign.Log{Text: strings.Join(append(s.lines, "start", v.resultLine(s)), "\n")}, v.ticked("again")))
}

// endWith gives a game that was begun in Skald a result from paper.
func (v *visit) endWith(g *view.Game, result string) error {
	return v.goToGame(ask(v, app.Act, play.Act{Game: g.ID, Log: campaign.Log{Text: wording.When(g.Status == view.Mustering, "start\n") + result}}))
}

// totalsPage is the form for a game that has been begun.
type totalsPage struct{ tablePage }

func showTotals(v *visit) error {
	p := totalsPage{v.tablePage()}
	if v.err != nil || !p.Records() || p.Game.Result != nil {
		return showTable(v)
	}
	return v.show("totals", p)
}

// Seats lists a row for each player.
func (p totalsPage) Seats() (seats []seat) {
	for i, player := range p.Game.Players {
		seats = append(seats, seat{Number: i + 1, Player: player.Name, Scored: true})
	}
	return seats
}

// Winners lists the sides.
func (p totalsPage) Winners() (names []string) {
	for _, player := range p.Game.Players {
		if name := cmp.Or(deref(player.Team), wording.When(p.Menu.Muster.Teams && player.Role != "", player.Role+"s"), player.Name); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

func reportTotals(v *visit) error {
	g := deref(ask(v, app.ShowGame, app.GameAt{Game: v.game()}))
	return v.endWith(&g.Game, v.resultLine(v.seating()))
}
