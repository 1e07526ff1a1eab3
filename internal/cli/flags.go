package cli

import (
	"strconv"

	"github.com/spf13/cobra"

	"skald/internal/fault"
)

// retryable gives a command the --id flag.
func (c *cli) retryable(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringVar(&c.commandID, "id", "", "a `KEY` of your choice: the same one again stores nothing, so a retry is safe")
	return cmd
}

func wholeNumber(noun, word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil || n < 1 {
		return 0, fault.New(fault.Usage, "%s is not the number of %s", fault.Quote(word), noun).Try("They are counted from 1.")
	}
	return n, nil
}

func numberFlag(cmd *cobra.Command, number *int, name, noun, usage string) {
	cmd.Flags().Func(name, usage, func(word string) (err error) {
		*number, err = wholeNumber(noun, word)
		return err
	})
}

func reasonFlag(cmd *cobra.Command, reason *string) {
	cmd.Flags().StringVar(reason, "reason", "", "why, in a `TEXT` that stays on record")
	cmd.MarkFlagsOneRequired("reason")
}

func roundFlag(cmd *cobra.Command, round *int, usage string) {
	numberFlag(cmd, round, "round", "a round", usage)
}
