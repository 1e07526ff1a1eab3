package web

import (
	"cmp"
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strconv"

	"skald/events"
	"skald/internal/render/svg"
	"skald/internal/render/wording"
	"skald/internal/rules/names"
	"skald/internal/view"
	"skald/internal/view/offer"
)

// gameView is a game at one moment, with what the templates need to draw it.
type gameView struct {
	*view.Game
	Path, Rules string // its own address, and its scenario's
	before      *view.Game
	legend      map[string]svg.Token
}

func (v *visit) viewOf(g *view.Game) gameView {
	return gameView{Game: g, Path: v.gamePath(g.ID), Rules: v.scenarioPath(g.Scenario, g.Options), legend: svg.Legend(g)}
}

// foreseen is a game as it would be, whose actions cannot be linked to.
func foreseen(g *view.Game) gameView { return gameView{Game: g, legend: svg.Legend(g)} }

// Board draws the table. Its pieces are buttons where they can be played.
func (g gameView) Board(playable bool) template.HTML {
	if len(g.Units) == 0 && (g.Paper || len(g.Markers) == 0 && g.Places == nil) {
		return ""
	}
	return drawn(svg.Board(g.Game, svg.Options{Before: g.before, Buttons: playable}))
}

// Stage says how far the game has got.
func (g gameView) Stage() string {
	switch {
	case g.Status == view.Void:
		return "Void"
	case g.Result != nil:
		return "Finished"
	case g.Round == 0:
		return "Mustering"
	}
	round := fmt.Sprintf("Round %d", g.Round)
	if g.LastRound >= g.Round {
		round += fmt.Sprintf(" of %d", g.LastRound)
	}
	return turnName(round, g.Acting)
}

func turnName(round string, acting []string) string {
	if acting == nil {
		return round
	}
	return round + " · " + names.And(acting) + "’s turn"
}

// side is a player in a game, with their army.
type side struct {
	view.Player
	Seat        int
	Acting, Won bool
	ShowsCP     bool
	Notes       []string
	Units       []pieceRow
}

// Sides lists the players in the order of their seats.
func (g gameView) Sides() (sides []side) {
	anyCP := wording.AnyCP(g.Game)
	for seat, p := range g.Players {
		s := side{Player: p, Seat: seat, Acting: slices.Contains(g.Acting, p.Name), ShowsCP: anyCP}
		s.Won = g.Winner != nil && (*g.Winner == p.Name || *g.Winner == deref(p.Team))
		s.Notes = wording.Some(wording.When(anyCP, fmt.Sprintf("%d VP", p.VP)), cmp.Or(deref(p.Team), p.Role), wording.When(p.Conceded, "conceded"))
		for _, name := range slices.Sorted(maps.Keys(p.Counters)) {
			s.Notes = append(s.Notes, wording.Some(wording.When(p.Counters[name] != 0 && name != "vp", fmt.Sprintf("%s %d", offer.Prose(name), p.Counters[name])))...)
		}
		for _, unit := range g.Units {
			if unit.Owner == p.Name {
				s.Units = append(s.Units, g.unitRow(unit))
			}
		}
		sides = append(sides, s)
	}
	return sides
}

// pieceRow is a unit or marker in a list.
type pieceRow struct {
	ID, Name, Says string
	Badge          template.HTML
	Details        []string
	Active         bool
}

func (g gameView) unitRow(u view.Unit) pieceRow {
	d := wording.Spoken.Unit(g.Game, u)
	d.Strength, d.Where = wording.When(u.Status != events.Destroyed, d.Strength), wording.When(g.Round > 0, d.Where)
	return pieceRow{ID: u.ID, Name: wording.UnitName(u), Badge: drawn(svg.Badge(g.legend[u.ID])), Details: d.List(), Active: u.Status == events.Active}
}

// MarkerRows lists the markers.
func (g gameView) MarkerRows() (rows []pieceRow) {
	for _, m := range g.Markers {
		d, active := wording.Spoken.Marker(g.Game, m), m.Status == events.Active
		d.Strength = wording.When(active, d.Strength)
		rows = append(rows, pieceRow{ID: m.ID, Name: wording.MarkerName(m), Says: m.Says, Badge: drawn(svg.Badge(g.legend[m.ID])), Details: d.List(), Active: active})
	}
	return rows
}

// Verdict says who has won, without a word on whether that counts yet.
func (g gameView) Verdict() string {
	settled := *g.Game
	settled.Status, settled.Confirmed, settled.Friendly = view.Finished, true, false
	return wording.Verdict(&settled)
}

// mostCauses is how many actions are linked beside a score line.
const mostCauses = 4

// Causes links to the latest actions that gave some points.
func (g gameView) Causes(line view.ScoreLine) (links []link) {
	if g.Path == "" {
		return nil
	}
	for _, action := range line.Actions[max(0, len(line.Actions)-mostCauses):] {
		links = append(links, link{Label: strconv.Itoa(action), Path: fmt.Sprintf("%s/replay?action=%d&revision=%d", g.Path, action, g.Revision)})
	}
	return links
}

// Pays says what the result pays, player by player.
func (g gameView) Pays() string { return cmp.Or(wording.Pays(g.Game), "nothing") }

func seated(g *view.Game, name string) bool {
	return slices.ContainsFunc(g.Players, func(p view.Player) bool { return p.Name == name })
}

func deref[T any](p *T) (value T) {
	if p != nil {
		value = *p
	}
	return value
}
