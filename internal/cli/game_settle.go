package cli

import (
	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/rules/names"
)

func (c *cli) gameSettle() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use:   "settle GAME N record|drop",
		Short: "Settle a line from a phone that conflicts with the game",
		Long: `A line from a phone that was out of touch is held if it does not fit what the other
phone recorded. "record" strikes what stands in its way, and "drop" leaves it out.
"skald game show --json" lists the conflicts, and the game's page what each would change.`,
		Example:           "  skald game settle g1 1 record",
		Args:              takes(3, 3),
		ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			number, err := wholeNumber("a conflict", args[1])
			if err != nil {
				return err
			}
			choice, err := names.Find("choice", args[2], []string{"record", "drop"})
			if err != nil {
				return err
			}
			return record(cmd, c, app.SettleConflict, play.Settle{Game: events.GameID(args[0]), Conflict: number, Record: choice == "record"})
		},
	})
}
