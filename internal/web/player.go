package web

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"skald/internal/app"
	"skald/internal/command/ledger"
	"skald/internal/command/roster"
	"skald/internal/render/wording"
	"skald/internal/view"
	"skald/internal/web/table"
)

// How much of their past a player's page lists. Links lead to the rest.
const ownGamesShown, ownEntriesShown, ownClaimsShown = 10, 30, 5

// playerPage is a player's page. To them and to an organiser it is also where things are done.
type playerPage struct {
	frame
	view.Profile
	Campaign   view.Overview
	Ledger     []view.Entry // the latest first
	Claims     []view.Claim // likewise
	Games      []table.Game
	Waiting    []link
	Next       []match
	Challenges challengesPart
	UnitForm   table.UnitForm
	Shop       shop

	OlderGames, OlderEntries, OlderClaims int // that are left out
}

// match is a game that a player has to play or to finish.
type match struct {
	Occasion, Title string
	Scenario        *app.Scenario
	Rules           string
	Report, Play    string
	Begun           bool
}

func showPlayer(v *visit) error { return v.showProfile(v.field("name")) }

func (v *visit) showProfile(name string) error {
	p := playerPage{frame: v.liveFrame(name, standingsTab), Profile: ask(v, app.ShowPlayer, app.OnePlayer{Player: name})}
	p.Campaign = ask(v, app.ShowCampaign, app.None{})
	p.Games, p.OlderGames = v.settledGames(p.Player, 0, ownGamesShown)
	p.Games = append(v.waitingGames(p.Player), p.Games...)
	p.Ledger, p.OlderEntries = askLatest(v, app.ShowLedger, app.LedgerOf{Player: p.Player}, 0, ownEntriesShown)
	p.Title = p.Player
	p.Claims = v.claimsWhere(func(claim view.Claim) bool { return claim.Player == p.Player })
	slices.Reverse(p.Claims)
	if !v.ticked("all-claims") {
		p.Claims, p.OlderClaims = latestClaims(p.Claims)
	}
	if p.Own() {
		p.Tab = meTab
	}
	if p.Acts() {
		p.Waiting, p.UnitForm, p.Shop = v.waiting(p), v.rosterForm(p.Player), v.shop(p.Profile)
	}
	p.Next, p.Challenges = v.matches(p), v.ownChallenges(p.frame, p.Player)
	return v.show("player", p)
}

// Own reports whether the visitor is the player.
func (p playerPage) Own() bool { return p.Player == p.Me.Name }

// Acts reports whether the visitor may act for the player.
func (p playerPage) Acts() bool { return p.Own() || p.Organises() }

// Edits reports whether the visitor may change what the roster's units are.
func (p playerPage) Edits() bool { return p.Organises() || !deref(p.Roster).Fixed }

// UnitName is what a unit of the roster is called.
func (p playerPage) UnitName(id string) string {
	for _, unit := range deref(p.Roster).Units {
		if unit.ID == id && unit.Name != "" {
			return unit.Name
		}
	}
	return wording.Capital(id)
}

// PlaysFreely reports whether players find their own opponents just now.
func (p playerPage) PlaysFreely() bool {
	if r := p.Campaign.Current; r != nil {
		return len(r.Tables) == 0
	}
	return p.Campaign.Stages == nil
}

// Report is the address of the form for a game that is no table's.
func (p playerPage) Report(how string) string {
	var round int
	if r := p.Campaign.Current; r != nil && len(r.Tables) == 0 {
		round = r.Round // of free challenges
	}
	return p.reportPath(view.Table{Round: round}, how)
}

// matches lists the games that are being played, then the tables that are still to be.
func (v *visit) matches(p playerPage) (next []match) {
	add := func(m match, round int, scenario string, options map[string]string) {
		m.Occasion = cmp.Or(m.Occasion, wording.When(round > 0, "Round "+strconv.Itoa(round)))
		if scenario != "" {
			m.Scenario = ask(v, app.ShowCampaignScenario, app.OneScenario{ID: scenario})
			m.Rules = v.scenarioPath(scenario, options)
		}
		next = append(next, m)
	}
	var begun []string
	for _, g := range p.Games {
		if g.Status == view.Mustering || g.Status == view.Playing {
			var players []string
			for _, player := range g.Players {
				players = append(players, player.Name)
			}
			m := match{Occasion: wording.When(g.Friendly, "Friendly"), Title: p.versus(players, ""), Report: g.Path + "/totals", Play: g.Path, Begun: true}
			add(m, g.CampaignRound, g.Scenario, g.Options)
			begun = append(begun, wording.When(!g.Friendly, strconv.Itoa(g.CampaignRound)))
		}
	}
	for _, t := range p.Tables {
		if t.Status == view.Unplayed && !slices.Contains(begun, strconv.Itoa(t.Round)) {
			m := match{Title: p.versus(t.Players, t.Title), Report: p.reportPath(t, byTotals), Play: p.reportPath(t, byPlay)}
			add(m, t.Round, wording.When(len(t.Scenarios) == 1, cmp.Or(t.Scenarios...)), nil)
		}
	}
	return next
}

