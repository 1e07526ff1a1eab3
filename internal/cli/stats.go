package cli

import (
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
	"skald/internal/render/wording"
	"skald/internal/view"
)

func (c *cli) statsCommand() *cobra.Command {
	var by string
	cmd := &cobra.Command{
		Use: "stats [PLAYER]", Short: "Show wins, draws and losses by faction, scenario or opponent",
		Example: "  skald stats --by faction\n  skald stats --by opponent Amber",
		Args:    takes(0, 1), ValidArgsFunction: firstArgument(c.suggest(playerNames)),
		RunE: func(cmd *cobra.Command, args []string) error {
			in := app.StatsBy{By: by, Player: strings.Join(args, "")}
			return show(cmd, c, app.ShowStats, in, func(p *terminal.Page, stats []view.Stat) { writeStats(p, by, stats) })
		},
	}
	cmd.Flags().StringVar(&by, "by", view.ByFaction, "faction, scenario or opponent")
	return cmd
}

func writeStats(p *terminal.Page, by string, stats []view.Stat) {
	if len(stats) == 0 {
		p.Line("No game counts yet" + wording.When(by == view.ByFaction, " whose players had a faction") + ".")
		return
	}
	var rows [][]string
	for _, s := range stats {
		rows = append(rows, []string{s.Title, strconv.Itoa(s.Games), strconv.Itoa(s.Wins), strconv.Itoa(s.Draws), strconv.Itoa(s.Losses)})
	}
	p.List([]string{wording.Capital(by), "Games", "Wins", "Draws", "Losses"}, rows)
}
