package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) rosterRead() *cobra.Command {
	var in app.Upload
	cmd := &cobra.Command{
		Use:   "read FILE",
		Short: "Print an army list as unit lines, and store nothing",
		Long: `Reads a list from BattleScribe or New Recruit (.ros, .rosz, JSON), Old World
Builder (JSON), text or a spreadsheet, and prints it as unit lines for a log.
What was guessed, and what the file lacks, goes to standard error.`,
		Example: `  skald roster read lizardmen.rosz
  skald roster read army.xlsx > army.txt`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := c.upload(args[0], &in); err != nil {
				return err
			}
			list, err := call(cmd, c, app.ReadArmyList, in)
			if err != nil {
				return err
			}
			defer c.warnAll(list.Warnings)
			if c.config.JSON {
				return c.print(list, nil)
			}
			defer c.warn(fmt.Sprintf("Read %s, for %v points.", terminal.Count(len(list.Units), "unit"), list.Points))
			return c.printText("lines", list.Lines)
		},
	}
	sheetFlags(cmd, &in)
	return cmd
}

func (c *cli) rosterImport() *cobra.Command {
	var in app.RosterFile
	var dryRun bool
	cmd := &cobra.Command{
		Use: "import PLAYER FILE", Short: "Store a player's roster",
		Long: `Stores an army list, in any format that "roster read" takes, as a player's roster,
in place of any before it. In a game, the line "army UNIT[=MODELS]…" then picks from it.`,
		Example: "  skald roster import Amber lizardmen.rosz", Args: takes(2, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Player = args[0]
			if err := c.upload(args[1], &in.Upload); err != nil {
				return err
			}
			if dryRun {
				return change(cmd, c, app.PreviewRoster, in, func(p *terminal.Page, would app.RosterPreview) {
					p.Roster(&view.Profile{Standing: view.Standing{Player: in.Player}, Roster: would.Roster})
					p.Line("Nothing was stored.")
				})
			}
			return change(cmd, c, app.ImportRoster, in, writeRoster)
		},
	}
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show what would be stored, and store nothing")
	expectFlag(cmd, &in.Expecting)
	sheetFlags(cmd, &in.Upload)
	return c.retryable(cmd)
}
