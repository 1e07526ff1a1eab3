package cli

import (
	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/play"
)

func (c *cli) actCommand() *cobra.Command {
	var game string
	var after int
	cmd := &cobra.Command{
		Use:   "act WORD…",
		Short: "Record what just happened at the table",
		Long: `Appends one line of a battle log to a game, and prints the game. With "-" it
reads lines from standard input, and stores all of them or none.
"skald scenario show ID" lists the lines that a scenario accepts.`,
		Example: `  skald act player Amber
  skald act unit saurus type=infantry models=20 standard
  skald act move saurus convergence
  skald act casualties saurus 3
  skald act roll defense for=Jade
  skald act undo
  skald act --game g2 end-turn
  skald act - < army.log`,
		Args: takes(1, many),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			return c.completeLine(cmd, game, args)
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			command := play.Act{Game: events.GameID(game)}
			if cmd.Flags().Changed("after") {
				command.After = &after
			}
			if command.Log, err = c.readLines(args); err != nil {
				return err
			}
			return record(cmd, c, app.Act, command)
		},
	}
	cmd.Flags().StringVar(&game, "game", "", "the game's `ID`, if several are open")
	cmd.Flags().IntVar(&after, "after", 0, "refuse unless the game has exactly `N` actions")
	completeFlag(cmd, "game", c.suggest(openGameIDs))
	return c.retryable(cmd)
}

// readLines makes one line of a command's words or, for "-", reads several.
func (c *cli) readLines(words []string) (log campaign.Log, err error) {
	if log.Text = app.Line(words); log.Text == standardInput {
		log.File = standardInput
		log.Text, err = c.readText(standardInput)
	}
	return log, err
}
