package formula

import (
	"regexp"
	"slices"
)

// beyondIt stands among a formula's words if it reads anything that can change while a unit stays as it is.
const beyondIt = "(beyond it)"

var (
	settledSideWords = []string{"enemy", "plays", "named", "first", "chose"}
	// Those that a unit has, but that ask about the rest of the game.
	outwardUnitWords = []string{"roll", "destroyedThisTurn", "destroyedThisRound"}
	plainUnitList    = regexp.MustCompile(`^(?:me\.|enemy\.)?(units|mustered|lost)$`)
)

// noteReach records whether a word looks beyond one unit. A term's own formula has said so for it.
func (c compiler) noteReach(owner Type, name string) {
	switch {
	case c.Terms[owner][name] != nil:
	case owner == Unit && !slices.Contains(outwardUnitWords, name):
	case owner == Side && slices.Contains(settledSideWords, name):
	default:
		c.uses[beyondIt] = true
	}
}

// OnlyAboutIt reports whether the formula's answer can change only when "it", a unit, does.
func (x *Expr) OnlyAboutIt() bool { return !x.uses[beyondIt] }

// OnlyAboutIt reports whether the wording can change only when "it", a unit, does.
func (t *Template) OnlyAboutIt() bool {
	return !slices.ContainsFunc(t.holes, func(x *Expr) bool { return !x.OnlyAboutIt() })
}

// ListsUnitsAlone reports whether the formula is a list that a unit is in, or not, whatever the other units do.
func (l *Language) ListsUnitsAlone(x *Expr) bool {
	found := plainUnitList.FindStringSubmatch(x.Source)
	return found != nil && l.Terms[Side][found[1]] == nil
}
