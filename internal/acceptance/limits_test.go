package acceptance

import (
	"fmt"
	"strings"
	"testing"

	"skald/internal/files/text"
	"skald/internal/rules/game"
	"skald/internal/skaldtest"
)

// longGame is a log of so many units and actions, in which some lines repeat.
func longGame(units, exits, actions int, repeated ...string) string {
	lines := []string{"scenario lustria/locating-the-crater", "player Jade", "player Amber"}
	for i := range units {
		lines = append(lines, fmt.Sprintf("unit u%d type=infantry models=20 standard", i))
	}
	lines = append(lines, "start")
	for i := range exits {
		lines = append(lines, fmt.Sprint("exit u", units-1-i))
	}
	for i := 0; len(lines) < actions; i++ {
		lines = append(lines, repeated[i%len(repeated)])
	}
	return strings.Join(lines, "\n")
}

type sizedLog struct{ name, log string }

func beyondTheLimits() []sizedLog {
	return []sizedLog{
		{"an action too many", longGame(20, 0, game.MaxActions+1, "note on")},
		{"a unit too many", longGame(game.MaxUnits+1, 0, 0)},
		{"a file too large", longGame(20, 0, 25, "note "+strings.Repeat("x", text.MaxSize))},
	}
}

func TestBeyondALimitNothingIsStoredAndTheLimitIsNamed(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	for i, limit := range []string{"25000 actions", "1000 units", "10 MB"} {
		if refusal := s.Refused("game", "import", s.File("long.log", beyondTheLimits()[i].log)); !strings.Contains(refusal, limit) {
			t.Errorf("beyond %s: %s", limit, refusal)
		}
	}
	same(t, "[]\n", s.Must("campaign", "list", "--json"))
}

// BenchmarkLimits imports each log into an empty data directory.
func BenchmarkLimits(b *testing.B) {
	fight := []string{"casualties u0 1", "move u1 convergence", "restore u0 1", "move u1 track"}
	measure := func(status int, logs ...sizedLog) {
		for _, c := range logs {
			b.Run(c.name, func(b *testing.B) {
				for b.Loop() {
					s := skaldtest.New(b)
					same(b, status, s.Run("game", "import", s.File("long.log", c.log)).Status)
				}
			})
		}
	}
	measure(0,
		sizedLog{"a real game", longGame(20, 10, 200, fight...)},
		sizedLog{"most units", longGame(game.MaxUnits, 0, 0)},
		sizedLog{"most actions", longGame(20, 10, game.MaxActions, fight...)},
		sizedLog{"largest file", longGame(20, 0, game.MaxActions, "note "+strings.Repeat("x", text.MaxSize/game.MaxActions-6))},
		sizedLog{"most of both, nearly all scoring", longGame(game.MaxUnits, game.MaxUnits-2, game.MaxActions, fight...)},
	)
	measure(1, beyondTheLimits()...)
}
