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
	"skald/internal/web/table"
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
	Armies   []armyFields // where the rules ask who fought
	Stake    stakeForm
	chosen   []string // each option=value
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
	latest, _ := askLatest(v, app.ListGames, app.None{}, 0, 1)
	for _, g := range latest {
		usual = append(usual, g.Scenario)
	}
	p.Scenario = ask(v, app.ShowCampaignScenario, app.OneScenario{ID: cmp.Or(v.field("scenario"), cmp.Or(usual...), anyGame)})
	// An option can change what the scenario counts. Those of another scenario, chosen before, are passed over.
	for _, option := range deref(p.Scenario).Muster.Options {
		word := v.field(table.KeyPrefix + option.Key)
		if word != option.Default && slices.ContainsFunc(option.Choices, func(c offer.Choice) bool { return c.Word == word }) {
			p.chosen = append(p.chosen, table.Pair(option.Key, word))
		}
	}
	if p.chosen != nil {
		p.Scenario = ask(v, app.ShowCampaignScenario, app.OneScenario{ID: p.Scenario.ID, Options: p.chosen})
	}
	if p.How == byTotals && p.Players != nil {
		p.Armies = v.readyUnits(p.Players)
	}
	if !p.Friendly {
		p.Stake = v.stakeForm(p.Players)
	}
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

// Variants lists the scenario's options that are words, each with the one that is chosen as its default.
func (p reportPage) Variants() []table.Blank {
	blanks := slices.DeleteFunc(table.Keyed(p.Scenario.Muster.Options), func(b table.Blank) bool { return b.Choices == nil })
	for i, b := range blanks {
		for _, choice := range b.Choices {
			if slices.Contains(p.chosen, table.Pair(b.Key, choice.Word)) {
				blanks[i].Default = choice.Word
			}
		}
	}
	return blanks
}

// Chosen lists the variants that are not the scenario's usual ones.
func (p reportPage) Chosen() []table.Blank {
	return slices.DeleteFunc(p.Variants(), func(b table.Blank) bool { return !slices.Contains(p.chosen, table.Pair(b.Key, b.Default)) })
}

// Options lists the others.
func (p reportPage) Options() []table.Blank {
	blanks := slices.DeleteFunc(table.Keyed(p.Scenario.Muster.Options), func(b table.Blank) bool { return b.Choices != nil })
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

// Verdict asks who won.
func (p reportPage) Verdict() verdictForm { return paperVerdict(p.winners(), p.Scenario.Muster.Totals) }

// winners lists who may be named as the winner: players, or teams.
func (p reportPage) winners() (names []string) {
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
	VP, CP       string // as they stand, if they are being corrected
	Number       int
	Player, Role string
	Choices      []string // none if the player is set
	Roles        []string
	Spare        bool          // it may be left empty
	Teams        bool          // they may name one
	Totals       *offer.Totals // if the form takes them
	More         []table.Blank // what they chose, or gained beside their totals
}

// Seats lists a row for each player that the game has, or may have.
func (p reportPage) Seats() (seats []seat) {
	m := p.Scenario.Muster
	for i := range cmp.Or(len(p.Players), max(m.MinPlayers, min(m.MaxPlayers, len(p.Everyone)+1))) {
		s := seat{Number: i + 1, More: seatBlanks(choicePrefix, i+1, m.Choices)}
		s.Teams = m.Teams && m.Roles == nil && len(p.Candidates()) > 2
		if p.How == byTotals {
			s.Totals, s.More = &m.Totals, besideTotals(i+1, &m.Totals)
		}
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
	numbers  []string // of the players' seats in the form
}

func (v *visit) seating() (s seating) {
	s.scenario = v.field("scenario")
	s.lines = wording.Some(strings.Join(append([]string{"scenario", battlelog.Quote(s.scenario)}, v.form().Pairs()...), " "),
		wording.When(v.ticked("played"), "played "+v.field("played")))
	for _, number := range v.seatsInOrder() {
		name, standing := v.field("player"+number), ""
		if name == aGuest {
			name, standing = v.field("guest"+number), " guest"
		}
		if name != "" || standing != "" {
			s.players = append(s.players, name)
			s.lines = append(s.lines, "player "+battlelog.Quote(name)+standing+" "+v.seatWords(number))
			s.numbers = append(s.numbers, number)
		}
	}
	s.lines = append(s.lines, v.stakeLines()...)
	return s
}

// seatWords is what a form says of a player, but for their name.
func (v *visit) seatWords(number string) string {
	words := []string{table.Pair("role", v.field("role"+number)), table.Pair("team", v.field("team"+number))}
	for _, choice := range v.seatFields(choicePrefix, number) {
		words = append(words, table.Pair(battlelog.Quote(choice[0]), choice[1]))
	}
	return strings.Join(wording.Some(words...), " ")
}

func (v *visit) importGame(log campaign.Log, again bool) app.Answer {
	return ask(v, app.ImportGame, v.importOf(log, again))
}

func (v *visit) importOf(log campaign.Log, again bool) play.Import {
	return play.Import{Log: log, Repeat: v.repeat(again), Terms: play.Terms{Round: v.number("round"), Friendly: v.ticked("friendly")}}
}

// goToGame leads to the game that a command was about, or to one of its pages.
func (v *visit) goToGame(answer app.Answer, page ...string) error {
	return v.goTo(v.gamePath(deref(answer.Game).ID, page...), answer.Warnings...)
}

// unfinished finds a game that the same players have begun already, perhaps on the other's phone.
func (v *visit) unfinished(s seating) *view.Game {
	for _, g := range v.waitingGames("") {
		if (g.Status == view.Mustering || g.Status == view.Playing) && g.Scenario == s.scenario && g.Friendly == v.ticked("friendly") &&
			len(g.Players) == len(s.players) && !slices.ContainsFunc(s.players, func(name string) bool { return !table.Seated(g.Game, name) }) {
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
		if v.field("into") == string(g.ID) {
			return v.endWith(g, s)
		}
		if played := v.field("played"); played == "" || g.Played == "" || played == g.Played {
			return errBegunAlready(g)
		}
	}
	lines := slices.Concat(s.lines, []string{"start"}, v.paperLines(s, nil))
	return v.goToGame(v.reportWithArmies(campaign.Log{Text: strings.Join(lines, "\n")}, s.players))
}
