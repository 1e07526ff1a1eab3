package state

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// ScoreNote says by which rules a game came to which score. It ends an exported log, as a comment.
type ScoreNote struct{ Rules, Score string }

// ScoreNote returns the game's as it stands. It names no player, so that it holds in any campaign.
func (g *Game) ScoreNote() ScoreNote {
	const enough = 8
	var points []string
	result := g.Result()
	for _, seat := range result.Seats {
		vp, cp := g.History.Board.Points(seat.Player)
		text := fmt.Sprint(vp)
		if cp != 0 {
			text += fmt.Sprintf(" and %d CP", cp)
		}
		if seat.Won {
			text += fmt.Sprintf(" (%s)", result.Outcome)
		}
		points = append(points, text)
	}
	return ScoreNote{fmt.Sprintf("%.*s", enough, g.Opened.Rules), strings.Join(points, " to ")}
}

func (n ScoreNote) String() string { return "# Scored by rules " + n.Rules + ": " + n.Score }

var scoreNote = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`# Scored by rules ([0-9a-f]+): ([^\r\n]*)`) })

// FindScoreNote returns a log's note and the number of its line, or 0.
func FindScoreNote(log string) (ScoreNote, int) {
	at := scoreNote().FindStringSubmatchIndex(log)
	if at == nil {
		return ScoreNote{}, 0
	}
	return ScoreNote{log[at[2]:at[3]], strings.TrimSpace(log[at[4]:at[5]])}, strings.Count(log[:at[0]], "\n") + 1
}
