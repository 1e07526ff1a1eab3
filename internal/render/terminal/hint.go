package terminal

import (
	"strings"

	"skald/events"
	"skald/internal/render/wording"
	"skald/internal/view"
)

// GameHint suggests what to type next. alone says that --game can be left out.
func (p *Page) GameHint(g *view.Game, alone bool) {
	act := "skald act " + wording.When(!alone, "--game "+string(g.ID)+" ")
	switch {
	case g.Status == view.Disputed:
		p.Next("skald dispute show "+string(g.ID), "skald audit "+string(g.ID))
	case g.Status == view.Void || g.Revision < g.Revisions:
		p.Next("skald audit " + string(g.ID))
	case g.Status == view.Mustering && len(g.Players) == 0:
		p.Next(act + "player NAME")
	case g.Status == view.Mustering && len(g.Players) == 1:
		p.Next(act+"unit ID …", act+"player NAME", "skald scenario show "+g.Scenario)
	case g.Status == view.Mustering:
		p.Next(act+"unit ID …", act+"start")
	case g.Awaiting != "":
		p.Next(act + "roll " + g.Awaiting)
	case g.Status == view.Playing:
		p.Next(playingHint(g, act), act+"end-turn")
	case !g.Confirmed:
		p.Next("skald game confirm "+string(g.ID), act+"undo")
	default:
		p.Next("skald standings", "skald game replay "+string(g.ID))
	}
}

func playingHint(g *view.Game, act string) string {
	if len(g.Settle) > 0 {
		return act + forShell(g.Settle[0])
	}
	for _, unit := range g.Units {
		if unit.Status == events.Active && (g.Acting == nil || unit.Owner == g.Acting[0]) && forShell(unit.ID) == unit.ID && !strings.Contains(unit.ID, " ") {
			return act + "move " + unit.ID + " PLACE"
		}
	}
	return act + "result NAME=VP NAME=VP"
}

// forShell quotes a whole line if a shell would make anything of it.
func forShell(line string) string {
	if !strings.ContainsAny(line, "\"'`$\\*?<>|&;()[]{}#~!") {
		return line
	}
	return "'" + strings.ReplaceAll(line, "'", `'\''`) + "'"
}
