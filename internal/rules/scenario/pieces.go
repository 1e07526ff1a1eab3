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
}

// ArmyCheck is something that start requires of each army.
type ArmyCheck struct {
	Rule  string       `yaml:"rule" doc:"The requirement, in words."`
	Check formula.Expr `yaml:"check" doc:"A test about me."`
}

// Marker is a kind of piece that is no unit.
type Marker struct {
	Says      string       `yaml:"says" doc:"What it is."`
	Count     int          `yaml:"count" doc:"How many there are, numbered from 1. Without it there is one, with no number."`
	IDs       []string     `yaml:"ids" doc:"Their ids, if they are not numbered."`
	Rolled    bool         `yaml:"rolled" doc:"There are none at the start: dice put them down."`
	Own       bool         `yaml:"own" doc:"Each player has a set."`
	In        []string     `yaml:"in" doc:"The place of each at the start, or one for all. The default is table."`
	At        [][2]float64 `yaml:"at" doc:"The spot of each, for the picture."`
	Wounds    formula.Expr `yaml:"wounds" doc:"Its wounds, if it can be wounded, healed and destroyed."`
	Breakable bool         `yaml:"breakable" doc:"It has no wounds, but destroy removes it, and needs no by=."`
	Fixed     bool         `yaml:"fixed" doc:"It cannot be taken."`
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

// Reserves reports whether a name is, or could become, that of a marker.
func (r *Rules) Reserves(name string) bool {
	for kind, marker := range r.Markers.All() {
		number, numbered := strings.CutPrefix(name, kind+"-")
		if slices.Contains(marker.Names(kind), name) || marker.Rolled && numbered && strings.Trim(number, "0123456789") == "" {
			return true
		}
	}
	return false
}
