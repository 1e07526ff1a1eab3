package table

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

// Game is a game at one moment, with what the templates need to draw it.
type Game struct {
	*view.Game
	Path, Rules string     // its own address, and its scenario's
	Before      *view.Game // an earlier moment, to mark what has changed since
	legend      map[string]svg.Token
}

// NewGame prepares a game for drawing. With no path it is one that would be, whose actions cannot be linked to.
func NewGame(g *view.Game, path string) Game { return Game{Game: g, Path: path, legend: svg.Legend(g)} }

// Board draws the table. Its pieces are buttons where they can be played.
func (g Game) Board(playable bool) template.HTML {
	if len(g.Units) == 0 && (g.Paper || len(g.Markers) == 0 && g.Places == nil) {
		return ""
	}
	return Drawn(svg.Board(g.Game, svg.Options{Before: g.Before, Buttons: playable}))
}

// Stage says how far the game has got.
func (g Game) Stage() string {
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

// turnName adds whose turn it is to a round.
func turnName(round string, acting []string) string {
	if acting == nil {
		return round
	}
	return round + " · " + names.And(acting) + "’s turn"
}

// Side is a player in a game, with their army.
type Side struct {
	view.Player
	Seat        int
	Acting, Won bool
	ShowsCP     bool
	Notes       []string
	Units       []PieceRow
}

// Sides lists the players in the order of their seats.
func (g Game) Sides() (sides []Side) {
	anyCP := wording.AnyCP(g.Game)
	for seat, p := range g.Players {
		s := Side{Player: p, Seat: seat, Acting: slices.Contains(g.Acting, p.Name), ShowsCP: anyCP}
		team := *cmp.Or(p.Team, new(""))
		s.Won = g.Winner != nil && (*g.Winner == p.Name || *g.Winner == team)
		s.Notes = wording.Some(wording.When(anyCP, fmt.Sprintf("%d VP", p.VP)), cmp.Or(team, p.Role), wording.When(p.Conceded, "conceded"))
		for _, name := range slices.Sorted(maps.Keys(p.Counters)) {
			s.Notes = append(s.Notes, wording.Some(wording.When(p.Counters[name] != 0 && name != "vp",
				fmt.Sprintf("%s\u00a0%d", offer.Prose(name), p.Counters[name])))...)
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

// PieceRow is a unit or marker in a list.
type PieceRow struct {
	ID, Name, Says string
	Badge          template.HTML
	Details        []string
	Active         bool
}

func (g Game) unitRow(u view.Unit) PieceRow {
	d := wording.Spoken.Unit(g.Game, u)
	d.Strength, d.Where = wording.When(u.Status != events.Destroyed, d.Strength), wording.When(g.Round > 0, d.Where)
	return PieceRow{ID: u.ID, Name: wording.UnitName(u), Badge: Drawn(svg.Badge(g.legend[u.ID])), Details: d.List(), Active: u.Status == events.Active}
}

// MarkerRows lists the markers.
func (g Game) MarkerRows() (rows []PieceRow) {
	for _, m := range g.Markers {
		d, active := wording.Spoken.Marker(g.Game, m), m.Status == events.Active
		d.Strength = wording.When(active, d.Strength)
		rows = append(rows, PieceRow{ID: m.ID, Name: wording.MarkerName(m), Says: m.Says,
			Badge: Drawn(svg.Badge(g.legend[m.ID])), Details: d.List(), Active: active})
	}
	return rows
}

// Verdict says who has won, without a word on whether that counts yet.
func (g Game) Verdict() string {
	settled := *g.Game
	settled.Status, settled.Confirmed, settled.Friendly = view.Finished, true, false
	return wording.Verdict(&settled)
}

// mostCauses is how many actions are linked beside a score line.
const mostCauses = 4

// Cause is a link to an action.
type Cause struct{ Label, Path string }

// Causes links to the latest actions that gave some points.
func (g Game) Causes(line view.ScoreLine) (links []Cause) {
	if g.Path == "" {
		return nil
	}
	for _, action := range line.Actions[max(0, len(line.Actions)-mostCauses):] {
		links = append(links, Cause{Label: strconv.Itoa(action), Path: fmt.Sprintf("%s/replay?action=%d&revision=%d", g.Path, action, g.Revision)})
	}
	return links
}

// Pays says what the result pays, player by player.
func (g Game) Pays() string { return cmp.Or(wording.Pays(g.Game), "nothing") }

// Seated reports whether a player is in a game.
func Seated(g *view.Game, name string) bool {
	return slices.ContainsFunc(g.Players, func(p view.Player) bool { return p.Name == name })
}
