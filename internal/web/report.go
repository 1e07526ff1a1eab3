package web

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"skald/internal/app"
	"skald/internal/render/wording"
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
