package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
)

func (c *cli) rebuildCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "rebuild",
		Short: "Build the boards, scores and ledger again from the events",
		Long: `Builds the read models (views.db) again from the events, checking every link of
each campaign's chain on the way. Skald does this by itself when they are
missing, outdated or damaged.`,
		Example: "  skald rebuild",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			rebuilt, err := call(cmd, c, app.Rebuild, app.None{})
			if err != nil {
				return err
			}
			return c.print(rebuilt, func(p *terminal.Page) {
				p.Line(fmt.Sprintf("Rebuilt %s from %s.", terminal.Count(rebuilt.Campaigns, "campaign"), terminal.Count(rebuilt.Events, "event")))
			})
		},
	}
}
