package acceptance

import (
	"regexp"
	"strings"
	"testing"

	"skald/internal/skaldtest"
	"skald/internal/view"
)

func totals(g view.Game) (points []int) {
	for _, player := range g.Players {
		points = append(points, player.VP)
	}
	return points
}

func TestTheManualsFirstGameGoesAsItSays(t *testing.T) {
	t.Parallel()
	_, section, _ := strings.Cut(read(t, "../../docs/commands.md"), "## Your first game")
	section, _, _ = strings.Cut(section, "\n## ")
	s := skaldtest.New(t)
	for line := range strings.Lines(section) {
		line, _, _ = strings.Cut(line, "#")
		if command, ok := strings.CutPrefix(line, "skald "); ok {
			s.Must(strings.Fields(command)...)
		}
	}
	same(t, []int{64, 10}, totals(s.Game("game", "show", "g1")))
}

func TestTheManualsBattleLogsGoAsItSays(t *testing.T) {
	t.Parallel()
	s := skaldtest.New(t)
	var got [][]int
	for _, block := range regexp.MustCompile("(?s)\n\n```\n(.*?)```").FindAllStringSubmatch(read(t, "../../docs/battle-log.md"), -1) {
		got = append(got, totals(s.Import(block[1])))
	}
	same(t, [][]int{{39, 0}, {62, 31}}, got)
}
