package settle

import (
	"strconv"

	"skald/events"
	"skald/internal/state"
)

// cause is what some entries are paid for: a game, a round, or with a name anything else.
type cause struct {
	name  string
	game  events.GameID
	round int
}

func causeOf(e *events.LedgerPosted) cause { return cause{e.Cause, e.Game, e.Round} }

// key is empty for a step, or an entry, that no rule pays for.
func (c cause) key() string {
	switch {
	case c.name != "":
		return c.name
	case c.game != "":
		return string(c.game)
	case c.round != 0:
		return "round-" + strconv.Itoa(c.round)
	}
	return ""
}

// byRule reports whether the rules gave an entry, so that settling can take it back. Somebody chose any other.
// In early data an item that was bought has a round and no rule, just as a bye or a gift has.
func byRule(e *state.Entry) bool {
	return (e.Kind == events.RewardEntry || e.Kind == events.ReversalEntry) && causeOf(&e.LedgerPosted).key() != "" && !e.Bought
}
