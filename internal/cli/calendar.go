package cli

import (
	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/command/rounds"
	"skald/internal/render/terminal"
)

func (c *cli) campaignSchedule() *cobra.Command {
	var in rounds.Schedule
	cmd := &cobra.Command{
		Use: "schedule", Short: "Give the rounds their days, or with no flags list them",
		Long: `Gives every round its days, in the place of any that it had. With --auto a round is
closed after its last day, with its games carried, and the next one is paired: by the
server, or else by the next command that writes.`,
		Example: "  skald campaign schedule --begins 2026-03-01 --every 2w --auto\n  skald campaign schedule", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if !cmd.Flags().Changed("begins") && !cmd.Flags().Changed("auto") {
				return show(cmd, c, app.ShowCourse, app.None{}, (*terminal.Page).Course)
			}
			return change(cmd, c, app.SetSchedule, in, c.writeDone)
		},
	}
	cmd.Flags().StringVar(&in.Begins, "begins", "", "the first `DAY` of the first round")
	cmd.Flags().StringVar(&in.Every, "every", "", "each round's `LENGTH`, in days, weeks or months: 10d, 2w, 1m")
	cmd.Flags().BoolVar(&in.Auto, "auto", false, "close and pair the rounds when they are due")
	cmd.MarkFlagsRequiredTogether("begins", "every")
	return c.retryable(cmd)
}

func (c *cli) campaignCalendar() *cobra.Command {
	var to destination
	return to.flags(c.aboutPlayer("calendar [PLAYER]", "Write the rounds, and a player's tables, as iCalendar",
		"  skald campaign calendar Amber --output club.ics", takes(0, 1),
		func(cmd *cobra.Command, args []string) error {
			return download(cmd, c, app.DownloadCalendar, app.CalendarOf{Player: append(args, "")[0]}, to)
		}))
}

func (c *cli) roundDates() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "dates N FROM TO", Short: "Give one round its first and last day", Example: "  skald round dates 2 2026-03-15 2026-04-04",
		Args: takes(3, 3), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			round, err := wholeNumber("a round", args[0])
			if err != nil {
				return err
			}
			return change(cmd, c, app.SetDays, rounds.SetDays{Round: round, From: args[1], To: args[2]}, c.writeDone)
		},
	})
}

func playedFlag(cmd *cobra.Command, day *string) {
	cmd.Flags().StringVar(day, "played", "", "the game's `DAY`, such as 2026-03-08, in place of today")
}
