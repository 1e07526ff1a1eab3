package view

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"skald/events"
	"skald/internal/rules/battlelog"
	"skald/internal/rules/board"
	"skald/internal/state"
)

const (
	// longSilence is more than any pause in an evening's game.
	longSilence = 6 * time.Hour
	// lateReport is how long after the start of its day a game may be recorded without remark.
	lateReport = 3 * 24 * time.Hour
)

// Finding is something in a game's record that deserves a second look. None is an accusation.
type Finding struct {
	Kind     string `json:"kind" enum:"own-game,for-player,undone-roll,own-points,late,dice-owed"`
	Text     string `json:"text"`
	Revision int    `json:"revision"`
	Actions  []int  `json:"actions,omitempty"`
}

func (x *auditor) find(kind string, actions []int, format string, args ...any) {
	x.Findings = append(x.Findings, Finding{kind, fmt.Sprintf(format, args...), x.game.Revision, actions})
}

func (x *auditor) afterLongSilence(event events.Event) bool {
	started := x.game.History.Board.StartedAt
	return started != 0 && started <= len(x.actions) && event.At.Sub(x.latest.At) > longSilence
}

// findIn looks at an event that has just been folded.
func (x *auditor) findIn(event events.Event, before *state.Game) {
	by := bylineOf(&x.state, event).By
	ownGame := event.By.Organiser && x.game.HasPlayer(event.By.Player)
	switch e := event.Payload.(type) {
	case events.GameConfirmed:
		if ownGame && x.overruled == nil {
			x.find("own-game", nil, "%s, an organiser, confirmed a game of their own.", by)
		}
	case events.RulingMade:
		if ownGame && !e.Agreed {
			x.find("own-game", nil, "%s, an organiser, ruled on a game of their own.", by)
		}
	case events.CorrectionAccepted:
		if event.By.Player != e.Player {
			x.find("for-player", nil, "%s's consent to a correction was typed by %s.", x.state.PlayerName(e.Player), by)
		}
	case events.DisputeWithdrawn:
		if opened := x.Disputes[len(x.Disputes)-1].Opened; opened.Speaker != by {
			x.find("for-player", nil, "The dispute that %s opened was withdrawn by %s.", opened.Speaker, by)
		}
	case events.ActionRecorded:
		if e.Undoes != 0 {
			x.findLostRoll(before, e.Undoes, by, "undid")
		}
	case events.ActionMended:
		x.findLostRoll(before, e.Number, by, "struck or amended")
	}
}

func (x *auditor) findLostRoll(before *state.Game, number int, by, how string) {
	if action := before.History.Action(number); diceOf(action) != "" {
		line := battlelog.Spell(action.Line, x.state.PlayerName)
		x.find("undone-roll", []int{number}, "A roll was taken back: %s %s “%s”.", by, how, line)
	}
}

// findInGame looks at the game as it now stands.
func (x *auditor) findInGame() {
	b, actions := &x.game.History.Board, x.Revisions[len(x.Revisions)-1].Actions
	for _, player := range b.Players() {
		x.findOwnPoints(b, player, actions)
	}
	var late []int
	for _, action := range actions {
		if action.late && !action.Undone && !action.Struck {
			late = append(late, action.Number)
		}
	}
	if late != nil {
		x.find("late", late, "Some actions were entered late: after the game had once ended, or after more than %d hours of silence.", int(longSilence.Hours()))
	}
	first := x.Revisions[0].Actions[0].At
	if day, err := time.Parse(time.DateOnly, b.Played); err == nil && first.Sub(day) > lateReport {
		x.find("late", nil, "The game was played on %s, and first recorded %d days later.", b.Played, int(first.Sub(day).Hours()/24))
	}
	if len(x.Game.Owed) > 0 && !x.Game.Paper {
		x.find("dice-owed", nil, "Called for and never recorded: %s.", strings.Join(x.Game.Owed, "; "))
	}
}

func (x *auditor) findOwnPoints(b *board.Board, player events.PlayerID, actions []AuditedAction) {
	var own []int
	var points [2]int // VP and CP
	for _, line := range b.Score {
		causes := slices.DeleteFunc(slices.Clone(line.Actions), func(number int) bool {
			action := actions[number-1]
			return number <= b.StartedAt || action.ByRuling || !slices.Contains(b.SideOf(player).Players, action.recorder)
		})
		if line.Player != player || line.Points <= 0 || len(causes) == 0 {
			continue
		}
		own = append(own, causes...)
		if line.Control {
			points[1] += line.Points
		} else {
			points[0] += line.Points
		}
	}
	if own == nil {
		return
	}
	slices.Sort(own)
	gained := fmt.Sprintf("%d VP", points[0])
	if points[1] > 0 {
		gained += fmt.Sprintf(" and %d CP", points[1])
	}
	recorder := cmp.Or(b.SideOf(player).Team, x.state.PlayerName(player))
	x.find("own-points", slices.Compact(own), "%s gained %s from actions that %s recorded.", x.state.PlayerName(player), gained, recorder)
}