func (p playerPage) versus(players []string, title string) string {
	if i := slices.Index(players, p.Me.Name); i >= 0 && len(players) == 2 {
		return "You play " + players[1-i]
	}
	return cmp.Or(title, strings.Join(players, " v "))
}

// waiting lists what only this player can move on, but for playing their games.
func (v *visit) waiting(p playerPage) (links []link) {
	for _, w := range ask(v, app.ListPending, app.None{}) {
		path, theirs := v.gamePath(w.Game), slices.Contains(w.WaitsFor, p.Player)
		switch {
		case w.Disputed && theirs:
			links = append(links, link{Label: "Answer a correction to " + w.Outcome.String(), Path: path + "/dispute"})
		case w.Disputed && slices.ContainsFunc(w.Outcome.Totals, func(t view.Total) bool { return t.Player == p.Player }):
			links = append(links, link{Label: "In dispute: " + w.Outcome.String(), Path: path + "/dispute"})
		case theirs:
			links = append(links, link{Label: "Confirm " + w.Outcome.String(), Path: path})
		}
	}
	for _, game := range p.Unfielded {
		links = append(links, link{Label: "Say who fought in game " + string(game), Path: v.gamePath(game) + "#who-fought"})
	}
	for _, task := range p.Tasks {
		if chore, known := chores[task.Kind]; known {
			links = append(links, chore)
		}
	}
	return links
}

var chores = map[view.TaskKind]link{
	view.RosterTask:  {Label: "Store a roster", Path: "#roster"},
	view.UpgradeTask: {Label: "Choose an upgrade", Path: "#offers"},
	view.LootTask:    {Label: "Roll for an item", Path: "#offers"},
	view.RollTask:    {Label: "Roll the dice that are owed", Path: "#dice"},
}

// rosterForm asks what the campaign's first scenario wants to know of a unit.
func (v *visit) rosterForm(player string) table.UnitForm {
	id := anyGame
	if stages := ask(v, app.ShowCampaign, app.None{}).Stages; len(stages) > 0 {
		id = cmp.Or(cmp.Or(stages[0].Scenarios...), id)
	}
	form := table.UnitForm{Action: v.path("player", "unit"), Player: player}
	// A campaign's own scenario may be named before it has been added.
	if s, err := app.ShowCampaignScenario.Call(v.r.Context(), v.app, v.caller, app.OneScenario{ID: id}); err == nil {
		form.Muster = s.Muster
	}
	return form
}

func (v *visit) player() string { return v.field("player") }

func swearEnemy(v *visit) error {
	return v.did(ask(v, app.SwearEnemy, roster.SwearEnemy{Player: v.player(), Unit: v.field("unit"), Enemy: v.field("enemy")}).Done)
}

func changeItem(v *visit) error {
	if v.ticked("use") {
		return v.did(ask(v, app.UseItem, ledger.UseItem{Player: v.player(), Item: v.field("item")}).Done)
	}
	return v.did(ask(v, app.NameItem, ledger.NameItem{Player: v.player(), Item: v.field("item"), Name: v.field("name")}).Done)
}

func (v *visit) posting() ledger.Posting {
	return ledger.Posting{
		Player: v.player(), Unit: v.field("unit"), Currency: v.field("currency"), Amount: v.number("amount"), Reason: v.field("reason"),
	}
}

func spend(v *visit) error {
	ask(v, app.Spend, ledger.Spend(v.posting()))
	return v.done("It is in the ledger.")
}

func award(v *visit) error {
	ask(v, app.Award, ledger.Award(v.posting()))
	return v.done("It is in the ledger.")
}
