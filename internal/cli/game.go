package cli

import (
	"github.com/spf13/cobra"

	"skald/events"
	"skald/internal/app"
	"skald/internal/command/dispute"
	"skald/internal/command/play"
	"skald/internal/fault"
	"skald/internal/render/terminal"
	"skald/internal/view"
)

func (c *cli) gameCommand() *cobra.Command {
	return group("game", "Record, mend, confirm and look at games",
		c.gameNew(), c.gameImport(), c.gameStrike(), c.gameAmend(), c.gameSettle(), c.gameConfirm(), c.gameAbandon(),
		c.gameFielded(),
		c.gameList(), c.gameShow(), c.gameLog(), c.gameReplay(), c.gameExport(),
		c.gameReport(), c.gameBoard(), c.gameDraw())
}

// record carries out a command about a game, and prints the game.
func record[In any](cmd *cobra.Command, c *cli, op app.Op[In, app.Answer], in In) error {
	answer, err := call(cmd, c, op, in)
	if err != nil {
		return err
	}
	if answer.Game == nil {
		return fault.New(fault.Duplicate, "the id %s belongs to a command about no game", fault.Quote(c.commandID)).
			Try("Choose another.")
	}
	err = c.print(recorded{answer.Game.Game, answer.Receipt}, func(p *terminal.Page) {
		p.Game(&answer.Game.Game, answer.Recorded)
		p.Receipt(answer.Receipt)
		// A player cannot confirm what they have just recorded, so that is no hint for them.
		if game := answer.Game; c.config.As != "" && game.Status == view.Finished && !game.Confirmed {
			p.Line("It waits for an opponent or an organiser to confirm it.")
			p.Next("skald standings", "skald act --game "+string(game.ID)+" undo")
			return
		}
		p.GameHint(&answer.Game.Game, answer.Game.Alone)
	})
	c.warnAll(answer.Warnings)
	return err
}

// recorded is a game as --json prints it after a command.
type recorded struct {
	view.Game
	Receipt string `json:"receipt,omitempty"`
}

func termsFlags(cmd *cobra.Command, terms *play.Terms) {
	playedFlag(cmd, &terms.Played)
	cmd.Flags().BoolVar(&terms.Friendly, "friendly", false, "the game pays nothing, and does not count")
	roundFlag(cmd, &terms.Round, "the game belongs to round `N` of the campaign")
}

func (c *cli) gameNew() *cobra.Command {
	var command play.New
	cmd := &cobra.Command{
		Use:   "new SCENARIO [option=value…]",
		Short: "Begin a game, to record line by line",
		Example: `  skald game new lustria/locating-the-crater
  skald game new lustria/locating-the-crater layout=temple-observatory --friendly`,
		Args:              takes(1, many),
		ValidArgsFunction: c.completeScenario,
		RunE: func(cmd *cobra.Command, args []string) error {
			command.Scenario = app.Line(args)
			return record(cmd, c, app.NewGame, command)
		},
	}
	termsFlags(cmd, &command.Terms)
	return c.retryable(cmd)
}

func (c *cli) gameImport() *cobra.Command {
	var command play.Import
	var dryRun bool
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Store a battle log, all or nothing",
		Long: `Stores a battle log, all or nothing. Players who are new join the campaign.
A finished game that the organiser imports is confirmed and pays at once;
an unfinished one can be played on with "skald act".`,
		Example: `  skald game import race.log
  skald game import old-notes.txt --encoding windows-1252`,
		Args: takes(1, 1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			command.Log.File = args[0]
			if command.Log.Text, err = c.readText(args[0]); err != nil {
				return err
			}
			if dryRun {
				return c.previewImport(cmd, command)
			}
			return record(cmd, c, app.ImportGame, command)
		},
	}
	againFlag(cmd, &command.Repeat)
	cmd.Flags().BoolVar(&dryRun, "dry-run", false, "show the game and its warnings, and store nothing")
	expectFlag(cmd, &command.Expecting)
	termsFlags(cmd, &command.Terms)
	return c.retryable(cmd)
}

func againFlag(cmd *cobra.Command, repeat *play.Repeat) {
	cmd.Flags().BoolVar(&repeat.Again, "again", false, "it is another game, however like one that is stored")
}

func (c *cli) previewImport(cmd *cobra.Command, command play.Import) error {
	rehearsal, err := call(cmd, c, app.PreviewImport, command)
	if err != nil {
		return err
	}
	defer c.warnAll(rehearsal.Warnings)
	previewed := struct {
		*view.Game
		Expect string `json:"expect"`
	}{rehearsal.Game, rehearsal.Expect}
	return c.print(previewed, func(p *terminal.Page) {
		p.Game(rehearsal.Game, nil)
		p.Line("Nothing has been stored. Leave --dry-run out to go ahead.")
	})
}

func (c *cli) gameStrike() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use:   "strike GAME N",
		Short: "Take out an earlier action",
		Long: `Takes the Nth action out of a game that is not confirmed yet. The line stays in
the history, and no action's number changes. "skald game log" has the numbers.`,
		Example:           "  skald game strike g1 12",
		Args:              takes(2, 2),
		ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			number, err := wholeNumber("an action", args[1])
			if err != nil {
				return err
			}
			return record(cmd, c, app.Strike, play.Strike{Game: events.GameID(args[0]), Action: number})
		},
	})
}

func (c *cli) gameAmend() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use:   "amend GAME N WORD…",
		Short: "Replace an earlier action",
		Long: `Replaces the Nth action of a game that is not confirmed yet, and works out the
rest of the game again with the same dice. The old line stays in the history.`,
		Example:           "  skald game amend g1 12 casualties saurus 2",
		Args:              takes(3, many),
		ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			number, err := wholeNumber("an action", args[1])
			if err != nil {
				return err
			}
			return record(cmd, c, app.Amend, play.Amend{Game: events.GameID(args[0]), Action: number, Line: app.Line(args[2:])})
		},
	})
}

func (c *cli) gameConfirm() *cobra.Command {
	return c.retryable(&cobra.Command{
		Use:   "confirm GAME",
		Short: "Confirm a finished game, and pay its rewards",
		Example: `  skald game confirm g1
  skald --as Jade game confirm g1`,
		Args:              takes(1, 1),
		ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			return record(cmd, c, app.ConfirmGame, play.Confirm{Game: events.GameID(args[0])})
		},
	})
}

func (c *cli) gameAbandon() *cobra.Command {
	var command dispute.Abandon
	cmd := &cobra.Command{
		Use:               "abandon GAME",
		Short:             "Void a game that was begun by mistake, or will never be finished",
		Example:           `  skald game abandon g3 --reason "Wrong scenario"`,
		Args:              takes(1, 1),
		ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			command.Game = events.GameID(args[0])
			return record(cmd, c, app.AbandonGame, command)
		},
	}
	cmd.Flags().StringVar(&command.Reason, "reason", "", "the `TEXT` that the record gives for it")
	return c.retryable(cmd)
}
