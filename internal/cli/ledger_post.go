package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"skald/internal/app"
	"skald/internal/command/ledger"
	"skald/internal/fault"
	"skald/internal/render/terminal"
)

// withPostings gives the ledger's command those that post to it.
func (c *cli) withPostings(ledger *cobra.Command) *cobra.Command {
	ledger.AddCommand(
		c.ledgerExplain(),
		posting(c, app.Award, 1, "award", "Give a player, a team or a unit some of a currency", `Amber glory 1 --reason "Best painted army"`),
		posting(c, app.Award, -1, "deduct", "Take some of a currency away", `Onyx glory 1 --reason "Came an hour late"`),
		posting(c, app.Spend, 1, "spend", "Spend from a balance", `Amber loot 1 --reason "A sword"`))
	return ledger
}

func posting[In ledger.Award | ledger.Spend](c *cli, op app.Op[In, app.Posted], sign int, name, short, example string) *cobra.Command {
	var reason, unit string
	cmd := &cobra.Command{
		Use: name + " PLAYER CURRENCY N", Short: short, Example: "  skald ledger " + name + " " + example,
		Args: takes(3, 3), ValidArgsFunction: firstArgument(c.suggest(playerNames)),
		RunE: func(cmd *cobra.Command, args []string) error {
			amount, err := strconv.Atoi(args[2])
			if err != nil {
				return fault.New(fault.Usage, "%s is not an amount", fault.Quote(args[2])).Try("Write a whole number from 1.")
			}
			in := ledger.Posting{Player: args[0], Unit: unit, Currency: args[1], Amount: sign * amount, Reason: reason}
			posted, err := call(cmd, c, op, In(in))
			if err != nil {
				return err
			}
			defer c.warnAll(posted.Warnings)
			return c.print(posted, func(p *terminal.Page) {
				if posted.Entry != nil {
					p.Posted(posted.Entry, posted.Balance)
				}
			})
		},
	}
	reasonFlag(cmd, &reason)
	cmd.Flags().StringVar(&unit, "unit", "", "the player's `UNIT`, for a currency such as xp")
	cmd.SetFlagErrorFunc(func(_ *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && strings.ContainsAny(unknown.GetSpecifiedShortnames(), "0123456789") {
			return fault.New(fault.Usage, "an amount has no minus sign").Try(`To take some away, use "skald ledger deduct".`)
		}
		return err
	})
	return c.retryable(cmd)
}
