package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/files/results"
	"skald/internal/files/sheet"
	"skald/internal/render/terminal"
)

func (c *cli) ledgerCommand() *cobra.Command {
	var to destination
	return to.flags(&cobra.Command{
		Use:   "ledger [PLAYER]",
		Short: "List every entry, with its cause",
		Example: `  skald ledger
  skald ledger Amber`,
		Args: takes(0, 1), ValidArgsFunction: firstArgument(c.suggest(playerNames)),
		RunE: func(cmd *cobra.Command, args []string) error {
			entries, err := call(cmd, c, app.ShowLedger, app.LedgerOf{Player: append(args, "")[0]})
			if err != nil {
				return err
			}
			return c.printTable(to, results.Ledger(entries), entries, func(p *terminal.Page) { p.Ledger(entries) })
		},
	}, sheet.Formats...)
}

func (c *cli) ledgerExplain() *cobra.Command {
	return &cobra.Command{
		Use: "explain ID", Short: "Show an entry's rule, its numbers and its games", Example: "  skald ledger explain 12",
		Args: takes(1, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			id, err := wholeNumber("an entry", args[0])
			if err != nil {
				return err
			}
			return show(cmd, c, app.ShowEntry, app.OneEntry{Entry: id}, (*terminal.Page).Working)
		},
	}
}
