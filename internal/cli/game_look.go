package cli

import (
	"bufio"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"skald/campaign"
	"skald/events"
	"skald/internal/app"
	"skald/internal/fault"
	"skald/internal/render/terminal"
)

func (c *cli) gameList() *cobra.Command {
	return &cobra.Command{
		Use: "list", Short: "List the games, oldest first", Example: "  skald game list", Args: takes(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			games, err := open(cmd.Context(), c, reading, func(a *app.App) ([]campaign.GameView, error) {
				return a.Games(cmd.Context(), c.caller())
			})
			if err != nil {
				return err
			}
			return c.print(games, func(p *terminal.Page) { p.Games(games) })
		},
	}
}

func (c *cli) gameShow() *cobra.Command {
	var moment campaign.Moment = campaign.Now{}
	cmd := &cobra.Command{
		Use:   "show GAME",
		Short: "Show a game's board and score, now or at any moment",
		Example: `  skald game show g1
  skald game show g1 --at 3       after round 3
  skald game show g1 --at 3.1     after the first turn of round 3
  skald game show g1 --action 20`,
		Args:              takes(1, 1),
		ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			game, err := open(cmd.Context(), c, reading, func(a *app.App) (*app.Shown, error) {
				return a.Game(cmd.Context(), c.caller(), events.GameID(args[0]), moment)
			})
			if err != nil {
				return err
			}
			return c.print(game, func(p *terminal.Page) {
				if p.Game(&game.GameView, nil); moment == (campaign.Now{}) {
					p.GameHint(&game.GameView, game.Alone)
				}
			})
		},
	}
	cmd.Flags().Func("at", "just after round `R`, or its turn R.T, ended; 0 is the start", func(word string) (err error) {
		moment, err = parseTurn(word)
		return err
	})
	cmd.Flags().Func("action", "just after action number `N`", func(word string) error {
		number, err := wholeNumber("an action", word)
		moment = campaign.AfterAction(number)
		return err
	})
	cmd.MarkFlagsMutuallyExclusive("at", "action")
	return cmd
}

var roundAndTurn = regexp.MustCompile(`^([0-9]{1,6})(?:\.([1-9][0-9]{0,5}))?$`)

func parseTurn(word string) (at campaign.AfterTurn, err error) {
	parts := roundAndTurn.FindStringSubmatch(word)
	if parts == nil {
		return at, fault.New(fault.Usage, "that is no round or turn").Try("Write 3 for round 3, or 3.1 for its first turn.")
	}
	at.Round, _ = strconv.Atoi(parts[1])
	at.Turn, _ = strconv.Atoi(parts[2])
	return at, nil
}

func (c *cli) gameLog() *cobra.Command {
	return &cobra.Command{
		Use: "log GAME", Short: "List a game's actions with their numbers, undone ones too", Example: "  skald game log g1",
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			actions, err := open(cmd.Context(), c, reading, func(a *app.App) ([]campaign.ActionView, error) {
				return a.Actions(cmd.Context(), c.caller(), events.GameID(args[0]))
			})
			if err != nil {
				return err
			}
			return c.print(actions, func(p *terminal.Page) { p.Actions(actions) })
		},
	}
}

func (c *cli) gameReplay() *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use: "replay GAME", Short: "Step through a game turn by turn", Example: "  skald game replay g1",
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			frames, err := open(cmd.Context(), c, reading, func(a *app.App) ([]campaign.Frame, error) {
				return a.Replay(cmd.Context(), c.caller(), events.GameID(args[0]))
			})
			switch {
			case err != nil:
				return err
			case c.config.JSON:
				return c.print(frames, nil)
			}
			_, typing := terminalOf(c.In)
			_, watching := terminalOf(c.Out)
			return c.stepThrough(frames, typing && watching && !all)
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "print every turn without waiting for a key")
	return cmd
}

func (c *cli) stepThrough(frames []campaign.Frame, pause bool) error {
	page, keys := c.page(), bufio.NewScanner(c.In)
	for i := 0; i < len(frames); {
		last := i == len(frames)-1
		page.Frame(&frames[i], i == 0, last)
		text := page.Take()
		if pause && !last {
			text += "\nEnter: next turn · b: back · q: stop "
		}
		if _, err := io.WriteString(c.Out, text); err != nil || last {
			return err
		}
		if pause && !keys.Scan() {
			return keys.Err()
		}
		switch strings.ToLower(strings.TrimSpace(keys.Text())) {
		case "q":
			return nil
		case "b":
			i = max(0, i-1)
		default:
			i++
		}
	}
	return nil
}

func (c *cli) gameExport() *cobra.Command {
	return &cobra.Command{
		Use: "export GAME", Short: "Print a game's battle log as now in force", Example: "  skald game export g1 > race.log",
		Args: takes(1, 1), ValidArgsFunction: c.completeGame,
		RunE: func(cmd *cobra.Command, args []string) error {
			log, err := open(cmd.Context(), c, reading, func(a *app.App) (string, error) {
				return a.Export(cmd.Context(), c.caller(), events.GameID(args[0]))
			})
			if err != nil {
				return err
			}
			return c.printText("log", log)
		},
	}
}
