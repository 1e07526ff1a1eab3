package scenario

import (
	"fmt"
	"slices"
	"strings"

	"skald/internal/rules/formula"
)

// Counter is something that players gain and spend.
type Counter struct {
	Says    string `yaml:"says" doc:"What it stands for."`
	Opening bool   `yaml:"opening" doc:"A player line may give its value at the start."`
	Supply  int    `yaml:"supply" doc:"The most that the players can have between them."`
	Lasts   string `yaml:"lasts" case:"any" doc:"turn or round: it goes back to 0 when the next begins."`
}

// The values of Counter.Lasts.
const (
	ATurn  = "turn"
	ARound = "round"
)

// Units limits what a unit line may say.
type Units struct {
	MostModels  int  `yaml:"most-models" doc:"The most models in a unit."`
	ArrivePlain bool `yaml:"arrive-plain" doc:"A unit that arrives during the game has only the flags of one that it replaces."`
}

// ArmyCheck is something that start requires of each army.
type ArmyCheck struct {
	Rule  string       `yaml:"rule" doc:"The requirement, in words."`
	Check formula.Expr `yaml:"check" doc:"A test about me."`
	Warn  bool         `yaml:"warn" doc:"Breaking it gets a warning, and not a refusal."`
}

// Marker is a kind of piece that is no unit.
type Marker struct {
	Says        string       `yaml:"says" doc:"What it is."`
	Count       int          `yaml:"count" doc:"How many there are, numbered from 1. Without it there is one, with no number."`
	IDs         []string     `yaml:"ids" doc:"Their ids, if they are not numbered."`
	Rolled      bool         `yaml:"rolled" doc:"There are none at the start: dice put them down."`
	Own         bool         `yaml:"own" doc:"Each player has a set."`
	In          []string     `yaml:"in" doc:"The place of each at the start, or one for all. The default is table."`
	At          [][2]float64 `yaml:"at" doc:"The spot of each, for the picture."`
	Wounds      formula.Expr `yaml:"wounds" doc:"Its wounds, if it can be wounded, healed and destroyed."`
	Breakable   bool         `yaml:"breakable" doc:"It has no wounds, but destroy removes it, and needs no by=."`
	Fixed       bool         `yaml:"fixed" doc:"It cannot be taken."`
	Light       bool         `yaml:"light" doc:"A unit may hold any number."`
	Recoverable bool         `yaml:"recoverable" doc:"A holder that exits takes it out of the game, for its player."`
}

// Names lists the markers of this kind that a game begins with.
func (m *Marker) Names(kind string) []string {
	switch {
	case m.Rolled:
		return nil
	case m.IDs != nil:
		return m.IDs
	case m.Count == 0:
		return []string{kind}
	}
	numbered := make([]string, m.Count)
	for i := range numbered {
		numbered[i] = fmt.Sprintf("%s-%d", kind, i+1)
	}
	return numbered
}

// Reserves reports whether a name is, or could become, that of a marker, or is that of a place that can be destroyed.
func (r *Rules) Reserves(name string) bool {
	if place := r.Places.Get(name); place != nil && place.Breakable {
		return true
	}
	for kind, marker := range r.Markers.All() {
		number, numbered := strings.CutPrefix(name, kind+"-")
		if slices.Contains(marker.Names(kind), name) || marker.Rolled && numbered && strings.Trim(number, "0123456789") == "" {
			return true
		}
	}
	return false
}
