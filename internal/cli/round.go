package cli

import (
	"encoding/csv"
	"strings"

	"github.com/spf13/cobra"

	"skald/internal/app"
	"skald/internal/command/play"
	"skald/internal/command/rounds"
	"skald/internal/fault"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) roundCommand() *cobra.Command {
	return group("round", "Pair, change and close rounds",
		c.roundPair(), c.roundShow(), c.roundDates(), c.roundResult(),
		c.roundSwap(), c.roundTable(), c.roundForfeit(), c.roundClose(), c.roundCancel())
}

func (c *cli) writeRound(p *terminal.Page, r app.RoundDone) {
	p.Round(&r.Round)
	p.TaskHint(c.skald(), r.Tasks)
}

// splitNames reads names with commas between. One that holds a comma goes in double quotes.
func splitNames(word string) ([]string, error) {
	reader := csv.NewReader(strings.NewReader(word))
	reader.LazyQuotes, reader.TrimLeadingSpace = true, true
	list, err := reader.Read()
	if err != nil {
		return nil, fault.New(fault.Usage, "nobody is named").Try("Write names with a comma between: Amber,Jade.")
	}
	return list, nil
}

func (c *cli) roundPair() *cobra.Command {
	var in rounds.Pair
	cmd := &cobra.Command{
		Use: "pair", Short: "Open the next round, and draw its tables",
		Long: `Opens the next round. Tables that you do not give are drawn, looking ahead, so that
nobody meets again or has a second bye while that can be avoided.`,
		Example: `  skald round pair
  skald round pair --table Amber,Jade --without Pearl
  skald round pair --by swiss --scenario albion/the-fens`,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error { return change(cmd, c, app.PairRound, in, c.writeRound) },
	}
	cmd.Flags().Func("table", "seat `NAME,NAME` together, or one NAME against anyone; may repeat", func(word string) error {
		table, err := splitNames(word)
		in.Tables = append(in.Tables, table)
		return err
	})
	cmd.Flags().StringArrayVar(&in.Without, "without", nil, "leave `NAME` out of this round, with no bye; may repeat")
	cmd.Flags().StringVar(&in.By, "by", "", "pair this `WAY` for once: random, swiss or by-hand")
	cmd.Flags().StringVar(&in.Scenario, "scenario", "", "the `ID` for every table, where the campaign leaves it open")
	completeFlag(cmd, "without", c.suggest(playerNames))
	return c.retryable(cmd)
}

func (c *cli) roundShow() *cobra.Command {
	return &cobra.Command{
		Use: "show [N]", Short: "Show the latest round's tables, or another's", Example: "  skald round show\n  skald round show 2",
		Args: takes(0, 1), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			var in app.OneRound
			if len(args) == 1 {
				if in.Round, err = wholeNumber("a round", args[0]); err != nil {
					return err
				}
			}
			return show(cmd, c, app.ShowRound, in, func(p *terminal.Page, r view.Round) { p.Round(&r) })
		},
	}
}

func (c *cli) roundResult() *cobra.Command {
	var in play.ReportResult
	cmd := &cobra.Command{
		Use: "result NAME=VP… [winner=NAME] [decisive]", Short: "Record a table's result from its totals",
		Long: `Records a game from its totals alone. The round says which scenario it was, and it
pays as a logged game does. A player's report waits for their opponent. Where the
scenario has an attacker and a defender, name the attacker first.`,
		Example: "  skald round result Amber=700 Jade=150\n  skald round result Onyx=12 Pearl=20 winner=Onyx --round 1",
		Args:    takes(2, many), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Line = app.Line(args)
			return record(cmd, c, app.ReportResult, in)
		},
	}
	roundFlag(cmd, &in.Round, "the game belongs to round `N`")
	playedFlag(cmd, &in.Played)
	againFlag(cmd, &in.Repeat)
	cmd.Flags().StringVar(&in.Scenario, "scenario", "", "its `ID`, where the round leaves a choice")
	cmd.Flags().StringVar(&in.Stake, "stake", "", "the `LAND` that the player named first attacks")
	cmd.Flags().StringArrayVar(&in.Claims, "claim", nil, "something that a player did in it, as `PLAYER:CLAIM[=N]`")
	return c.retryable(cmd)
}

func (c *cli) roundSwap() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "swap NAME NAME", Short: "Have two players change places; one may have a bye, or no seat",
		Example: "  skald round swap Jade Onyx", Args: takes(2, 2), ValidArgsFunction: c.suggest(playerNames),
		RunE: func(cmd *cobra.Command, args []string) error {
			return change(cmd, c, app.SwapSeats, rounds.SwapSeats{Player: args[0], With: args[1]}, c.writeRound)
		},
	})
}

func (c *cli) roundTable() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "table NAME NAME…", Short: "Add a table for players who have none, such as a newcomer",
		Example: "  skald round table Onyx Pearl", Args: takes(2, many), ValidArgsFunction: c.suggest(playerNames),
		RunE: func(cmd *cobra.Command, args []string) error {
			return change(cmd, c, app.AddTable, rounds.AddTable{Players: args}, c.writeRound)
		},
	})
}

func (c *cli) roundForfeit() *cobra.Command {
	var in rounds.Forfeit
	cmd := &cobra.Command{
		Use: "forfeit NAME…", Short: "Give a player's opponent the victory",
		Long: `Gives a player's opponent a victory, and what the campaign pays for a forfeit.
Name both if neither turned up. At a larger table the others play on.`,
		Example: "  skald round forfeit Pearl\n  skald round forfeit Pearl --undo", Args: takes(1, many), ValidArgsFunction: c.suggest(playerNames),
		RunE: func(cmd *cobra.Command, args []string) error {
			in.Players = args
			return change(cmd, c, app.Forfeit, in, c.writeDone)
		},
	}
	roundFlag(cmd, &in.Round, "the table is of round `N`, not of the latest")
	cmd.Flags().BoolVar(&in.Undo, "undo", false, "take the forfeit back, with what it paid")
	return c.retryable(cmd)
}

func (c *cli) roundClose() *cobra.Command {
	var in rounds.Close
	cmd := &cobra.Command{
		Use: "close", Short: "End the round, and pay its byes", Example: "  skald round close\n  skald round close --carry", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return change(cmd, c, app.CloseRound, in, func(p *terminal.Page, r app.RoundDone) { c.writeDone(p, r.Done) })
		},
	}
	cmd.Flags().BoolVar(&in.Carry, "carry", false, "leave tables with no result open, to be played late and count for this round")
	return c.retryable(cmd)
}

func (c *cli) roundCancel() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use: "cancel", Short: "Take back a pairing of which nothing has been played", Example: "  skald round cancel", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			return change(cmd, c, app.CancelRound, rounds.Cancel{}, c.writeDone)
		},
	})
}
