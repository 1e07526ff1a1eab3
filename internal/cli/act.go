package cli

import (
	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/fault"
)

func (c *cli) actCommand() *cobra.Command {
	var game, turn string
	var after int
	cmd := &cobra.Command{
		Use:   "act WORD…",
		Short: "Record what just happened at the table",
		Long: `Appends one line of a battle log to a game, and prints the game. With "-" it
reads lines from standard input, and stores all of them or none.
"skald scenario show ID" lists the lines that a scenario accepts.

With --turn, the line goes into that turn whenever it arrives: before its end if it is
over, and after ending the turns before it if it has not begun. A turn ends only once.`,
		Example: `  skald act player Amber
  skald act unit saurus type=infantry models=20 standard
  skald act move saurus convergence
  skald act casualties saurus 3
  skald act roll defense for=Jade
  skald act undo
  skald act --game g2 end-turn
  skald act --turn 3.1 wound slayer 9
  skald act - < army.log`,
		Args: takes(1, many),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
			return c.completeLine(cmd, game, args)
		},
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			command := play.Act{Game: events.GameID(game), Turn: turn}
			if cmd.Flags().Changed("turn") && turn == "" {
				return fault.New(fault.Usage, "--turn names no turn").Try("Write 3.1 for the first turn of round 3.")
			}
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
	cmd.Flags().StringVar(&turn, "turn", "", "the turn `R.T` in which it was played; 0 is the muster")
	completeFlag(cmd, "game", c.suggest(openGameIDs))
	return c.retryable(cmd)
}

// readLines makes one line of a command's words or, for "-", reads several.
func (c *cli) readLines(words []string) (log campaign.Log, err error) {
	log.Text = app.Line(words)
	if log.Text == standardInput {
		log.File = standardInput
		log.Text, err = c.readText(standardInput)
	}
	return log, err
}
