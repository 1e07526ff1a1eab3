package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
)

func (c *cli) standingsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "standings",
		Short: "Rank the players",
		Long: `Ranks the players by Glory, then wins, then draws. Players whom nothing
separates share a rank. Friendly and unconfirmed games count for nothing.`,
		Example: "  skald standings",
		Args:    takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			table, err := call(cmd, c, app.ShowStandings, app.None{})
			if err != nil {
				return err
			}
			return c.print(table.Rows, func(p *terminal.Page) { p.Standings(table.Campaign, table.Rows, table.Open) })
		},
	}
}

func (c *cli) ledgerCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "ledger [PLAYER]",
		Short: "List every entry of Glory and Loot, with its cause",
		Example: `  skald ledger
  skald ledger Amber`,
		Args: takes(0, 1), ValidArgsFunction: firstArgument(c.suggest(playerNames)),
		RunE: func(cmd *cobra.Command, args []string) error {
			entries, err := call(cmd, c, app.ShowLedger, app.LedgerOf{Player: append(args, "")[0]})
			if err != nil {
				return err
			}
			return c.print(entries, func(p *terminal.Page) { p.Ledger(entries) })
		},
	}
}
