// Package report writes what a club shares: a battle report as one HTML file or
// as Markdown, and a whole campaign as a static site.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"skald/events"
	"skald/internal/render/svg"
	"skald/internal/render/wording"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/names"
	"skald/internal/view"
)

// Source says which record a report was made from.
type Source struct {
	Campaign string      // its name
	Origin   events.Hash // of its first event
	Head     events.Head
}

// Battle is all that a battle report tells.
type Battle struct {
	Source
	Game     *view.Game
	Scenes   []view.Scene
	Photos   []view.Photo
	Disputes []view.Dispute
	Kits     []view.Kit
}

// story is a battle, arranged for either template.
type story struct {
	Battle
	About    []string
	Armies   []army
	Turns    []turn
	Evidence []photo
}

type army struct {
	view.Player
	Seat    int
	Side    string // its team and role, if any
	Rewards string
	Points  []points
	Units   []unit
	Items   []string
}

// points is a line of the score, with the actions that caused it.
type points struct {
	Amount string
	Rule   string
	Causes []view.Action
}

type unit struct {
	Name, About, Mustered, Fate string
	Token                       svg.Token
}

type turn struct {
	*view.Scene
	Before      *view.Scene
	Title, Tick string
	Captions    []string
	Steps       []step
	Photos      []photo
}

// step is an action; a note is told as prose.
type step struct {
	view.Action
	Note string
}

func tell(b Battle) story {
	s := story{Battle: b, About: slices.Concat([]string{b.Campaign, "game " + string(b.Game.ID)}, wording.Occasion(b.Game))}
	for _, name := range slices.Sorted(maps.Keys(b.Game.Options)) {
		s.About = append(s.About, name+" "+b.Game.Options[name])
	}
	actions := map[int]view.Action{}
	for i := range b.Scenes {
		t := tellTurn(&b.Scenes[i])
		if i > 0 {
			t.Before = &b.Scenes[i-1]
		}
		for _, action := range b.Scenes[i].Actions {
			actions[action.Number] = action
		}
		s.Turns = append(s.Turns, t)
	}
	for seat := range b.Game.Players {
		a := tellArmy(b.Game, seat, actions)
		a.Units = append(a.Units, figures(b.Scenes[len(b.Scenes)-1], seat)...)
		a.Items = itemsOf(b.Kits, a.Name)
		s.Armies = append(s.Armies, a)
	}
	return s
}

func itemsOf(kits []view.Kit, player string) (told []string) {
	for _, kit := range kits {
		for _, item := range kit.Items {
			if kit.Player == player {
				told = append(told, wording.Carried(item))
			}
		}
	}
	return told
}

func tellTurn(f *view.Scene) turn {
	t := turn{Title: "The muster", Tick: "0", Scene: f, Captions: wording.Captions(f)}
	if f.Round > 0 {
		t.Title, t.Tick = fmt.Sprintf("Round %d", f.Round), ""
	}
	if f.Turn == 1 {
		t.Tick = fmt.Sprint(f.Round)
	}
	if f.Round > 0 && f.Acting != nil {
		t.Title += ": " + names.And(f.Acting) + "'s turn"
	}
	for _, action := range f.Actions {
		line, _ := battlelog.Reread(action.Line) // it was parsed before it was stored
		t.Steps = append(t.Steps, step{action, line.Note})
	}
	return t
}

func tellArmy(g *view.Game, seat int, actions map[int]view.Action) army {
	a := army{Player: g.Players[seat], Seat: seat, Rewards: wording.Rewards(g, g.Players[seat])}
	a.Side = a.Role
	if a.Team != nil {
		a.Side = some(*a.Team, a.Role)
	}
	add := func(lines []view.ScoreLine, currency string) {
		for _, line := range lines {
			p := points{Amount: fmt.Sprintf("%+d%s", line.Points, currency), Rule: line.Rule}
			for _, number := range line.Actions {
				if cause, inForce := actions[number]; inForce {
					p.Causes = append(p.Causes, cause)
				}
			}
			a.Points = append(a.Points, p)
		}
	}
	add(a.CPLines, " CP")
	add(a.Lines, "")

	legend := svg.Legend(g)
	for _, u := range g.Units {
		if u.Owner == a.Name {
			whole := u
			whole.Models, whole.Wounds = u.Size, u.Size*u.Profile
			a.Units = append(a.Units, unit{cmp.Or(u.Name, u.ID), some(append([]string{u.Type}, u.Flags...)...),
				wording.Spoken.Strength(whole), fate(u), legend[u.ID]})
		}
	}
	return a
}

func fate(u view.Unit) string {
	strength := "unharmed"
	if u.Wounds < u.Size*u.Profile {
		strength = wording.Spoken.Strength(u)
	}
	switch u.Status {
	case events.Active:
		return some(append([]string{strength}, u.States...)...)
	case events.Exited:
		return some("left by the "+u.Edge+" edge", strength)
	}
	return string(u.Status)
}

func some(parts ...string) string {
	return wording.JoinSome(", ", parts...)
}

// Played reports whether there is more to replay than a result from paper.
func (s story) Played() bool {
	return len(s.Turns) > 1 && (!s.Game.Paper || len(s.Game.Units) > 0 || s.Turns[0].Drawn)
}

// Charted reports whether the score of each turn is known.
func (s story) Charted() bool {
	return s.Played() && !s.Game.Paper && !slices.ContainsFunc(s.Turns[1:], func(t turn) bool { return t.Unscored })
}

// Score is that at the end of the turn, if it is known.
func (t turn) Score() string {
	return wording.When(t.Before != nil && !t.Unscored, wording.Score(&t.Game))
}

// HasArmies reports whether anyone listed a unit, or carried an item.
func (s story) HasArmies() bool {
	return slices.ContainsFunc(s.Armies, func(a army) bool { return a.Units != nil || a.Items != nil })
}

// figures lists a player's units that only the picture has, as the last turn left them.
func figures(last view.Scene, seat int) (units []unit) {
	for _, piece := range last.Pieces {
		if piece.Seat != seat || piece.Since == "" {
			continue
		}
		fate := "unharmed"
		if piece.Status != events.Active {
			fate = string(piece.Status)
		} else if piece.Models < piece.Size {
			fate = fmt.Sprintf("%d of %d models", piece.Models, piece.Size)
		}
		units = append(units, unit{Name: piece.Name, Mustered: wording.Count(piece.Size, "model"), Fate: fate, Token: svg.Token{Seat: seat}})
	}
	return units
}
