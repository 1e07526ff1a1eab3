package game_test

import (
	"fmt"
	"testing"

	"skald/internal/ruletest"
)

// BenchmarkALine shows how the cost of a line goes with the units that score already.
func BenchmarkALine(b *testing.B) {
	for _, units := range []int{20, 1000} {
		b.Run(fmt.Sprint(units, " units"), func(b *testing.B) {
			g := ruletest.Given(b, "scenario lustria/locating-the-crater\nplayer Jade\nplayer Amber")
			for i := range units {
				g.When(fmt.Sprintf("unit u%d type=infantry models=20 standard", i))
			}
			g.When("start")
			for i := 1; i < units; i++ {
				g.When(fmt.Sprint("exit u", i))
			}
			for b.Loop() {
				g.When("casualties u0 1", "restore u0 1")
			}
		})
	}
}
